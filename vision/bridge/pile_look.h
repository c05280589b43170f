#pragma once

#include <deque>
#include "vision/bridge/slant_view.h"

namespace bellwether::bridge {

/// The fine detail of a pile's top. It tells a pile that was left alone from a like one in its place, as no
/// piece is put down at the very turn of the one before it.
class PileLook {
public:
    /// `radius` is in millimetres, and `flatness` the share of it that shows up and down.
    PileLook(const Still& still, const SlantView& view, cv::Point2f top, float radius, float flatness);

    /// 1 if the place looks just the same, whatever the light.
    [[nodiscard]] float likenessIn(const Still& still, const SlantView& view) const;

private:
    cv::Rect patches_;
    cv::Mat1f mask_;
    cv::Mat1f detail_;  ///< Within the mask, and of length 1.
};

/// How much the look of a pile differs from itself on this table, through noise and compression.
class LookNoise {
public:
    static constexpr float plainlyAlike = 0.8F;

    void note(float likeness);
    /// What a pile that was left alone still reaches.
    [[nodiscard]] float leastLikeness() const;

private:
    std::deque<float> recent_;
};

}  // namespace bellwether::bridge
