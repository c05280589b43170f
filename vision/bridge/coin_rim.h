#pragma once

#include "calibration/bridge/plan.h"
#include "vision/bridge/slant_view.h"

namespace bellwether::bridge {

/// In mat coordinates.
struct Circle {
    cv::Point2f middle;
    float radius = 0;
};

/// The circle of about the same size and place that lies exactly on the strongest edges.
[[nodiscard]] Circle rimNear(const Still& still, const Circle& rough);

}  // namespace bellwether::bridge
