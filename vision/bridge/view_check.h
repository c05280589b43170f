// Whether the camera sees a mat well enough.
#pragma once

#include "vision/bridge/slant_view.h"
#include "vision/reading/view_quality.h"

namespace bellwether::bridge {

/// The colour of white paper in this picture: that of the mat's brightest parts.
[[nodiscard]] cv::Vec3f paperColour(const Still& still);

/// The blur of a picture's sharpest edges, in pixels.
[[nodiscard]] float blurOf(const cv::Mat& picture);
[[nodiscard]] bool isBlurred(const Still& still);
[[nodiscard]] ViewQuality qualityOf(const Still& still);

/// Whether a stack of three meeples would hide the middle of the next space.
[[nodiscard]] bool stacksHideSpaces(const MatPose& pose);

}  // namespace bellwether::bridge
