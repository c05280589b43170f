// Games in a row between the same two, who may swap sides in between.
#pragma once

#include <array>

#include "referee/event.h"
#include "referee/game.h"
#include "referee/opponents/seating.h"

namespace bellwether {

/// Each player on the other side. Unset if that cannot be, as for a team with a piece each, or for an
/// opponent that knows one side alone.
[[nodiscard]] std::optional<Seating> swapped(const Game& game, const Seating& seating);

/// In half points, for whoever plays the first and the second side now.
struct MatchScore {
    std::array<int, 2> halves{};

    void add(const Game& game, const EndEvent& end);
    void swapSides() { std::swap(halves[0], halves[1]); }

    bool operator==(const MatchScore&) const = default;
};

}  // namespace bellwether
