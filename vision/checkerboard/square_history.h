#pragma once

#include <optional>

#include "referee/checkerboard_sighting.h"
#include "vision/checkerboard/disc_sets.h"
#include "vision/checkerboard/reader.h"
#include "vision/reading/hand_trace.h"

namespace bellwether {

/// Turns the readings of one square into its sighting: what rests there, since when, and whether it grew.
class SquareHistory {
public:
    /// `disc` counts only while the square is resting.
    void update(View view, const DiscReading& disc, cv::Point2f middle, const DiscSets& sets, Seconds time,
                Seconds lastMotion);

    [[nodiscard]] const SquareSighting& sighting() const { return sighting_; }

private:
    SquareSighting sighting_;
    HandTrace hand_;
    std::optional<DiscReading> rested_;
};

}  // namespace bellwether
