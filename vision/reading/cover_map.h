#pragma once

#include <opencv2/core/mat.hpp>

namespace bellwether {

/// Which patches of the table were hidden by a hand or a sleeve when they were last read.
class CoverMap {
public:
    CoverMap(cv::Size patches, cv::Rect board);

    /// `cover` is how likely each patch is to be hidden, from the patch at `corner` on.
    void absorb(const cv::Mat1f& cover, cv::Point corner);
    /// Forgets what has fewer patches than any hand, together with those of `unread` that it joins.
    void dropScraps(int smallestHand, const cv::Mat1b& unread = {});
    /// The share of the patches round a point that are covered.
    [[nodiscard]] float around(cv::Point2f middle, float radius) const;
    [[nodiscard]] const cv::Mat1b& covered() const { return covered_; }

private:
    cv::Mat1b covered_;
    bool mayHoldScraps_ = false;
    /// Beside the board, what has looked like a hand from the first is a thing that lies there, or its
    /// shadow.
    cv::Mat1b seenBare_;
};

}  // namespace bellwether
