#include "referee/opponents/wolf_styles.h"

#include <algorithm>

#include "referee/coach/advice.h"
#include "referee/coach/wolf/line.h"
#include "referee/coach/wolf/wolf_tactics.h"
#include "referee/opponents/levels.h"

namespace bellwether::wolf {

namespace {

std::vector<RatedMove> ratedMoves(const Turn& turn) {
    return turn.solver.rate(turn.position, turn.side).value_or(std::vector<RatedMove>());
}

/// The sheep moves until the wolf can block that sheep, if they keep the line and it blocks no other first.
std::optional<int> movesUntilBlock(Grid grid, int sheep) {
    Spots wolves = grid.wolf;
    Spots flock = grid.sheep;
    for (int moves = 0; !wolves.empty(); ++moves) {
        const std::optional<Line> line = findLine(flock);
        if (!line) {
            break;
        }
        if (line->next == sheep && wolves.has(line->step.to)) {
            return moves;
        }
        flock = (flock - line->step.from) | line->step.to;
        wolves = (wolves - line->step.to).around() - flock;
    }
    return std::nullopt;
}

Move block(const Turn& turn, int sheep) {
    std::vector<RatedMove> moves = soundMoves(ratedMoves(turn), turn.side);
    if (moves.front().value.winner != turn.side) {
        constexpr int never = 100;
        const auto wait = [&](const RatedMove& rated) {
            const Grid grid = gridOf(rated.move.after);
            return movesUntilBlock(grid, sheep).value_or(blockedSheep(grid) == 0 ? never : never + 1);
        };
        const int least = wait(*std::ranges::min_element(moves, {}, wait));
        std::erase_if(moves, [&](const RatedMove& rated) { return wait(rated) > least; });
        if (least < never) {
            return turn.luck.oneOf(moves).move;
        }
    }
    return strongestOf(turn, std::move(moves));
}

/// It goes by the first tactic that asks for a move, whatever the solver thinks of that.
Move followTactics(const Turn& turn) {
    const std::vector<RatedMove> moves = ratedMoves(turn);
    for (const Tactic& tactic : wolf::findTactics(turn.solver.game(), turn.position, turn.side)) {
        if (!tactic.moves.empty()) {
            return strongestOf(turn, following(tactic, moves));
        }
    }
    return strongestOf(turn, moves);
}

Move keepTheLine(const Turn& turn) {
    const std::optional<Advice> advice = advise(turn.solver, turn.position, turn.side);
    return advice ? advice->move : strongestOf(turn, ratedMoves(turn));
}

}  // namespace

std::vector<Opponent> styles() {
    return {{"block-1", wolfSide, [](const Turn& turn) { return block(turn, 1); }},
            {"block-3", wolfSide, [](const Turn& turn) { return block(turn, 3); }},
            {"tactician", wolfSide, followTactics},
            {"line", sheepSide, keepTheLine}};
}

}  // namespace bellwether::wolf
