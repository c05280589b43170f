#pragma once

#include <cmath>
#include <opencv2/core/types.hpp>

namespace bellwether {

/// How a wide lens bows straight lines, in the division model: one number that works both ways in closed
/// form.
struct Bend {
    cv::Point2f centre;
    float strength = 0;  ///< Per square pixel. Above 0 the picture is a barrel, and 0 leaves it as it is.

    /// From the picture to where a perfect lens would show the point.
    [[nodiscard]] cv::Point2f straightened(cv::Point2f seen) const {
        const cv::Point2f out = seen - centre;
        return centre + out / (1 - strength * out.dot(out));
    }
    [[nodiscard]] cv::Point2f bent(cv::Point2f straight) const {
        const cv::Point2f out = straight - centre;
        return centre + out * (2 / (1 + std::sqrt(1 + 4 * strength * out.dot(out))));
    }
};

}  // namespace bellwether
