#include <QStringList>
#include <algorithm>

#include "db/json.h"
#include "ui/base/setup_notice.h"
#include "ui/words/move_words.h"
#include "ui/words/phrases.h"
#include "ui/words/ruling.h"
#include "ui/words/wording.h"

namespace bellwether::wording {

namespace {

/// Places that are numbers need a word before them.
QString placesText(const std::vector<std::string>& places) {
    QStringList names;
    for (const std::string& place : places) {
        const bool isField = !place.empty() && place.find_first_not_of("0123456789") == std::string::npos;
        names << (isField ? Wording::tr("field %1").arg(shown(place)) : shown(place));
    }
    return names.join(QStringLiteral(", "));
}

QString words(const PutBack& piece) {
    if (piece.from == piece.to) {
        return piece.turn ? phrase(Topic::turnsBack, piece.piece, piece.status)
                          : Wording::tr("Put the stack on %1 back in its order.").arg(placesText({piece.to}));
    }
    return piece.from == "off"
               ? phrase(Topic::comesBack, piece.piece, piece.status).arg(shown(piece.to))
               : phrase(Topic::goesBack, piece.piece, piece.status).arg(shown(piece.from), shown(piece.to));
}

QString words(const std::vector<PutBack>& pieces) {
    const bool together = isOneStack(pieces);
    QStringList sentences;
    if (together) {
        sentences << phrase(Topic::stackGoesBack, gameOfSide(pieces.front().piece))
                         .arg(QString::number(pieces.size()), shown(pieces.front().from),
                              shown(pieces.front().to));
    }
    for (const PutBack& piece : pieces) {
        if (!together) {
            sentences << words(piece);
        } else if (piece.turn) {
            sentences << phrase(Topic::turnsBack, piece.piece, piece.status);
        }
    }
    return joined(sentences);
}

QString words(const StartEvent& start) {
    return joined({Wording::tr("A game of %1 begins from %2.")
                       .arg(phrase(Topic::title, start.game), shown(start.position)),
                   guessedStartIn(start.position), phrase(Topic::toMove, start.next)});
}

QString words(const MoveEvent& move) {
    return phrase(Topic::moves, move.side).arg(shown(move.from), shown(move.to));
}

QString words(const ViolationEvent& violation) {
    return joined({violation.offenders.size() == 1 ? phrase(Topic::offends, violation.offenders.front())
                                                   : Wording::tr("Foul by both sides."),
                   brokenRules(violation), words(violation.putBack), phrase(Topic::toMove, violation.next)});
}

QString words(const RestoredEvent& restored) {
    return joined({Wording::tr("All pieces are in place."), phrase(Topic::toMove, restored.next)});
}

QString words(const EndEvent& end) {
    return joined(
        {phrase(Topic::reason, end.reason), end.winner ? phrase(Topic::wins, *end.winner) : QString()});
}

QString glare(const std::vector<std::string>& places) {
    return joined({places.empty() ? Wording::tr("There is glare on the board.")
                                  : Wording::tr("There is glare on %1.").arg(placesText(places)),
                   Wording::tr("Move the lamp or the camera a little to one side.")});
}

QString cameraLost(const std::string& cause) {
    if (cause == "unplugged") {
        return Wording::tr("The camera is unplugged. Plug it in again, and the game goes on.");
    }
    if (cause == "busy") {
        return Wording::tr("Another program is using the camera. Close it, and the game goes on.");
    }
    if (cause == "forbidden") {
        return Wording::tr("The camera may not be used. Allow it, and the game goes on.");
    }
    if (cause == "phone") {
        return Wording::tr(
            "The phone sends no pictures. Unlock it, check its Wi-Fi, and wait with your move.");
    }
    if (cause == "frozen") {
        return Wording::tr("The picture is frozen. Restart the camera, and the game goes on.");
    }
    return Wording::tr(
        "The camera sends no pictures. Check its cable or connection, and wait with your move.");
}

QString pieceCount(const std::vector<int>& counts) {
    const QString need = phrase(Topic::notice, "piece-count");
    return counts.size() != 2
               ? need
               : joined({phrase(Topic::notice, "piece-count seen").arg(counts[0]).arg(counts[1]), need});
}

QString words(const NoticeEvent& notice) {
    switch (notice.kind) {
        case NoticeKind::awaitingStart:
            if (!notice.cause.empty()) {
                return phrase(Topic::notice, notice.cause);
            }
            return Wording::tr("Waiting for a start position, such as %1, with no other pieces on the board.")
                .arg(shown(notice.position));
        case NoticeKind::lightSquares:
            return Wording::tr("The pieces stand on the light squares, so this game is played on those.");
        case NoticeKind::putBack:
            return words(notice.putBack);
        case NoticeKind::showPosition:
            return Wording::tr(
                       "Please set up the last confirmed position, %1, with no other pieces on the board.")
                .arg(shown(notice.position));
        case NoticeKind::straighten:
            return Wording::tr("The piece on %1 lies on a line. Please straighten it.")
                .arg(placesText(notice.places));
        case NoticeKind::missingPiece:
            return Wording::tr("The piece from %1 is not on the board. Please put it down.")
                .arg(placesText(notice.places));
        case NoticeKind::boardMoved:
            return Wording::tr("The board or the camera has moved. The game goes on.");
        case NoticeKind::viewLost:
            return Wording::tr("The board is out of view. Please wait with your move.");
        case NoticeKind::viewBack:
            return Wording::tr("The board is in view again.");
        case NoticeKind::noBoard:
            return Wording::tr("No board or mat is in view. Point the camera at the whole of it.");
        case NoticeKind::otherBoard:
            return phrase(Topic::notice, "other-board").arg(shown(notice.boardSize));
        case NoticeKind::tooDark:
            return Wording::tr("The picture is too dark. Switch on a lamp.");
        case NoticeKind::glare:
            return glare(notice.places);
        case NoticeKind::tooFar:
            return Wording::tr("The board is too small in the picture. Move the camera closer.");
        case NoticeKind::tooSteep:
            return Wording::tr("The camera sees the board too much from the side. Put it higher up.");
        case NoticeKind::alongBridge:
            return Wording::tr(
                "From here, stacks hide each other. Put the camera at the long side of the mat, or higher "
                "up.");
        case NoticeKind::cutOff:
            return Wording::tr("Part of the board is outside the picture. Turn the camera or move it back.");
        case NoticeKind::cameraLost:
            return cameraLost(notice.cause);
        case NoticeKind::cameraBack:
            return Wording::tr("The picture is back. The game goes on.");
        case NoticeKind::slip:
            return joined({Wording::tr("That is not the move that was called."), words(notice.putBack)});
        case NoticeKind::pieceCount:
            return pieceCount(notice.counts);
        case NoticeKind::statusUnclear:
            return phrase(Topic::notice, "status-unclear");
        case NoticeKind::strayThing:
            return Wording::tr("Something that is not in the game lies on %1. The game goes on.")
                .arg(placesText(notice.places));
        case NoticeKind::damagedSource:
            return Wording::tr(
                "Part of the recording is damaged or missing. No foul is called for that part.");
        case NoticeKind::otherGame:
            return Wording::tr("This is the board for %1. Switch the game, or the board.")
                .arg(phrase(Topic::title, notice.cause));
        case NoticeKind::teacherCalled:
            return Wording::tr("The teacher has been called.");
        case NoticeKind::callEnded:
            return Wording::tr("The call for the teacher is over.");
        case NoticeKind::amended:
            return notice.cause == "date" ? Wording::tr("The date was corrected afterwards.")
                                          : Wording::tr("The names were corrected afterwards.");
        case NoticeKind::outOfFocus:
            break;
    }
    return Wording::tr("The picture is out of focus. Clean the lens, or focus the camera on the board.");
}

QString whatIsAsked(const QuestionEvent& question) {
    const QString position = shown(question.position);
    switch (question.kind) {
        case QuestionKind::missingPiece:
            return Wording::tr("The piece from %1 is nowhere to be seen. Has it been taken off the board?")
                .arg(placesText(question.places));
        case QuestionKind::piled:
            return Wording::tr("A piece is missing. Do two pieces lie on %1, one on the other?")
                .arg(placesText(question.places));
        case QuestionKind::unsure:
            return Wording::tr("What just happened was not clear to see. Is %1 what was played?")
                .arg(position);
        case QuestionKind::lostTrack:
            return Wording::tr("Some moves were not seen. The position is now %1. Go on from there?")
                .arg(position);
        case QuestionKind::guessedStart:
            return joined(
                {guessedStartIn(question.position), aboutGuessedStart(question.position, "question")});
        case QuestionKind::startAgain:
            break;
    }
    return Wording::tr("The pieces stand in a start position. Begin a new game?");
}

QString words(const QuestionEvent& question) {
    return joined({whatIsAsked(question), whatAnswersDo(question, {})});
}

QString words(const HintEvent& hint) {
    return coaching::describe(hint);
}

QString words(const CallEvent& call) {
    return coaching::describe(call);
}

QString words(const CorrectionEvent& correction) {
    const QString state = joined({Wording::tr("The position is %1.").arg(shown(correction.position)),
                                  phrase(Topic::toMove, correction.next)});
    switch (correction.kind) {
        case CorrectionKind::cancel:
            return joined({Wording::tr("The ruling is cancelled."), state});
        case CorrectionKind::takeBack:
            return joined({Wording::tr("Taken back."), state});
        case CorrectionKind::enterMove:
            return Wording::tr("The person in charge enters a move.");
        case CorrectionKind::setPosition:
            return joined({Wording::tr("The person in charge sets the position."), state});
        case CorrectionKind::pause:
            return Wording::tr("The game is paused.");
        case CorrectionKind::resume:
            return Wording::tr("The game goes on.");
        case CorrectionKind::end:
            return Wording::tr("The game is stopped.");
        case CorrectionKind::yes:
            return Wording::tr("The answer is yes.");
        case CorrectionKind::moveStands:
            return joined({Wording::tr("The move stands."), state});
        case CorrectionKind::playedOn:
            return joined({correction.notPutBack != 0
                               ? Wording::tr("The foul was not put back, and play went on.")
                               : Wording::tr("Play went on, and the referee goes along."),
                           state});
        case CorrectionKind::selfCorrection:
            return joined({Wording::tr("The referee misread the board, and nobody is to blame."), state});
        case CorrectionKind::review:
            return Wording::tr("The game is corrected afterwards.");
        case CorrectionKind::no:
            break;
    }
    return Wording::tr("The answer is no.");
}

}  // namespace

std::string describe(const Event& event) {
    return std::visit([](const auto& fact) { return words(fact); }, event.fact).toStdString();
}

std::string describe(const SetupAdvice& advice) {
    return words(NoticeEvent{.kind = noticeKindOf(advice.fault)}).toStdString();
}

std::string status(const TableSnapshot& table) {
    if (table.paused) {
        return Wording::tr("The game is paused.").toStdString();
    }
    if (table.end) {
        return words(*table.end).toStdString();
    }
    if (table.phase == Phase::settingUp) {
        return Wording::tr("Set up the pieces.").toStdString();
    }
    if (table.phase == Phase::restoring) {
        return Wording::tr("Put the pieces back.").toStdString();
    }
    return phrase(Topic::toMove, table.toMove).toStdString();
}

QString brokenRules(const ViolationEvent& violation) {
    QStringList sentences;
    for (const std::string& kind : violation.kinds) {
        sentences << phrase(Topic::foul, kind,
                            violation.offenders.empty() ? "" : gameOfSide(violation.offenders.front()));
    }
    return joined(sentences);
}

bool isOneStack(const std::vector<PutBack>& pieces) {
    return pieces.size() > 1 && hasPhrase(Topic::stackGoesBack, gameOfSide(pieces.front().piece)) &&
           std::ranges::all_of(pieces, [&](const PutBack& piece) {
               return piece.from == pieces.front().from && piece.to == pieces.front().to &&
                      piece.from != piece.to && piece.from != "off";
           });
}

std::string jsonLine(const Event& event, const Seating& seating, bool speakMoves) {
    const std::optional<Announcement> aloud = announcementOf(event, seating, speakMoves);
    return toJson(event, describe(event), aloud ? aloud->speech.toStdString() : "");
}

}  // namespace bellwether::wording
