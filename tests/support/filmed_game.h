#pragma once

#include <opencv2/core.hpp>
#include <string>
#include <vector>

namespace bellwether {

/// Writes a video in which hands make these moves of Wolf and Sheep, such as "h8-g7", legal or not, from the
/// usual start. It has 8 frames a second, and says that it was made on 4 March 2025 at 15:00 UTC.
void filmWolfGame(const std::string& file, const std::vector<std::string>& moves, cv::Size size = {640, 360});

}  // namespace bellwether
