#pragma once

#include "vision/bridge/patch_sampler.h"
#include "vision/bridge/reader.h"
#include "vision/frame.h"
#include "vision/reading/change_detector.h"
#include "vision/reading/cover_map.h"

namespace bellwether::bridge {

/// Some patches of a view.
struct Zone {
    cv::Rect box;
    cv::Mat1b mask;  ///< Of the box.

    /// How many of them are marked in a picture of all patches.
    [[nodiscard]] int count(const cv::Mat1b& marks) const;
};

/// What is known of each patch of the table between two bumps: when something moved there, and what was there
/// when it was read.
class MatSurface {
public:
    explicit MatSurface(const MatPose& pose);

    /// It may be called again for the same frame, if the mat turns out to have moved.
    void look(const Still& still, Seconds time, bool unsteady);
    /// Books the motion that the last look showed.
    void noteMotion();
    /// Anything may have been touched.
    void disturb(Seconds time) { lastMotion_ = time.count(); }
    /// Takes in the patches of `settled` that are still.
    void absorb(const MatReading& reading, cv::Rect settled);

    [[nodiscard]] const SlantView& view() const { return view_; }
    [[nodiscard]] const ChangeDetector& changes() const { return changes_; }
    [[nodiscard]] const CoverMap& cover() const { return cover_; }
    /// The patches that showed part of a piece.
    [[nodiscard]] const cv::Mat1b& bodies() const { return bodies_; }
    [[nodiscard]] const cv::Mat1b& inPicture() const { return sampler_.inPicture(); }
    [[nodiscard]] Seconds lastMotionIn(const Zone& zone) const;
    /// The patches where something has moved since then.
    [[nodiscard]] cv::Mat1b movedSince(Seconds time) const { return cv::Mat(lastMotion_ > time.count()); }
    /// Those where something has moved since they were read.
    [[nodiscard]] cv::Mat1b unread() const { return cv::Mat(lastMotion_ > lastRead_); }

    /// All within `reach` millimetres of the outline round some places of the view.
    [[nodiscard]] Zone zoneRound(const std::vector<cv::Point2f>& places, float reach) const;

private:
    SlantView view_;
    cv::Rect mat_;
    PatchSampler sampler_;
    ChangeDetector changes_;
    CoverMap cover_;
    Seconds time_{};
    cv::Mat1d lastMotion_;
    cv::Mat1d lastRead_;
    cv::Mat1b bodies_;
    cv::Mat1b offMat_;
};

}  // namespace bellwether::bridge
