#pragma once

#include <vector>

#include "vision/bridge/slant_view.h"

namespace bellwether::bridge {

/// Makes a picture with one pixel for each patch of a view, from a few of the camera's pixels each.
class PatchSampler {
public:
    /// What the camera does not see is black.
    [[nodiscard]] const cv::Mat3b& sample(const Still& still, const SlantView& view);
    /// The patches that the camera saw.
    [[nodiscard]] const cv::Mat1b& inPicture() const { return inPicture_; }

private:
    void aim(const Still& still, const SlantView& view);

    cv::Matx33d aimedAt_;
    cv::Size aimedSize_;
    std::size_t aimedStride_ = 0;
    std::vector<int>
        sources_;  ///< For each patch in the picture, the offsets of the pixels that it averages.
    cv::Mat1b inPicture_;
    cv::Mat3b patches_;
};

}  // namespace bellwether::bridge
