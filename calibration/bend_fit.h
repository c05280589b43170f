#pragma once

#include <vector>

#include "calibration/board_finder.h"

namespace bellwether {

/// The bend that makes the board's lines straight. It is none unless they are plainly bowed, and by a lens.
[[nodiscard]] Bend bendOf(const std::vector<Crossing>& crossings, float squarePixels, cv::Size picture);

}  // namespace bellwether
