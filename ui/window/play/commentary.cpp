#include "ui/window/play/commentary.h"

#include <algorithm>

#include "ui/base/text.h"
#include "ui/window/board/board_art.h"
#include "ui/words/phrases.h"
#include "ui/words/ruling.h"

namespace bellwether {
namespace {

using wording::phrase;
using wording::Topic;

QString emblemOf(const TableState& state, const std::string& side) {
    const BoardArt* art = artFor(state.game->name());
    return art != nullptr && side != eitherSide ? art->emblem(side) : QString();
}

Message worded(Meaning meaning, Icon icon, const Fact& fact, const TableState& state,
               Offer offer = Offer::none) {
    const wording::Ruling ruling = wording::rulingOn(fact, state.table.seating);
    return {meaning, icon, {}, ruling.headline, ruling.details, offer};
}

/// The foul that is being put right, if nothing has been ruled or corrected since.
const ViolationEvent* openFoul(const TableState& state) {
    const ViolationEvent* foul = nullptr;
    for (const Event& event : state.events) {
        const bool onlyPaused = event.is(CorrectionKind::pause) || event.is(CorrectionKind::resume) ||
                                event.is(CorrectionKind::no);
        if (!onlyPaused && !event.is<QuestionEvent, HintEvent>()) {
            foul = event.as<ViolationEvent>();
        }
    }
    return state.table.phase == Phase::restoring ? foul : nullptr;
}

Message whileRestoring(const TableState& state) {
    if (const ViolationEvent* foul = openFoul(state)) {
        return worded(Meaning::foul, Icon::foul, *foul, state, Offer::cancelRuling);
    }
    Message message = worded(Meaning::hint, Icon::undo, NoticeEvent{.kind = NoticeKind::showPosition}, state);
    if (positionToShow(state) != state.table.position) {
        message.headline = Text::tr("Move the pieces along the arrows.");
    }
    message.details =
        wording::joined({message.details, wording::whoMovesNext(state.table.toMove, state.table.seating)});
    return message;
}

Message whilePlaying(const TableState& state) {
    const TableSnapshot& table = state.table;
    Message message{Meaning::plain, Icon::people, emblemOf(state, table.toMove),
                    wording::whoseTurn(table.toMove, table.seating)};
    if (const QString start = wording::guessedStartIn(table.position); !table.anyRuling && !start.isEmpty()) {
        message.details = start;
        message.offer = Offer::correctStart;
    } else if (table.maySwap) {
        message.details = wording::scoreText(*state.game, table.seating, table.score);
        message.offer = Offer::swapSides;
    } else if (!state.events.empty() && !state.events.back().is<QuestionEvent, HintEvent>()) {
        message.details = wording::rulingOn(state.events.back().fact, table.seating).headline;
    }
    return message;
}

Message whenOver(const TableState& state, const EndEvent& end) {
    const bool won = end.winner && *end.winner != "draw";
    Message message =
        worded(won ? Meaning::good : Meaning::plain, won ? Icon::trophy : Icon::flag, end, state);
    if (state.source.kind == SourceState::Kind::running) {
        message.details = wording::joined(
            {message.details, state.table.nextSeating ? wording::nextSidesText(state.table)
                                                      : Text::tr("Set up the pieces again for a new game.")});
        message.offer = state.table.maySwap ? Offer::swapSides : Offer::none;
        if (const QString score = wording::scoreText(*state.game, state.table.seating, state.table.score);
            !score.isEmpty()) {
            message.details += '\n' + score;
        }
    }
    return message;
}

std::optional<Message> onSource(const TableState& state) {
    const bool underWay = state.table.phase == Phase::playing || state.table.phase == Phase::restoring;
    if (state.source.kind == SourceState::Kind::troubled) {
        return Message{
            Meaning::question,
            Icon::cameraOff,
            {},
            Text::tr("The camera gives no picture."),
            underWay
                ? Text::tr("Wait with your move. The game is kept, and goes on when the picture is back.")
                : Text::tr("Play begins by itself when the picture is there."),
            Offer::chooseCamera};
    }
    if (state.source.kind == SourceState::Kind::failed) {
        return Message{
            Meaning::question, Icon::cameraOff,    {}, Text::tr("The referee cannot see the table."),
            state.source.text, Offer::chooseCamera};
    }
    if (state.source.kind == SourceState::Kind::ended && !state.table.end) {
        return Message{Meaning::plain,
                       Icon::film,
                       {},
                       Text::tr("The recording has ended."),
                       underWay ? Text::tr("The game is unfinished.")
                                : Text::tr("No game began: the pieces never stood in a start position."),
                       Offer::chooseCamera};
    }
    return std::nullopt;
}

template <typename Kind>
const Kind* passingAs(const TableState& state) {
    return state.passing ? std::get_if<Kind>(&*state.passing) : nullptr;
}

}  // namespace

Message messageFor(const TableState& state) {
    const TableSnapshot& table = state.table;
    if (table.paused) {
        return {Meaning::hint,
                Icon::pause,
                {},
                Text::tr("The game is paused."),
                Text::tr("Nothing is ruled on until you go on."),
                Offer::resume};
    }
    if (table.question) {
        return worded(Meaning::question, Icon::question, *table.question, state, Offer::answer);
    }
    if (const std::optional<Message> message = onSource(state)) {
        return *message;
    }
    if (!state.otherGame.empty()) {
        return worded(Meaning::question, Icon::board,
                      NoticeEvent{.kind = NoticeKind::otherGame, .cause = state.otherGame}, state,
                      Offer::switchGame);
    }
    if (table.end) {
        return whenOver(state, *table.end);
    }
    if (table.phase == Phase::restoring && (openFoul(state) != nullptr || !state.passing)) {
        return whileRestoring(state);
    }
    if (state.passing) {
        return worded(Meaning::hint, passingAs<HintEvent>(state) != nullptr ? Icon::hint : Icon::info,
                      *state.passing, state);
    }
    if (table.phase == Phase::settingUp) {
        return {Meaning::plain,
                Icon::board,
                {},
                Text::tr("Set up the pieces."),
                phrase(Topic::howToStart, state.game->name())};
    }
    return table.called ? worded(Meaning::hint, Icon::screen, *table.called, state) : whilePlaying(state);
}

std::string positionToShow(const TableState& state) {
    const TableSnapshot& table = state.table;
    if (table.question) {
        return table.question->position;
    }
    if (table.phase == Phase::settingUp) {
        return state.game->text(state.game->usualStart());
    }
    return table.arrowsSayAll() ? table.seen : table.position;
}

BoardMarks marksFor(const TableState& state) {
    using enum BoardMark::Shape;
    const TableSnapshot& table = state.table;
    if (table.question) {
        return {{frame, table.question->places, Meaning::question}};
    }
    const Meaning meaning = openFoul(state) != nullptr ? Meaning::foul : Meaning::hint;
    BoardMarks marks;
    for (const PutBack& piece : table.putBack) {
        marks.insert(marks.begin(), {frame, {piece.to}, meaning});
        marks.push_back({arrow, {piece.from, piece.to}, meaning});
    }
    if (const auto* notice = passingAs<NoticeEvent>(state); notice != nullptr && marks.empty()) {
        marks.push_back({frame, notice->places, Meaning::hint});
    }
    if (const auto* hint = passingAs<HintEvent>(state)) {
        marks.push_back({arrow, {hint->from, hint->to}, Meaning::good});
    }
    if (table.called && table.putBack.empty()) {
        marks.push_back({arrow, {table.called->from, table.called->to}, Meaning::hint});
    }
    return marks;
}

QList<RecordLine> recordOf(const TableState& state) {
    QList<RecordLine> lines;
    int moves = 0;
    for (const Event& event : standingEvents(state.events)) {
        if (const auto* move = event.as<MoveEvent>()) {
            const Seat* seat = seatOf(state.table.seating, move->side, move->id);
            const QString who = seat != nullptr && !seat->name.empty() ? wording::shown(seat->name)
                                                                       : phrase(Topic::side, move->side);
            lines << RecordLine{QStringLiteral("%1.  %2 → %3   %4")
                                    .arg(QString::number(++moves), qt(move->from), qt(move->to), who),
                                Icon::none, emblemOf(state, move->side)};
        } else if (const auto* foul = event.as<ViolationEvent>()) {
            QStringList kinds;
            for (const std::string& kind : foul->kinds) {
                kinds << phrase(Topic::foulTitle, kind);
            }
            lines << RecordLine{
                wording::rulingOn(*foul, state.table.seating).headline + " " + kinds.join(" · "), Icon::foul};
        } else if (event.is(CorrectionKind::playedOn) || event.is(CorrectionKind::selfCorrection)) {
            lines << RecordLine{wording::rulingOn(event.fact, state.table.seating).headline, Icon::edit};
        } else if (event.is<EndEvent>()) {
            lines << RecordLine{wording::rulingOn(event.fact, state.table.seating).headline, Icon::flag};
        }
    }
    return lines;
}

bool worthShowing(const NoticeEvent& notice) {
    using enum NoticeKind;
    return std::ranges::count(std::array{lightSquares, straighten, missingPiece, slip, pieceCount,
                                         statusUnclear, showPosition, strayThing, damagedSource},
                              notice.kind) > 0;
}

}  // namespace bellwether
