#pragma once

#include "calibration/bridge/mat_tracker.h"
#include "vision/bridge/mat_surface.h"
#include "vision/reading/bump_counter.h"

namespace bellwether::bridge {

/// Keeps the mat's pose up to date, and spends nothing on it while the mat lies still.
class MatFollower {
public:
    MatFollower(int spaces, const std::optional<Corners>& corners) : spaces_(spaces), corners_(corners) {}

    /// Looks for a mat that is not in view. True if it is found.
    bool search(const Frame& frame);
    /// Follows one that is. `surface` has looked at this frame with the old pose. False if it is lost.
    bool follow(const Frame& frame, const MatSurface& surface);

    [[nodiscard]] bool inView() const { return inView_; }
    /// Where it is, or last was.
    [[nodiscard]] const std::optional<MatPose>& pose() const { return pose_; }
    /// It has been bumped, and has not come to rest yet.
    [[nodiscard]] bool sliding() const { return bumps_.sliding(); }
    /// It has moved a little of late, as under a camera that is held in the hand.
    [[nodiscard]] bool drifting(Seconds time) const { return time - lastShift_ < limits.settling; }
    [[nodiscard]] int bumps() const { return bumps_.bumps(); }

private:
    static constexpr BumpLimits limits{.jolt = 2, .shortest = 2, .settling = Seconds(0.3)};

    void moveTo(const MatPose& pose, const Frame& frame);

    int spaces_;
    std::optional<Corners> corners_;
    std::optional<MatPose> pose_;
    std::optional<MatTracker> tracker_;
    BumpCounter<MatPose> bumps_{limits};
    bool inView_ = false;
    Seconds lastTry_{-1e9};
    Seconds lastShift_{-1e9};
};

}  // namespace bellwether::bridge
