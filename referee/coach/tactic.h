#pragma once

#include <string_view>
#include <vector>

#include <array>
#include "referee/position.h"

namespace bellwether {

/// The tactics of docs/coaching.md.
enum class TacticKind { line, block, openPath, chain, closableGap };

[[nodiscard]] constexpr std::string_view tacticName(TacticKind kind) {
    return std::array{"line", "block", "open-path", "chain", "closable-gap"}.at(
        static_cast<std::size_t>(kind));
}

/// Something that the coach sees in a position.
struct Tactic {
    TacticKind kind{};
    /// Of a line, the number of the sheep that is next; of a block, that of the blocked one.
    int sheep = 0;
    /// The line's sheep from 1 to 4, the blocked square, the path, the chain from tail to head, or the gap.
    std::vector<Place> squares{};
    std::vector<Place> wolfWay{};   ///< From where the wolf stands.
    std::vector<Place> sheepWay{};  ///< Of the sheep that is next in the line, is lured, or closes the gap.
    std::vector<Shift> moves{};     ///< What it asks of the side to move.
    std::vector<Shift> answers{};   ///< To a block: every move that keeps the sheep's win.
    bool forced = false;            ///< The wolf gets through this way whatever the sheep do.
};

}  // namespace bellwether
