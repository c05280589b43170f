// Whole games by players who do not listen to the referee and never answer, for any game and any camera.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "referee/game.h"
#include "referee/sighting.h"

namespace bellwether::unruly {

enum class Upset {
    none,
    ignoredFoul,
    movedAgain,  ///< The offender puts the foul back, and moves although the turn is lost.
    rightedAtOnce,
    takenBack,
    knocked,  ///< A sleeve shifts a piece, which is put back with no thought of a penalty.
    swapped,
    strayThing,
    hovered,  ///< The piece is held on one legal place, and goes on to another.
    frozen,
    cut,
    covered,
    joinedLate,
};
inline constexpr int upsetKinds = static_cast<int>(Upset::joinedLate) + 1;

[[nodiscard]] std::string_view nameOf(Upset upset);

/// One visit of a hand.
struct Act {
    enum class Kind {
        move,  ///< Legal in the players' eyes.
        foul,  ///< Anything that the rule book penalises, meant or not.
        putBack,
        hold,    ///< The fingers stay on the piece until the next act.
        fidget,  ///< The position stays the same.
        addStray,
        removeStray,
    };
    Kind kind{};
    Position board;  ///< After it. Each piece keeps its index throughout the game.
    Side by{};
    Side next{};      ///< In the players' eyes.
    Seconds pause{};  ///< From the hand's leaving until the next act; below zero for a quick reply.
    Upset upset = Upset::none;
    Place strayPlace{};

    // Filled in by the table that it is played on.
    Seconds begin{};
    Seconds release{};
    Seconds gone{};

    [[nodiscard]] bool unwatched() const { return upset >= Upset::frozen; }
};

struct Script {
    std::shared_ptr<const Game> game;
    Position start;
    std::vector<Act> acts;
    std::string winner;
    std::size_t actsOfGame = 0;  ///< The others come after a draw.

    [[nodiscard]] const Position& before(std::size_t act) const {
        return act == 0 ? start : acts[act - 1].board;
    }
    [[nodiscard]] Seconds length() const;
};

/// With `only`, every upset is of that kind.
[[nodiscard]] Script writeScript(std::string_view game, std::uint64_t seed, Upset only = Upset::none);

}  // namespace bellwether::unruly
