// What a camera saw of any board: evidence, never a verdict. Vision fills these types in, and knows
// nothing else of the referee.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace bellwether {

/// Time of the source. For photos and typed lines it is their index.
using Seconds = std::chrono::duration<double>;

/// A square or field as the camera numbers it, from 0 at the board's first corner. The numbering stays with
/// the board when it is bumped, but says nothing about where the players sit.
struct Cell {
    /// The most that a board can have, as the follower keeps a set of them in one machine word.
    static constexpr int limit = std::numeric_limits<std::uint64_t>::digits;

    int number = 0;

    [[nodiscard]] static constexpr Cell at(int index) { return {index}; }
    [[nodiscard]] constexpr std::size_t index() const { return number; }
    bool operator==(const Cell&) const = default;
};

enum class View {
    hidden,   ///< Under a hand, out of the picture, or the board is not in view.
    busy,     ///< In view, but something on it moves, or fingers are at its disc.
    resting,  ///< In view, still, and let go.
};

/// A stretch of time in which a square was not resting.
struct Unrest {
    Seconds began{};
    Seconds ended{};  ///< When it came to rest again; the sighting's own time while the unrest lasts.
};

/// What every kind of board has in common.
struct BoardSighting {
    Seconds time{};
    /// A photo is a resting position by definition: nothing is gained by waiting, and the order of its
    /// changes is unknown.
    bool photo = false;
    bool boardInView = false;
    int boardMoves = 0;     ///< How often the board or the camera was bumped and came to rest again.
    bool repeated = false;  ///< The picture is the one before it over again.
    bool damaged = false;   ///< The source lost frames before this one, or garbled it.
};

}  // namespace bellwether
