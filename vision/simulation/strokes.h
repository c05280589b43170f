// The geometry that the disc and limb painters share.
#pragma once

#include <algorithm>
#include <cmath>
#include <opencv2/core/types.hpp>

#include "vision/simulation/scene.h"

namespace bellwether::simulation {

struct Nearest {
    float along;  ///< 0 at the segment's start, 1 at its end.
    float distance;
};

inline cv::Vec3f above(cv::Point2f at, float height) {
    return {at.x, at.y, height};
}

inline float lengthOf(cv::Point2f vector) {
    return std::sqrt(vector.dot(vector));
}

inline Nearest nearestOn(cv::Point2f from, cv::Point2f to, cv::Point2f point) {
    const cv::Point2f span = to - from;
    const float along = std::clamp((point - from).dot(span) / (span.dot(span) + 1e-9F), 0.F, 1.F);
    return {along, lengthOf(from + span * along - point)};
}

/// Rises from 0 to 1 as `inside` goes from `-softness` to `softness`.
inline float softEdge(float inside, float softness) {
    const float step = std::clamp(0.5F + inside / (2 * softness), 0.F, 1.F);
    return step * step * (3 - 2 * step);
}

/// The pixels of a picture that lie within `reach` of a segment's bounding box.
inline cv::Rect pixelsAround(cv::Point2f from, cv::Point2f to, float reach, cv::Size picture) {
    const cv::Point low(cvFloor(std::min(from.x, to.x) - reach), cvFloor(std::min(from.y, to.y) - reach));
    const cv::Point high(cvCeil(std::max(from.x, to.x) + reach + 1),
                         cvCeil(std::max(from.y, to.y) + reach + 1));
    return cv::Rect(low, high) & cv::Rect({}, picture);
}

inline cv::Vec3f towardLamp(const Lamp& lamp) {
    return cv::normalize(cv::Vec3f(-lamp.shadowPerHeight.x, -lamp.shadowPerHeight.y, 1));
}

}  // namespace bellwether::simulation
