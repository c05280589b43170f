// Correcting a stored game. Its events stay as they are, and new ones follow them.
#pragma once

#include <map>
#include <memory>

#include "referee/referee.h"

namespace bellwether {

/// An answer for a question, a cancelling for a foul, or another move for a move. `EndGame` sets the result,
/// and needs no event.
struct Amendment {
    int event = 0;
    Correction change;
};

struct Amended {
    Events events;               ///< The stored ones and the new.
    std::map<int, int> repeats;  ///< For a new event that tells a stored one again, the number of that one.

    /// How many of `events` reach to the change itself. The rest keeps what followed it, as far as that fits.
    std::size_t changeEnds = 0;
    /// From when a film can be refereed in place of that rest. Unset where the film would contradict it.
    std::optional<Seconds> filmFrom{};
};

/// Nobody is accused anew: where a later move no longer fits, the referee goes along with the players.
[[nodiscard]] Result<Amended, CorrectionError> amend(const std::shared_ptr<const Game>& game,
                                                     const Events& stored, const Amendment& amendment);

/// The questions about the game's course that nobody has answered.
[[nodiscard]] Events openQuestions(const Events& ofOneGame);

/// The correction that brings this end about; unset for an end by the rules.
[[nodiscard]] std::optional<EndGame> declarationOf(const Game& game, const EndEvent& end);

}  // namespace bellwether
