// The geometry of reading parts of a table.
#pragma once

#include <algorithm>
#include <opencv2/core/types.hpp>
#include <vector>

namespace bellwether {

[[nodiscard]] inline cv::Rect widened(cv::Rect area, int by = 1) {
    return area - cv::Point(by, by) + cv::Size(2 * by, 2 * by);
}

[[nodiscard]] inline float distanceFromSegment(cv::Point2f from, cv::Point2f to, cv::Point2f place) {
    const cv::Point2f span = to - from;
    const float along = std::clamp((place - from).dot(span) / (span.dot(span) + 1e-6F), 0.F, 1.F);
    return static_cast<float>(cv::norm(place - from - span * along));
}

/// Reading costs by area, with a ring of `context` and an `overhead` for each region. So places far apart are
/// read apart, and near ones together.
inline void addRegion(std::vector<cv::Rect>& regions, cv::Rect added, int context, int overhead) {
    const auto worthJoining = [&](cv::Rect region) {
        return widened(region | added, context).area() <=
               widened(region, context).area() + widened(added, context).area() + overhead;
    };
    for (auto near = std::ranges::find_if(regions, worthJoining); near != regions.end();
         near = std::ranges::find_if(regions, worthJoining)) {
        added |= *near;
        regions.erase(near);
    }
    regions.push_back(added);
}

}  // namespace bellwether
