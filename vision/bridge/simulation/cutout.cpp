#include "vision/bridge/simulation/cutout.h"

#include <opencv2/imgproc.hpp>

#include "vision/simulation/dice.h"

namespace bellwether::bridge {

Cutout::Cutout(Outline outline, float thickness, float rounding)
    : outline_(std::move(outline)), rounding_(std::min(rounding, thickness / 2)) {
    const auto [left, right] = std::ranges::minmax(outline_, {}, &cv::Point2f::x);
    const auto [foot, head] = std::ranges::minmax(outline_, {}, &cv::Point2f::y);
    half_ = cv::Vec3f(right.x - left.x, head.y - foot.y, thickness) / 2;
    constexpr int fractionBits = 4;
    const cv::Point2f reach(half_[0] + margin, half_[1] + margin);
    std::vector<cv::Point> corners;
    for (cv::Point2f& corner : outline_) {
        corner -= cv::Point2f(left.x + half_[0], foot.y + half_[1]);
        corners.emplace_back((corner + reach) * (texelsPerMillimetre * (1 << fractionBits)));
    }
    cv::Mat1b inside(cv::Size(cv::Point(reach * 2 * texelsPerMillimetre)), 0);
    cv::fillPoly(inside, std::vector{corners}, 255, cv::LINE_8, fractionBits);
    cv::Mat1f inward;
    cv::distanceTransform(inside, inward, cv::DIST_L2, cv::DIST_MASK_5);
    cv::distanceTransform(~inside, distances_, cv::DIST_L2, cv::DIST_MASK_5);
    // Both count from the nearest texel's middle, and the polygon's fill is half a texel too wide.
    cv::subtract(1, inward, distances_, inside);
    cv::GaussianBlur(distances_ / texelsPerMillimetre, distances_, {5, 5}, 1.1);
}

Cutout Cutout::disc(float radius, float thickness, float rounding) {
    Outline outline(48);
    for (std::size_t index = 0; index < outline.size(); ++index) {
        outline[index] = simulation::heading(2 * CV_PI * index / outline.size()) * radius;
    }
    return {outline, thickness, rounding};
}

}  // namespace bellwether::bridge
