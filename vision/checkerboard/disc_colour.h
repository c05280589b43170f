#pragma once

#include <span>

#include "calibration/piece_looks.h"
#include "calibration/rectify.h"
#include "vision/checkerboard/reader.h"

namespace bellwether {

struct DiscColours {
    DiscColour whole;
    DiscColour top;
};

/// The colour of a disc that has been found in `view`, among `all`. The squares round it show what shadow and
/// glare do to a known colour at that spot, and the same is taken out of the disc's.
[[nodiscard]] DiscColours coloursOf(const DiscReading& disc, std::span<const DiscReading> all,
                                    const TopView& view, const SquareColours& board);

}  // namespace bellwether
