// What goes into the bridge reader's networks and what comes out. Training and reading both take it from
// here.
#pragma once

#include "vision/bridge/slant_view.h"

namespace bellwether::bridge {

enum class PieceType { meeple, token, coin };
inline constexpr int pieceTypes = 3;
inline constexpr int tallestPile = 10;

/// Blue, green and red as logarithms over the paper's; the lean in x and y; and the view's squeeze.
inline constexpr int inputPlanes = 6;
inline constexpr int leanXPlane = 3;

/// The network answers for each patch. The first three planes are log-odds. The others describe a pile whose
/// top piece has its middle near the patch's. The middle of a disc is that of its face.
struct Plane {
    static constexpr int top = 0;
    static constexpr int cover = 1;  ///< A hand or a sleeve.
    static constexpr int body = 2;   ///< Any part of any piece.
    static constexpr int wayX = 3;   ///< To that middle, in patches.
    static constexpr int wayY = 4;
    static constexpr int height = 5;       ///< Of that middle over the table: the logarithm of centimetres.
    static constexpr int heightDoubt = 6;  ///< The logarithm of that number's mean error.
    static constexpr int radius = 7;       ///< In centimetres.
    // Scores that are to be compared with each other.
    static constexpr int type = 8;
    static constexpr int kinds = type + pieceTypes;  ///< WwBb of the top piece, and of the two below it.
    static constexpr int levelsRead = 3;
    static constexpr int count = kinds + 4 * levelsRead;  ///< From one piece to `tallestPile`.
};

/// A float blob of 1 x inputPlanes x height x width.
[[nodiscard]] cv::Mat inputFor(const Still& still, const SlantView& view, cv::Rect patches,
                               const cv::Vec3f& paper);

/// The input of the second network, which tells the kind of one piece, in the order WwBb. Its planes are
/// blue, green and red as logarithms over the piece's own brightness; that brightness over the paper's; and
/// the squeeze. `seenAt` is where on the mat the piece's middle is seen.
[[nodiscard]] cv::Mat closeUpOf(const Still& still, cv::Point2f seenAt, float height, const cv::Vec3f& paper);

}  // namespace bellwether::bridge
