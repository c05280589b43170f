#pragma once

#include <opencv2/core/mat.hpp>

#include "vision/frame.h"

namespace bellwether {

/// A lamp that flickers with the mains draws bands across a film, and they wander. That looks like motion
/// everywhere, so each line of the picture is brought back to its brightness of the last second.
class BandRemover {
public:
    /// The frame itself while there are no bands. The result holds until the next call.
    [[nodiscard]] const Frame& withoutBands(const Frame& frame);

private:
    /// The bands of one direction. They lie along the sensor's rows, which a phone on its side turns upright.
    class Lines {
    public:
        /// `grey` is a small picture with the lines as its rows. Returns a gain for each, or none.
        [[nodiscard]] cv::Mat1f gainsFor(const cv::Mat1b& grey, float weight);

    private:
        cv::Mat1f usual_;        ///< The running mean of the logarithms.
        float bandedShare_ = 0;  ///< Of the recent frames.
    };

    Lines rows_;
    Lines columns_;
    int frames_ = 0;
    Seconds lastTime_{};
    Frame evened_;
};

}  // namespace bellwether
