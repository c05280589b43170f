#include "ui/words/phrases.h"
#include "ui/words/wording.h"

namespace bellwether::wording {

namespace {

/// The beginning of what somebody typed, which may be a whole file that is no text.
QString words(const PositionError& error) {
    const QString culprit = beginningOf(error.culprit);
    const QString example = shown(error.example);
    switch (error.kind) {
        case PositionError::Kind::place:
            return Wording::tr("\"%1\" is not on the board. Write a position like %2.").arg(culprit, example);
        case PositionError::Kind::pieceCount:
            return Wording::tr("\"%1\" has the wrong number of pieces. Name every piece once, as in %2.")
                .arg(culprit, example);
        case PositionError::Kind::prose:
        case PositionError::Kind::shape:
            break;
    }
    return Wording::tr("\"%1\" is not a position. Write one like %2.").arg(culprit, example);
}

QString words(const RuleError& error) {
    const QString culprit = beginningOf(error.culprit);
    const QString choices = listed(error.choices);
    switch (error.kind) {
        case RuleError::Kind::unknownGame:
            return Wording::tr("There is no game \"%1\". Choose from: %2.").arg(culprit, choices);
        case RuleError::Kind::notNameAndValue:
            return Wording::tr("\"%1\" is not a house rule. Write NAME=VALUE, with one of these names: %2.")
                .arg(culprit, choices);
        case RuleError::Kind::unknownRule:
            return Wording::tr("This game has no house rule \"%1\". Choose from: %2.").arg(culprit, choices);
        case RuleError::Kind::unknownValue:
            break;
    }
    return Wording::tr("The house rule \"%1\" has an unknown value. Choose from: %2.").arg(culprit, choices);
}

QString words(CorrectionError error) {
    switch (error) {
        case CorrectionError::noGame:
            return Wording::tr("No game is under way. Set up a start position first.");
        case CorrectionError::nothingToCancel:
            return Wording::tr(
                "Nothing has been ruled in this game yet. To change the position, set it instead.");
        case CorrectionError::tooFewMoves:
            return Wording::tr(
                "That number of moves cannot be taken back. Choose from one up to the number played.");
        case CorrectionError::illegalMove:
            return Wording::tr(
                "That is no legal move for the side to move. Enter another, or set the position.");
        case CorrectionError::unplayablePosition:
            return Wording::tr(
                "No game can go on from that position. Give each piece a place where it may stand.");
        case CorrectionError::alreadyPaused:
            return Wording::tr("The game is paused already. Resume it to play on.");
        case CorrectionError::notPaused:
            return Wording::tr("The game is not paused. Just play on.");
        case CorrectionError::outdated:
            return Wording::tr("The game has gone on since. Look at the board, and try again.");
        case CorrectionError::noFoul:
            return Wording::tr("The last ruling is no foul. To undo it, cancel it.");
        case CorrectionError::unplayableBoard:
            return Wording::tr(
                "No game can go on with the pieces as they stand. Put each where it may stand.");
        case CorrectionError::noMove:
            return Wording::tr("That event is no move that counts. Choose a move of the game as it stands.");
        case CorrectionError::notAfterwards:
            return Wording::tr(
                "Afterwards you can answer a question, cancel a foul, change a move or set the result.");
        case CorrectionError::noQuestion:
            break;
    }
    return Wording::tr("No question is open. To overrule the referee, cancel its ruling.");
}

QString sentenceFor(LogError::Kind kind) {
    switch (kind) {
        case LogError::Kind::cannotOpen:
            return Wording::tr(
                "The game log %1 cannot be opened. Name a file in a folder that you may write to, with "
                "--db.");
        case LogError::Kind::notALog:
            return Wording::tr(
                "%1 is not a Bellwether game log, and was left as it is. Name another file with --db.");
        case LogError::Kind::newerVersion:
            return Wording::tr(
                "The game log %1 is from a newer Bellwether, and was left as it is. Update Bellwether, or "
                "name another file with --db.");
        case LogError::Kind::damaged:
            return Wording::tr(
                "The game log %1 is damaged, and was left as it is. Restore it from a backup, or name "
                "another file with --db.");
        case LogError::Kind::locked:
            return Wording::tr(
                "The game log %1 is locked by another program. Close that program and try again.");
        case LogError::Kind::cannotWrite:
            break;
    }
    return Wording::tr(
        "The game log %1 cannot be written. Check that the disk has room and that you may write to the "
        "file.");
}

}  // namespace

std::string describe(const PositionError& error) {
    return words(error).toStdString();
}

std::string describe(const RuleError& error) {
    return words(error).toStdString();
}

std::string describe(CorrectionError error) {
    return words(error).toStdString();
}

std::string describe(const LogError& error) {
    return sentenceFor(error.kind()).arg(shown(error.file().string())).toStdString();
}

}  // namespace bellwether::wording
