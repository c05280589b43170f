#pragma once

#include <opencv2/core/types.hpp>

#include "calibration/board_pose.h"

namespace bellwether {

/// Which way upright things lean in a top view: away from the camera, and the more the lower it stands.
struct Lean {
    cv::Point2f atMiddle;  ///< In squares for each square of height, at the middle of the board.
    float perSquare = 0;   ///< How much it grows with each square from there.

    /// `eye` is in board coordinates, with its height in squares.
    [[nodiscard]] static Lean seenFrom(const cv::Vec3f& eye);

    [[nodiscard]] cv::Point2f at(cv::Point2f onBoard) const {
        return atMiddle + (onBoard - cv::Point2f(boardSquares, boardSquares) / 2) * perSquare;
    }
};

/// Judged from the board's perspective, for a camera whose axis goes through the middle of the picture.
[[nodiscard]] Lean leanOf(const BoardPose& pose, cv::Size picture);

}  // namespace bellwether
