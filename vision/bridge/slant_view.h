#pragma once

#include <opencv2/core/mat.hpp>

#include "calibration/bridge/mat.h"

namespace bellwether::bridge {

inline constexpr float tallestStack = 170;  ///< In millimetres.

/// A picture of the table at rest.
struct Still {
    const cv::Mat& picture;
    const MatPose& pose;
};

/// The cosine of the angle from overhead at which a place with that lean is seen.
[[nodiscard]] inline float squeezeOf(cv::Point2f lean) {
    return 1 / std::sqrt(1 + lean.dot(lean));
}

/// Turns and foreshortens mat coordinates, so that a thing with that lean stands upright and keeps its shape.
[[nodiscard]] cv::Matx33d slantFor(cv::Point2f lean, double unitsPerMillimetre);

/// The mat and the table round it, divided into patches. It is turned so that stacks grow upwards, and as
/// foreshortened as the camera sees it, so that a meeple keeps its shape at any tilt. Unlike the picture it
/// has one scale everywhere, and moves with the mat.
class SlantView {
public:
    static constexpr int patchPixels = 8;
    static constexpr float patchMillimetres = 16.F / 3;

    explicit SlantView(const MatPose& pose);

    /// Places in the view count in patches from the corner of this.
    [[nodiscard]] cv::Rect all() const { return {{}, size_}; }
    [[nodiscard]] cv::Point2f toView(cv::Point2f onMat) const { return project(toView_, onMat); }
    [[nodiscard]] cv::Point2f toMat(cv::Point2f inView) const { return project(toMat_, inView); }
    [[nodiscard]] cv::Rect boxRound(cv::Rect2f onMat) const;
    /// Where something is seen that is `height` millimetres above `foot`.
    [[nodiscard]] cv::Point2f seenAt(const MatPose& pose, cv::Point2f foot, float height) const;
    /// How far a thing that is seen at a place shifts in the view, in millimetres for each of its height.
    [[nodiscard]] cv::Point2f leanAt(const MatPose& pose, cv::Point2f inView) const;
    [[nodiscard]] float squeeze() const { return squeeze_; }

    /// From the pixels of a picture of some patches, with `pixels` along each, to those of the camera.
    [[nodiscard]] cv::Matx33d toPicture(const MatPose& pose, cv::Rect patches, int pixels) const;
    /// Such a picture, at `patchPixels`. What the camera does not see is black.
    [[nodiscard]] cv::Mat pictureOf(const Still& still, cv::Rect patches) const;

private:
    float squeeze_;
    cv::Matx33d toView_;
    cv::Matx33d toMat_;
    cv::Size size_;
};

}  // namespace bellwether::bridge
