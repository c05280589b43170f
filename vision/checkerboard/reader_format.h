// What goes into the reader's network and what comes out. Training and reading both take it from here.
#pragma once

#include <opencv2/core/mat.hpp>

#include "calibration/lean.h"
#include "calibration/rectify.h"
#include "vision/reading/log_levels.h"

namespace bellwether::reader {

inline constexpr int squarePixels = 24;
/// The network answers for each patch of a square.
inline constexpr int patchesPerSquare = 3;
/// Blue, green and red as logarithms over the board's own level; then the same for an empty board in even
/// light, which is 0 beside the board; then half of the lean, in x and y.
inline constexpr int inputPlanes = 8;
inline constexpr int leanXPlane = 6;

/// Lengths are in squares. `cover` holds for the patch itself, the rest for a disc that stands near its
/// middle.
enum class Plane {
    disc,   ///< Log-odds.
    cover,  ///< Log-odds of a hand, a sleeve or anything else that hides the table.
    footX,  ///< From the patch's middle to the middle of the disc's underside.
    footY,
    leanX,  ///< From there to where its top is seen; of a chessman, the top of its plinth.
    leanY,
    radius,
    headX,  ///< From that top to where a chessman's tip is seen. A disc has 0.
    headY,
};
inline constexpr int outputPlanes = static_cast<int>(Plane::headY) + 1;

/// The middle between the logarithms of the board's two colours.
[[nodiscard]] cv::Vec3f boardLevel(const SquareColours& colours);
/// How far the squares like row 0, column 0 lie above that, and the others below it.
[[nodiscard]] cv::Vec3f firstCellLevel(const SquareColours& colours);

/// A float blob of 1 x inputPlanes x height x width.
[[nodiscard]] cv::Mat inputFor(const TopView& view, const SquareColours& colours, const Lean& lean);

}  // namespace bellwether::reader
