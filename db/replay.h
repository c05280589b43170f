// A stored game laid out for showing, step by step. The window and the exported page draw the same steps.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "db/record.h"
#include "referee/game.h"

namespace bellwether {

/// The game with the house rules that it was played under. Null if this version does not know them.
[[nodiscard]] std::shared_ptr<const Game> gameOf(const GameSummary& summary);

struct StepArrow {
    enum class Kind { move, putBack, advice };
    Kind kind{};
    std::string from;
    std::string to;
};

struct Step {
    Event event;
    std::string confirmed{};  ///< The position that counts after the event.
    std::string shown{};      ///< The same, or the one that broke a rule or was asked about.
    std::vector<StepArrow> arrows{};
    int move = 0;             ///< How many moves of its line lead here, itself included.
    bool cancelled = false;   ///< A later correction undid it.
    bool notPutBack = false;  ///< A foul that the players went on from.
    bool mainLine = false;    ///< A ruling, question, hint or correction of the game as it counts.
    Seconds at{};             ///< Playing time since the start.
    Seconds took{};           ///< For a move or foul: since it became that side's turn.
};

/// One for each event.
[[nodiscard]] std::vector<Step> stepsOf(const Events& events);

}  // namespace bellwether
