// What is said about imports, and about a log that fails.
#include "ui/base/text.h"
#include "ui/words/phrases.h"
#include "ui/words/records.h"
#include "vision/sources/picture_size.h"

namespace bellwether::records {

namespace {

QString numbersOf(const std::vector<GameId>& games) {
    constexpr std::size_t mostShown = 50;
    QStringList numbers;
    for (const GameId game : std::span(games).first(std::min(games.size(), mostShown))) {
        numbers << QString::number(static_cast<qlonglong>(game));
    }
    return numbers.join(", ") + (games.size() > mostShown ? ", ..." : "");
}

/// Empty for a fault that has a line.
QString faultOfFile(ImportError::Kind kind) {
    switch (kind) {
        case ImportError::Kind::unreadable:
            return Text::tr("The file cannot be read to its end. Copy it to another disk.");
        case ImportError::Kind::notText:
            return Text::tr("This is no UTF-8 text. Save it as UTF-8, or import a JSON or text export.");
        case ImportError::Kind::isLog:
            return Text::tr(
                "This is a database. Export its games first, with \"bellwether games export --all --db "
                "FILE\".");
        case ImportError::Kind::notGames:
            return Text::tr(
                "It holds no games. Import a JSON or text export, or moves typed under a tag such as "
                "[Game \"wolf\"].");
        case ImportError::Kind::newerVersion:
            return Text::tr("It is from a newer Bellwether. Update Bellwether.");
        default:
            return {};
    }
}

QString faultInLine(const ImportError& error) {
    const QString culprit = wording::beginningOf(error.what());
    switch (error.kind()) {
        case ImportError::Kind::cutOff:
            return Text::tr("The file ends before the game does. Copy or export it again.");
        case ImportError::Kind::gameTooLarge:
            return Text::tr("A game is larger than %1 MB. Export it as text, without its pictures.")
                .arg(largestGameBytes >> 20U);
        case ImportError::Kind::pictureTooLarge:
            return Text::
                tr("A picture has more than %1 megapixels. Export the game as text, without its pictures.")
                    .arg(mostMegapixels);
        case ImportError::Kind::lineTooLong:
            return Text::tr("A line or value is longer than %1 KB. Shorten it, or break the line.")
                .arg(longestLineBytes >> 10U);
        case ImportError::Kind::tooDeep:
            return Text::tr("Brackets are nested more than %1 deep. Export the game again.")
                .arg(deepestNesting);
        case ImportError::Kind::tooManyMoves:
            return Text::tr("A typed game has more than %1 moves. Split it.").arg(mostTypedMoves);
        case ImportError::Kind::missing:
            return Text::tr("The game lacks %1. Add that, or export the game again.").arg(culprit);
        case ImportError::Kind::badValue:
            return Text::tr("\"%1\" is wrong or too long. Correct it, or export the game again.")
                .arg(culprit);
        case ImportError::Kind::badDate:
            return Text::tr("\"%1\" is no date, or has two readings. Write it like 2026-01-31 18:05.")
                .arg(culprit);
        case ImportError::Kind::repeatedTag:
            return Text::tr("The tag \"%1\" comes a second time before any move. Remove one of the two.")
                .arg(culprit);
        case ImportError::Kind::foreignSide:
            return Text::tr(
                       "This game has no side \"%1\", so who played what is unclear. Name the players with "
                       "[Wolf] and [Sheep], or on the bridge with [White] and [Black].")
                .arg(culprit);
        case ImportError::Kind::unknownGame:
            return Text::tr("There is no game \"%1\". Correct the name, or update Bellwether.").arg(culprit);
        case ImportError::Kind::badEvent:
            return Text::tr("The event \"%1\" cannot be read. Export the game again, or update Bellwether.")
                .arg(culprit);
        case ImportError::Kind::impossibleEvent:
            return Text::tr("\"%1\" does not fit the rest of the game. Correct it, or export the game again.")
                .arg(culprit);
        case ImportError::Kind::illegalMove:
            return Text::tr(
                       "%1 is no legal move here, or does not lead to the position after it. Correct it.")
                .arg(culprit);
        case ImportError::Kind::ambiguousMove:
            return Text::tr("%1 can mean several moves. Add the position that it leads to, in braces.")
                .arg(culprit);
        case ImportError::Kind::moveOrResult:
            return Text::tr(
                       "%1 can be a move or the result. Add the position that it leads to, in braces, or "
                       "remove it.")
                .arg(culprit);
        case ImportError::Kind::wrongEnd:
            return Text::tr(
                "The end does not follow from the moves. Correct the result, or export the game again.");
        case ImportError::Kind::wrongCount:
            return Text::
                tr("The game has %1 events, and this tag says otherwise. If the file was cut off, copy it "
                   "again; if it was edited, remove the tag.")
                    .arg(culprit);
        default:
            return Text::tr("\"%1\" cannot be understood. Correct it, or export the game again.")
                .arg(culprit);
    }
}

}  // namespace

QString describe(const ImportError& error, const QString& file) {
    const QString fault = faultOfFile(error.kind());
    return fault.isEmpty() ? Text::tr("Nothing was imported from \"%1\". Line %2: %3")
                                 .arg(file, QString::number(error.line()), faultInLine(error))
                           : Text::tr("Nothing was imported from \"%1\". %2").arg(file, fault);
}

QString describe(const ImportReport& report) {
    QStringList sentences{Text::tr("Games added: %1.").arg(report.added)};
    if (report.completed > 0) {
        sentences << Text::tr("Brought up to date: %1.").arg(report.completed);
    }
    if (report.known > 0) {
        sentences << Text::tr("Already in the log: %1.").arg(report.known);
    }
    if (report.differing > 0) {
        sentences << Text::tr(
                         "Left out, as the log has the same game with other events: %1, such as game %2.")
                         .arg(report.differing)
                         .arg(static_cast<qlonglong>(report.firstDiffering));
    }
    if (report.otherwiseNamed > 0) {
        sentences << Text::tr("Differing in names or note, where the log keeps its own: %1, such as game %2.")
                         .arg(report.otherwiseNamed)
                         .arg(static_cast<qlonglong>(report.firstOtherwiseNamed));
    }
    return sentences.join(' ');
}

QString describe(const ImportRemark& remark) {
    const QString line = QString::number(remark.line);
    switch (remark.kind) {
        case ImportRemark::Kind::unknownTag:
            return Text::tr("Line %1: The tag \"%2\" is not understood, and was left out.")
                .arg(line, wording::beginningOf(remark.culprit));
        case ImportRemark::Kind::otherTournament:
            return Text::tr(
                       "Line %1: The tournament \"%2\" went another way in this log, which keeps its own.")
                .arg(line, wording::beginningOf(remark.culprit));
        case ImportRemark::Kind::vagueDate:
            break;
    }
    return Text::tr("Line %1: The date \"%2\" is incomplete. The game has the first day that it may be.")
        .arg(line, wording::beginningOf(remark.culprit));
}

QString describe(const DamagedGames& damage) {
    return Text::tr(
               "These games of %1 are damaged: %2. \"bellwether games export --all --out FILE\" saves all "
               "the others.")
        .arg(wording::shown(damage.file().string()), numbersOf(damage.games()));
}

QString describeLeftOut(const ExportReport& report) {
    return Text::tr(
               "These games are damaged, and were left out: %1. Take them from a backup. Games exported: %2.")
        .arg(numbersOf(report.damaged), QString::number(report.written));
}

QString describeTrouble(const LogError& error) {
    const QString file = wording::shown(error.file().string());
    switch (error.kind()) {
        case LogError::Kind::locked:
            return Text::
                tr("Another program has locked the game log %1. Play on: the game is stored as soon as the "
                   "log is free.")
                    .arg(file);
        case LogError::Kind::cannotOpen:
        case LogError::Kind::cannotWrite:
            return Text::
                tr("The game log %1 cannot be written; the disk may be full. Play on and make room: the game "
                   "is stored as soon as that is possible.")
                    .arg(file);
        default:
            return Text::
                tr("The game log %1 is damaged, and nothing more is written to it. Play on: the game is kept "
                   "beside it. Afterwards restore the log from a backup.")
                    .arg(file);
    }
}

QString describeRecovery() {
    return Text::tr("The game log works again, and everything is stored.");
}

QString describe(const Recorder::Leftovers& leftovers) {
    const QString file = wording::shown(leftovers.file.string());
    switch (leftovers.place) {
        case Recorder::Leftovers::Place::besideLog:
            return Text::
                tr("The game log could still not be written. The games wait in %1, and Bellwether takes them "
                   "in the next time that it can.")
                    .arg(file);
        case Recorder::Leftovers::Place::inFile:
            return Text::tr(
                       "The game log could still not be written. The games are in %1: make room, then import "
                       "that "
                       "file.")
                .arg(file);
        case Recorder::Leftovers::Place::lost:
            return Text::tr(
                "Neither the game log nor any other file could be written, so the last events are not "
                "stored. "
                "Make room on the disk.");
        case Recorder::Leftovers::Place::none:
            break;
    }
    return {};
}

}  // namespace bellwether::records
