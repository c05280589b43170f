// The shape of a simulated piece. Lengths are in millimetres.
#pragma once

#include <algorithm>
#include <cmath>
#include <opencv2/core/mat.hpp>
#include <vector>

namespace bellwether::bridge {

using Outline = std::vector<cv::Point2f>;

/// A solid that is cut from a board, as meeples and coins are. Its own coordinates run from its middle:
/// across, towards its head, and through the board.
class Cutout {
public:
    /// `rounding` is the radius of its edges.
    Cutout(Outline outline, float thickness, float rounding);

    [[nodiscard]] static Cutout disc(float radius, float thickness, float rounding);

    [[nodiscard]] const Outline& outline() const { return outline_; }
    /// Half of its width, of its height and of its thickness.
    [[nodiscard]] const cv::Vec3f& half() const { return half_; }

    /// From a point to the surface; below 0 inside.
    [[nodiscard]] float distanceFrom(const cv::Vec3f& point) const {
        const float x = std::clamp(point[0], -half_[0] - 1, half_[0] + 1);
        const float y = std::clamp(point[1], -half_[1] - 1, half_[1] + 1);
        const float beyond = std::max(std::abs(point[0] - x), std::abs(point[1] - y));
        const float fromWall = fromOutline(x, y) + beyond + rounding_;
        const float fromSide = std::abs(point[2]) - half_[2] + rounding_;
        return (fromWall > 0 && fromSide > 0 ? std::sqrt(fromWall * fromWall + fromSide * fromSide)
                                             : std::max(fromWall, fromSide)) -
               rounding_;
    }

private:
    static constexpr float texelsPerMillimetre = 5;
    static constexpr float margin = 2;

    [[nodiscard]] float fromOutline(float x, float y) const {
        const float column = (x + half_[0] + margin) * texelsPerMillimetre;
        const float row = (y + half_[1] + margin) * texelsPerMillimetre;
        const int left = static_cast<int>(column);
        const int top = static_cast<int>(row);
        const auto along = [&](const float* pair) { return pair[0] + (pair[1] - pair[0]) * (column - left); };
        return along(distances_[top] + left) * (top + 1 - row) +
               along(distances_[top + 1] + left) * (row - top);
    }

    Outline outline_;
    cv::Vec3f half_;
    float rounding_;
    cv::Mat1f distances_;
};

}  // namespace bellwether::bridge
