// What a camera saw of a checkerboard.
#pragma once

#include <array>
#include <vector>

#include "referee/sighting.h"

namespace bellwether {

/// A cell of a checkerboard by row and column, seen from above. Row 0 runs from the first corner to the
/// second.
struct GridCell {
    static constexpr int perSide = 8;
    static constexpr int count = perSide * perSide;

    int row = 0;
    int column = 0;

    [[nodiscard]] static constexpr GridCell at(int index) { return {index / perSide, index % perSide}; }
    [[nodiscard]] static constexpr GridCell of(Cell cell) { return at(cell.number); }
    [[nodiscard]] constexpr std::size_t index() const { return row * perSide + column; }
    constexpr operator Cell() const { return {row * perSide + column}; }
    bool operator==(const GridCell&) const = default;
};

/// Of the two sets of discs on the table, the lighter or the darker one.
enum class DiscSet { light, dark };

/// How likely each content of a square is. The three add up to 1.
struct Likelihood {
    float empty = 1;
    float light = 0;
    float dark = 0;

    [[nodiscard]] constexpr float of(DiscSet set) const { return set == DiscSet::light ? light : dark; }
};

struct SquareSighting {
    View view = View::hidden;
    Likelihood content;    ///< Of the top disc. Unless the square is resting, this is what last rested there.
    float piled = 0;       ///< How likely it is that the disc lies on another one, 0 to 1.
    bool astride = false;  ///< The disc lies across this square's edge, so that its square is open to doubt.
    Unrest lastUnrest;     ///< Whatever its cause: a passing hand counts.
    Unrest lastChange;     ///< The last unrest that left other contents, or a shifted or thicker disc.
    bool byHand = true;    ///< A hand was seen at that change, as none is after a cut or in a shadow.
};

/// A disc at rest on the table near the board, with no fingers at it.
struct BesideDisc {
    Likelihood content;  ///< `empty` is the chance that it is no disc of either set.
    Seconds since{};     ///< When it came to rest. Spare discs keep their old time through hands and bumps.
};

struct CheckerboardSighting : BoardSighting {
    bool firstCellDark = false;  ///< The colour of the square in row 0, column 0.
    std::array<SquareSighting, GridCell::count> squares{};
    std::vector<BesideDisc> beside;

    [[nodiscard]] const SquareSighting& at(Cell cell) const { return squares.at(cell.index()); }
    [[nodiscard]] SquareSighting& at(Cell cell) { return squares.at(cell.index()); }
};

}  // namespace bellwether
