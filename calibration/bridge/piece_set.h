#pragma once

#include <array>
#include <opencv2/core/mat.hpp>
#include <vector>

namespace bellwether::bridge {

/// The side of a face's picture, in pixels. The disc's rim touches its edges.
inline constexpr int facePixels = 64;

/// What a set of coins looks like, or of anything else that is round and shows its status on its face.
/// Meeples and the printed tokens need no such thing.
struct PieceSet {
    std::array<float, 2> radii{};  ///< White's and black's, in mat millimetres.
    /// Every face that was seen, in the order WwBb, in colours in which the paper is white.
    std::array<std::vector<cv::Mat3b>, 4> faces;
};

}  // namespace bellwether::bridge
