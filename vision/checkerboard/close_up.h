// A small, sharp picture of one place, and what goes into the network that compares two of them. Training
// and reading both take it from here.
#pragma once

#include <opencv2/core/mat.hpp>

#include "calibration/rectify.h"

namespace bellwether {

/// A picture, and where the board is in it.
struct BoardPicture {
    const cv::Mat& picture;
    const BoardPose& pose;
    SquareColours colours;
};

/// Where a close-up is taken, and which way round.
struct CloseUpPlace {
    cv::Point2f foot;  ///< In board coordinates. It lies a little below the middle, as discs lean upwards.
    int quarters = 0;  ///< The turns of the pose that put the camera at the bottom.
};

struct CloseUp {
    static constexpr int side = 64;
    static constexpr float squarePixels = 36;

    CloseUpPlace place;
    cv::Mat3f levels;  ///< Logarithms over the board's own level.
};

[[nodiscard]] CloseUp closeUpOf(const cv::Mat& picture, const BoardPose& pose, const SquareColours& colours,
                                const CloseUpPlace& place);
/// How the place would look on an empty board in even light.
[[nodiscard]] CloseUp emptyCloseUp(const SquareColours& colours, const CloseUpPlace& place);

/// How much the logarithms vary round the foot.
[[nodiscard]] float boldnessOf(const CloseUp& closeUp);

/// The log-odds that the network gives.
enum class CloseUpAnswer {
    disc,   ///< Against the empty place, as seen or as guessed: a disc stands on the place.
    piled,  ///< Against an earlier one with a disc on it: another disc has been put on that one.
};

/// A float blob of 1 x 6 x side x side. It stretches the faint contrasts round the colour at the foot.
[[nodiscard]] cv::Mat comparisonInput(const CloseUp& now, const CloseUp& reference);

}  // namespace bellwether
