#include "referee/bridge/misfit.h"

#include <algorithm>

namespace bellwether::bridge {

Misfit misfitOfSingles(std::span<const PieceSighting> seen, const KindCounts& sheep, Misfit perUnseen) {
    // A state counts the sheep of each kind that have been given out, as the digits of one number.
    std::array<int, sheepKinds + 1> strides{1};
    for (int kind = 0; kind < sheepKinds; ++kind) {
        strides[kind + 1] = strides[kind] * (sheep[kind] + 1);
    }
    const auto given = [&](int state, int kind) { return state % strides[kind + 1] / strides[kind]; };
    std::vector<Misfit> least(strides.back());
    for (int state = 0; state < strides.back(); ++state) {
        for (int kind = 0; kind < sheepKinds; ++kind) {
            least[state] += perUnseen * given(state, kind);
        }
    }
    for (const PieceSighting& piece : seen) {
        for (int state = strides.back(); state-- > 0;) {
            least[state] += piece.asNothing;
            for (int kind = 0; kind < sheepKinds; ++kind) {
                if (given(state, kind) > 0) {
                    least[state] = std::min(least[state], least[state - strides[kind]] + piece.as[kind]);
                }
            }
        }
    }
    return least.back();
}

Misfit misfitOfStack(const PileSighting& seen, std::span<const int> stack, const WeighingSettings& settings) {
    const auto unseen = [&](std::size_t level) {
        return level + 1 == stack.size() ? settings.topUnseen : seen.perUnseenPiece;
    };
    std::vector<Misfit> row(stack.size() + 1);
    for (std::size_t level = 0; level < stack.size(); ++level) {
        row[level + 1] = row[level] + unseen(level);
    }
    for (const PieceSighting& piece : seen.pieces) {
        std::vector<Misfit> next{row[0] + piece.asNothing};
        for (std::size_t level = 0; level < stack.size(); ++level) {
            next.push_back(
                std::min({row[level] + piece.as[stack[level]], row[level + 1] + piece.asNothing,
                          next[level] + unseen(level) + (level + 1 == stack.size() ? certain : 0)}));
        }
        row = std::move(next);
    }
    return row.back();
}

}  // namespace bellwether::bridge
