#pragma once

#include <array>
#include <opencv2/core/types.hpp>

#include "calibration/bend.h"

namespace bellwether {

/// The outer corners of the playing area in picture pixels, clockwise as the picture shows them.
using Corners = std::array<cv::Point2f, 4>;

inline constexpr int boardSquares = 8;

/// Where an 8x8 board lies in a picture. Board coordinates count squares from the first corner: x towards
/// the second corner and y towards the fourth, so the middle of row r, column c is (c + 0.5, r + 0.5).
class BoardPose {
public:
    explicit BoardPose(const Corners& corners);
    explicit BoardPose(const cv::Matx33d& boardToPicture, const Bend& bend = {});

    [[nodiscard]] cv::Point2f toPicture(cv::Point2f onBoard) const;
    [[nodiscard]] Corners corners() const;
    /// To the picture as a perfect lens would show it.
    [[nodiscard]] const cv::Matx33d& homography() const { return boardToPicture_; }
    [[nodiscard]] const Bend& bend() const { return bend_; }

    /// The same board, with the corner `quarters` places further on as its first.
    [[nodiscard]] BoardPose turned(int quarters) const;
    /// The same board, with its corners in the order that lies nearest to `other`.
    [[nodiscard]] BoardPose turnedLike(const BoardPose& other) const;
    /// The same grid, with its first corner at `origin`.
    [[nodiscard]] BoardPose shifted(cv::Point origin) const;
    /// The same board in the picture enlarged by `factor`.
    [[nodiscard]] BoardPose enlarged(double factor) const;
    /// Whether a point of the table falls inside a picture of that size.
    [[nodiscard]] bool shows(cv::Point2f onBoard, cv::Size picture) const;
    /// The mean side of a square, in pixels.
    [[nodiscard]] float squarePixels() const;
    /// How far the corner that moved most lies from its place in `other`, in squares.
    [[nodiscard]] float distanceTo(const BoardPose& other) const;

private:
    cv::Matx33d boardToPicture_;
    Bend bend_;
};

[[nodiscard]] cv::Point2f project(const cv::Matx33d& homography, cv::Point2f point);

/// From the pixels of a picture to those of the same picture enlarged by `factor`.
[[nodiscard]] cv::Matx33d enlargement(double factor);

/// Whether the corners go clockwise round a convex area.
[[nodiscard]] bool areClockwise(const Corners& corners);

}  // namespace bellwether
