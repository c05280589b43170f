#include "calibration/board_pose.h"

#include <algorithm>

#include <opencv2/imgproc.hpp>

namespace bellwether {
namespace {

const Corners boardCorners{{{0, 0}, {boardSquares, 0}, {boardSquares, boardSquares}, {0, boardSquares}}};

}  // namespace

cv::Point2f project(const cv::Matx33d& homography, cv::Point2f point) {
    const cv::Vec3d mapped = homography * cv::Vec3d(point.x, point.y, 1);
    return {static_cast<float>(mapped[0] / mapped[2]), static_cast<float>(mapped[1] / mapped[2])};
}

cv::Matx33d enlargement(double factor) {
    return {factor, 0, (factor - 1) / 2, 0, factor, (factor - 1) / 2, 0, 0, 1};
}

bool areClockwise(const Corners& corners) {
    for (std::size_t i = 0; i < 4; ++i) {
        if (!((corners[(i + 1) % 4] - corners[i]).cross(corners[(i + 2) % 4] - corners[(i + 1) % 4]) > 0)) {
            return false;
        }
    }
    return true;
}

BoardPose::BoardPose(const Corners& corners)
    : boardToPicture_(cv::getPerspectiveTransform(boardCorners.data(), corners.data())) {}

BoardPose::BoardPose(const cv::Matx33d& boardToPicture, const Bend& bend)
    : boardToPicture_(boardToPicture * (1 / boardToPicture(2, 2))), bend_(bend) {}

cv::Point2f BoardPose::toPicture(cv::Point2f onBoard) const {
    return bend_.bent(project(boardToPicture_, onBoard));
}

Corners BoardPose::corners() const {
    Corners result;
    std::ranges::transform(boardCorners, result.begin(), [this](cv::Point2f at) { return toPicture(at); });
    return result;
}

BoardPose BoardPose::turned(int quarters) const {
    cv::Matx33d turnedToPicture = boardToPicture_;
    for (int turn = 0; turn < (quarters % 4 + 4) % 4; ++turn) {
        turnedToPicture = turnedToPicture * cv::Matx33d(0, -1, boardSquares, 1, 0, 0, 0, 0, 1);
    }
    return BoardPose(turnedToPicture, bend_);
}

BoardPose BoardPose::turnedLike(const BoardPose& other) const {
    // Only the direction counts: a board that was pushed far across the table has not turned.
    const auto heading = [](const BoardPose& pose) {
        const Corners at = pose.corners();
        return std::array{at[2] - at[0], at[3] - at[1]};
    };
    const auto wanted = heading(other);
    const auto agreement = [&](const BoardPose& pose) {
        const auto own = heading(pose);
        return own[0].dot(wanted[0]) + own[1].dot(wanted[1]);
    };
    return std::ranges::max({*this, turned(1), turned(2), turned(3)}, {}, agreement);
}

BoardPose BoardPose::shifted(cv::Point origin) const {
    return BoardPose(boardToPicture_ * cv::Matx33d(1, 0, origin.x, 0, 1, origin.y, 0, 0, 1), bend_);
}

BoardPose BoardPose::enlarged(double factor) const {
    return BoardPose(
        enlargement(factor) * boardToPicture_,
        {project(enlargement(factor), bend_.centre), static_cast<float>(bend_.strength / (factor * factor))});
}

bool BoardPose::shows(cv::Point2f onBoard, cv::Size picture) const {
    const bool beforeCamera = (boardToPicture_ * cv::Vec3d(onBoard.x, onBoard.y, 1))[2] > 0;
    return beforeCamera &&
           cv::Rect2f(0, 0, picture.width - 1, picture.height - 1).contains(toPicture(onBoard));
}

float BoardPose::squarePixels() const {
    const Corners at = corners();
    double around = 0;
    for (std::size_t i = 0; i < 4; ++i) {
        around += cv::norm(at[i] - at[(i + 1) % 4]);
    }
    return static_cast<float>(around / (4 * boardSquares));
}

float BoardPose::distanceTo(const BoardPose& other) const {
    const Corners own = corners();
    const Corners theirs = other.corners();
    double furthest = 0;
    for (std::size_t i = 0; i < 4; ++i) {
        furthest = std::max(furthest, cv::norm(own[i] - theirs[i]));
    }
    return static_cast<float>(furthest) / squarePixels();
}

}  // namespace bellwether
