#pragma once

#include <string>

#include "calibration/board_pose.h"

namespace bellwether {

/// Reads `x,y,x,y,x,y,x,y`. Throws `Failure` unless the four points go clockwise round an area.
[[nodiscard]] Corners parseCorners(const std::string& text);

/// Throws `Failure` if the corners cannot be those of a board in a picture of that size.
void checkCornersFit(const Corners& corners, cv::Size picture);

/// Where they lie in the mirrored picture: clockwise again, and with the first and the last corner still at
/// the same end of the board.
[[nodiscard]] Corners mirrorImage(Corners corners, cv::Size picture);

}  // namespace bellwether
