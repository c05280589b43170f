#pragma once

#include <opencv2/core/mat.hpp>

class QVideoFrame;

namespace bellwether {

/// A camera's frame as 8-bit BGR. False if the frame is empty or damaged.
[[nodiscard]] bool convertToBgr(const QVideoFrame& frame, cv::Mat& picture);

}  // namespace bellwether
