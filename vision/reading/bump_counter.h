#pragma once

#include <optional>

#include "vision/frame.h"

namespace bellwether {

/// Lengths are in the units of the pose's `distanceTo`.
struct BumpLimits {
    float jolt = 0;      ///< From one frame to the next; what is slower is drift.
    float shortest = 0;  ///< From rest to rest.
    Seconds settling{};  ///< How long a board must lie still before a bump is over.
};

/// Counts how often a board, or the camera, was bumped and came to rest again.
template <typename Pose>
class BumpCounter {
public:
    explicit BumpCounter(const BumpLimits& limits) : limits_(limits) {}

    /// `step` is how far the board has gone since the last frame. Returns whether it has just come to rest.
    bool follow(const Pose& pose, float step, const Frame& frame) {
        if (step > limits_.jolt && restedAt_) {
            lastJolt_ = frame.time;
        }
        const bool settles = lastJolt_ && (frame.photo || frame.time - *lastJolt_ >= limits_.settling);
        if (settles && restedAt_) {
            bumps_ += pose.distanceTo(*restedAt_) > limits_.shortest ? 1 : 0;
            lastJolt_.reset();
        }
        if (!lastJolt_) {
            restedAt_ = pose;
        }
        return settles;
    }

    [[nodiscard]] bool sliding() const { return lastJolt_.has_value(); }
    [[nodiscard]] int bumps() const { return bumps_; }

private:
    BumpLimits limits_;
    std::optional<Pose> restedAt_;
    std::optional<Seconds> lastJolt_;
    int bumps_ = 0;
};

}  // namespace bellwether
