// Compares the faces of discs, however they are turned.
#pragma once

#include <array>
#include <span>

#include "calibration/bridge/piece_set.h"
#include "vision/bridge/coin_rim.h"

namespace bellwether::bridge {

/// A disc's face as `PieceSet` keeps it.
[[nodiscard]] cv::Mat3b facePicture(const Still& still, const Circle& circle, const cv::Vec3f& paper);

/// A face, sampled in rings. A relief's highlights wander as the coin is turned under the lamp, so light and
/// dark count for little. What stays is where its edges are, and which way they run.
class Face {
public:
    explicit Face(const cv::Mat3b& picture);

    /// The same face with its middle taken to be elsewhere, by that many pixels.
    [[nodiscard]] Face shifted(cv::Point2f by) const;
    /// 1 for the same face at its best turn, and about 0.2 for unrelated ones of the same colour.
    [[nodiscard]] float likenessTo(const Face& other) const;

private:
    void sampleRings(cv::Point2f shift);

    /// Brightness, the density of edges, and twice their angle as a cosine and a sine.
    cv::Mat4f layers_;
    cv::Mat1f spectra_;                 ///< A row for each ring of each layer.
    std::array<cv::Vec3f, 2> colours_;  ///< Logarithms, of the middle and of the part round it.
};

/// The likeness at the best of a few shifts, as a rim tells a face's middle only roughly.
[[nodiscard]] float bestLikeness(const Face& face, std::span<const Face> others);

}  // namespace bellwether::bridge
