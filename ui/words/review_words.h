// The coach's remarks on the moves of a logged game.
#pragma once

#include <QString>
#include <vector>

#include "db/exchange/export.h"
#include "referee/coach/review.h"

namespace bellwether::coaching {

/// On each move that threw away a win or a draw: what it lost, why, and the better move.
[[nodiscard]] MoveRemarks remarksOn(const Game& game, const std::vector<ReviewedMove>& moves);

/// The same for a game that has yet to be solved. It can take a few seconds, so keep it off the window's
/// thread. Each thread keeps what it last solved, which makes a series of like games quick.
[[nodiscard]] MoveRemarks remarksOn(const GameRecord& record);

/// "??" where the game is now lost, and "?" where a win became a draw.
[[nodiscard]] QString symbolOf(const Mistake& mistake);

}  // namespace bellwether::coaching
