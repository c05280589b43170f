#include "calibration/lean.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <opencv2/core.hpp>

namespace bellwether {
namespace {

/// The board's axes and first corner as a camera would see them, in squares.
struct BoardInSpace {
    cv::Vec3d across;
    cv::Vec3d down;
    cv::Vec3d corner;

    /// It is 0 if the squares are square.
    [[nodiscard]] double skew() const {
        return std::hypot(across.dot(down), cv::norm(across) - cv::norm(down));
    }
};

BoardInSpace seenWith(double focalLength, const BoardPose& pose, cv::Size picture) {
    const cv::Matx33d fromPixels(1, 0, -picture.width / 2., 0, 1, -picture.height / 2., 0, 0, focalLength);
    const cv::Matx33d rays = fromPixels * pose.homography();
    const auto column = [&](int index) { return cv::Vec3d(rays(0, index), rays(1, index), rays(2, index)); };
    const double square = std::sqrt(cv::norm(column(0)) * cv::norm(column(1)));
    return {column(0) / square, column(1) / square, column(2) / square};
}

}  // namespace

Lean Lean::seenFrom(const cv::Vec3f& eye) {
    return {(cv::Point2f(boardSquares, boardSquares) / 2 - cv::Point2f(eye[0], eye[1])) / eye[2], 1 / eye[2]};
}

Lean leanOf(const BoardPose& pose, cv::Size picture) {
    // A board that is seen from straight above fits any lens, so the usual one is preferred.
    const double usualFocalLength = 0.9 * std::max(picture.width, picture.height);
    constexpr double usualSkew = 0.02;
    constexpr double usualOctaves = 0.6;
    constexpr int stepsPerOctave = 12;
    BoardInSpace best;
    double leastCost = std::numeric_limits<double>::max();
    for (int step = -2 * stepsPerOctave; step <= 2 * stepsPerOctave; ++step) {
        const double octaves = static_cast<double>(step) / stepsPerOctave;
        const BoardInSpace board = seenWith(usualFocalLength * std::exp2(octaves), pose, picture);
        const double cost = std::hypot(board.skew() / usualSkew, octaves / usualOctaves);
        if (cost < leastCost) {
            leastCost = cost;
            best = board;
        }
    }
    const cv::Vec3d toEye = -(best.corner + (best.across + best.down) * (boardSquares / 2.));
    const double height = std::abs(toEye.dot(cv::normalize(best.across.cross(best.down))));
    return Lean::seenFrom(cv::Vec3d(boardSquares / 2. + toEye.dot(cv::normalize(best.across)),
                                    boardSquares / 2. + toEye.dot(cv::normalize(best.down)),
                                    std::max(height, 1.)));
}

}  // namespace bellwether
