#include "ui/words/move_words.h"

#include "referee/game_list.h"
#include "ui/base/text.h"
#include "ui/words/game_words.h"
#include "ui/words/phrases.h"

namespace bellwether::coaching {
namespace {

const GameWords* wordsOfSide(std::string_view side) {
    return partOfGame(gameWords(), wording::gameOfSide(side));
}

template <typename Event>
Directions directionsFor(const Event& event, bool byOpponent = false) {
    const GameWords* words = wordsOfSide(event.side);
    if (words == nullptr || words->directions == nullptr) {
        return {};
    }
    return words->directions(
        {event.side, qt(event.from), qt(event.to), qt(event.before), qt(event.position), byOpponent});
}

template <typename Event>
QString aloud(const Event& event, bool byOpponent = false) {
    const Directions directions = directionsFor(event, byOpponent);
    return wording::joined({directions.pieceAloud, directions.wayAloud});
}

}  // namespace

QString reasonFor(const HintEvent& hint) {
    if (const GameWords* words = wordsOfSide(hint.side); words != nullptr && words->tactic != nullptr) {
        if (QString tactic = words->tactic(hint); !tactic.isEmpty()) {
            return tactic;
        }
    }
    return hint.tactic == "search" ? Text::tr("This game is too large to solve, but this move looks best.")
                                   : Text::tr("This is the best move.");
}

QString whichPiece(const HintEvent& hint) {
    return directionsFor(hint).pieceInNotation;
}

QString describe(const HintEvent& hint) {
    return wording::joined(
        {Text::tr("Hint: from %1 to %2.").arg(wording::shown(hint.from), wording::shown(hint.to)),
         whichPiece(hint), reasonFor(hint)});
}

QString describe(const CallEvent& call) {
    return wording::joined({Text::tr("The computer moves from %1 to %2.")
                                .arg(wording::shown(call.from), wording::shown(call.to)),
                            directionsFor(call).pieceInNotation});
}

wording::Ruling rulingOn(const HintEvent& hint, const Seating& seating) {
    const Seat* seat = seatOf(seating, hint.side, hint.id);
    if (seat == nullptr || seat->name.empty()) {
        return {reasonFor(hint), aloud(hint)};
    }
    // One who has a single piece knows which it is.
    const QString move = seat->piece ? wording::joined({wording::phrase(wording::Topic::ownPiece, "moves",
                                                                        wording::gameOfSide(hint.side)),
                                                        directionsFor(hint).wayAloud})
                                     : wording::joined({Text::tr("This hint is for %1."), aloud(hint)});
    return {reasonFor(hint), move.arg(wording::shown(seat->name))};
}

wording::Ruling rulingOn(const CallEvent& call, const Seating& seating) {
    // A computer that is one of a team has its piece moved by the others.
    const Seat* seat = seatOf(seating, call.side, call.id);
    return {Text::tr("Please make the computer's move."), aloud(call, seat == nullptr || !seat->piece)};
}

}  // namespace bellwether::coaching
