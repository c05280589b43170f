#include "vision/reading/log_levels.h"

#include <cmath>
#include <opencv2/core.hpp>

namespace bellwether {

cv::Vec3f logLevel(const cv::Vec3f& colour) {
    // The offset keeps the noise of black squares from swamping everything else.
    constexpr float offset = 12;
    return {std::log(colour[0] + offset), std::log(colour[1] + offset), std::log(colour[2] + offset)};
}

cv::Mat3f logLevelsOf(const cv::Mat& picture) {
    static const cv::Mat1f table = [] {
        cv::Mat1f levels(1, 256);
        for (int level = 0; level < 256; ++level) {
            levels(level) = logLevel(cv::Vec3f::all(static_cast<float>(level)))[0];
        }
        return levels;
    }();
    cv::Mat3f logarithms;
    cv::LUT(picture, table, logarithms);
    return logarithms;
}

}  // namespace bellwether
