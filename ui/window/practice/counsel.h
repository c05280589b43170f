// What the coach sees, ready to be shown on a board.
#pragma once

#include <QString>
#include <optional>

#include "referee/coach/advice.h"
#include "referee/correction.h"
#include "referee/opponents/seating.h"
#include "ui/window/board/board_marks.h"

namespace bellwether::coaching {

struct Sight {
    QString title{};  ///< Empty where the coach has no name for what it sees.
    QString text{};
    BoardMarks marks{};
};

struct Counsel {
    GiveHint hint;
    Sight sight;
};

[[nodiscard]] BoardMarks marksOf(const Game& game, const Tactic& tactic);
/// The most pressing tactic of a position, or `chosen`. A line is always numbered.
[[nodiscard]] Sight sightOf(const Game& game, const Position& position, Side toMove,
                            const std::optional<Tactic>& chosen = std::nullopt);
[[nodiscard]] Counsel counselOf(const Game& game, const Position& position, Side toMove,
                                const Advice& advice);
/// Unset once the game is over.
[[nodiscard]] std::optional<Counsel> counsel(Solver& solver, const Position& position, Side toMove);

/// The first step of a hint: the piece, and what the coach sees, with no arrow that gives the move away.
[[nodiscard]] BoardMarks ideaMarks(const Counsel& counsel);

[[nodiscard]] BoardMark arrowOf(const Game& game, const Shift& shift, Meaning meaning);
/// A badge on each piece that has a player of its own.
[[nodiscard]] BoardMarks teamMarks(const Game& game, const Seating& seating, const Position& position);

[[nodiscard]] BoardMarks layered(BoardMarks under, const BoardMarks& over);

}  // namespace bellwether::coaching
