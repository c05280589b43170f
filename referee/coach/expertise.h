// What is known about each game beyond its rules.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include <array>
#include "referee/coach/tactic.h"
#include "referee/opponents/opponent.h"
#include "referee/solver/solver.h"

namespace bellwether {

struct Expertise {
    std::string_view name;  ///< The game's.
    std::unique_ptr<Solver> (*makeSolver)(std::shared_ptr<const Game>, const Effort&);
    std::vector<Opponent> opponents;
    std::vector<Tactic> (*findTactics)(const Game&, const Position&, Side) = nullptr;
    std::array<std::vector<PieceId>, 2> teams{};
};

[[nodiscard]] std::vector<Expertise>& gameExpertise();

[[nodiscard]] std::unique_ptr<Solver> makeSolver(const std::shared_ptr<const Game>& game,
                                                 const Effort& effort = {});

/// The most pressing comes first. A game that is over, or has no named tactics, gives none.
[[nodiscard]] std::vector<Tactic> findTactics(const Game& game, const Position& position, Side toMove);

/// The pieces of a side that may each have a player of their own; none where a side has one player.
[[nodiscard]] std::vector<PieceId> teamPieces(const Game& game, Side side);

/// The levels from the weakest, and then the game's own styles.
[[nodiscard]] const std::vector<Opponent>& opponentsOf(const Game& game);
/// Null if that side has no opponent of this name.
[[nodiscard]] const Opponent* findOpponent(const Game& game, Side side, std::string_view name);

}  // namespace bellwether
