#include "vision/bridge/mat_follower.h"

#include <algorithm>

#include "calibration/bridge/markers.h"
#include "vision/bridge/learning.h"

namespace bellwether::bridge {
namespace {

constexpr Seconds searchEvery{0.25};
constexpr Seconds checkEvery{1};

}  // namespace

bool MatFollower::search(const Frame& frame) {
    const bool sameCamera = pose_ && tracker_ && pose_->picture() == frame.picture.size();
    std::optional<MatPose> found =
        sameCamera && !frame.photo ? tracker_->follow(frame.picture, *pose_) : std::nullopt;
    if (!found && (frame.photo || frame.time - lastTry_ >= searchEvery)) {
        lastTry_ = frame.time;
        found = sameCamera ? tracker_->search(frame.picture, *pose_)
                           : locateMat(frame.picture, corners_, spaces_);
        if (!found && sameCamera && frame.photo) {
            found = tracker_->follow(frame.picture, *pose_);
        }
    }
    inView_ = found.has_value();
    if (found && sameCamera) {
        moveTo(*found, frame);
    } else if (found) {
        pose_.reset();
        moveTo(*found, frame);
        tracker_.emplace(frame.picture, *found);
    }
    return inView_;
}

bool MatFollower::follow(const Frame& frame, const MatSurface& surface) {
    if (!pose_ || !tracker_) {
        return false;
    }
    const std::vector<cv::Point2f> landmarks = tracker_->landmarks();
    const auto stirred = std::ranges::count_if(landmarks, [&](cv::Point2f at) {
        return surface.changes().isMoving(surface.view().boxRound({at, cv::Size2f()}));
    });
    const bool restless = sliding() || drifting(frame.time);
    if (!restless && stirred < 0.5 * landmarks.size() && frame.time - lastTry_ < checkEvery) {
        return true;
    }
    lastTry_ = frame.time;
    std::optional<MatPose> found = tracker_->follow(frame.picture, *pose_);
    inView_ = found.has_value();
    if (found) {
        moveTo(*found, frame);
    } else {
        lastTry_ -= searchEvery;
    }
    return inView_;
}

void MatFollower::moveTo(const MatPose& pose, const Frame& frame) {
    const float shift = pose_ ? pose.distanceTo(*pose_) : 0;
    pose_ = pose;
    lastShift_ = shift > 0.01F ? frame.time : lastShift_;
    if (!bumps_.follow(pose, shift, frame)) {
        return;
    }
    // The markers know better than a chain of small steps, unless so few show that they disagree widely.
    const std::optional<MatPose> marked = pose.shape().printed ? findMat(frame.picture) : std::nullopt;
    if (marked && marked->distanceTo(pose) > limits.jolt && !frame.photo) {
        pose_ = tracker_ ? tracker_->follow(frame.picture, *marked).value_or(*marked) : *marked;
    }
}

}  // namespace bellwether::bridge
