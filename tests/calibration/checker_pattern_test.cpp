#include "calibration/checker_pattern.h"

#include <gtest/gtest.h>

#include <cmath>

namespace bellwether {
namespace {

TEST(CheckerPattern, TheContrastIsThatOfMostCrossings) {
    constexpr int side = CheckerPattern::squarePixels;
    cv::Mat3b picture(boardSquares * side, boardSquares * side);
    for (int y = 0; y < picture.rows; ++y) {
        for (int x = 0; x < picture.cols; ++x) {
            picture(y, x) = cv::Vec3b::all((x / side + y / side) % 2 == 0 ? 165 : 65);
        }
    }
    const cv::Rect underAHand(0, 0, 3 * side, 3 * side);
    picture(underAHand).setTo(cv::Scalar::all(120));

    const Contrast contrast = CheckerPattern::contrastIn({picture, boardWithMargin(0), side},
                                                         {1, 1, boardSquares - 1, boardSquares - 1});
    // With the logarithm's offset of 35, one colour is twice as bright as the other.
    EXPECT_LT(cv::norm(contrast.levels - cv::Vec3f::all(std::log(2.F))), 1e-4);
}

}  // namespace
}  // namespace bellwether
