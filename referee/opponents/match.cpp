#include "referee/opponents/match.h"

#include <algorithm>

#include "referee/opponents/opponent.h"

namespace bellwether {

std::optional<Seating> swapped(const Game& game, const Seating& seating) {
    Seating other = seating;
    for (Seat& seat : other) {
        const Side side = seat.side == game.sideName(Side::first) ? Side::second : Side::first;
        if (seat.piece || (!seat.computer.empty() && findOpponent(game, side, seat.computer) == nullptr)) {
            return std::nullopt;
        }
        seat.side = game.sideName(side);
    }
    std::ranges::reverse(other);
    return other;
}

void MatchScore::add(const Game& game, const EndEvent& end) {
    for (const Side side : {Side::first, Side::second}) {
        halves.at(static_cast<std::size_t>(side)) += end.winner == "draw"                ? 1
                                                     : end.winner == game.sideName(side) ? 2
                                                                                         : 0;
    }
}

}  // namespace bellwether
