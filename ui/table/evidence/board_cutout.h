#pragma once

#include <opencv2/core/mat.hpp>
#include <string>

#include "calibration/board_pose.h"

namespace bellwether {

/// The playing area and a narrow rim, as the camera saw them. All else is painted over, so that nobody at the
/// table is stored.
struct BoardCutout {
    static constexpr int blank = 128;

    cv::Rect box;     ///< In the camera's picture.
    cv::Mat picture;  ///< Empty, like its JPEG, if there is nothing of the board to show.

    [[nodiscard]] std::string jpeg() const;
};

/// Scaling down finely takes several times as long as all the rest.
enum class Scaling { fine, quick, quickest };

[[nodiscard]] BoardCutout cutOutBoard(const cv::Mat& picture, const BoardPose& pose, double mostPixels,
                                      Scaling scaling);

}  // namespace bellwether
