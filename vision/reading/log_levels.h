// The logarithms that the networks see of a picture. They turn a change of light into an offset.
#pragma once

#include <opencv2/core/mat.hpp>

namespace bellwether {

[[nodiscard]] cv::Vec3f logLevel(const cv::Vec3f& colour);
/// Of an 8-bit picture.
[[nodiscard]] cv::Mat3f logLevelsOf(const cv::Mat& picture);

}  // namespace bellwether
