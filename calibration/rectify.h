#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

#include "calibration/board_pose.h"

namespace bellwether {

/// A picture of the board as if from straight above. What the camera does not see is black.
struct TopView {
    cv::Mat picture;   ///< 8-bit BGR.
    cv::Rect squares;  ///< What it shows, in board coordinates; it may reach beyond the board.
    int squarePixels = 0;

    [[nodiscard]] cv::Point2f toPixel(cv::Point2f onBoard) const {
        return (onBoard - cv::Point2f(squares.tl())) * squarePixels - cv::Point2f(0.5F, 0.5F);
    }
    [[nodiscard]] cv::Rect pixelsOf(cv::Point square) const {
        return {(square - squares.tl()) * squarePixels, cv::Size(squarePixels, squarePixels)};
    }
    /// Shares the pixels.
    [[nodiscard]] TopView part(cv::Rect area) const {
        return {picture(cv::Rect(pixelsOf(area.tl()).tl(), area.size() * squarePixels)), area, squarePixels};
    }
};

/// The board with `margin` squares of table all round.
[[nodiscard]] inline cv::Rect boardWithMargin(int margin) {
    return {-margin, -margin, boardSquares + 2 * margin, boardSquares + 2 * margin};
}

enum class Sampling {
    quick,    ///< Skips pixels of a large picture.
    careful,  ///< Averages them, which takes out noise and shimmer.
};

/// A picture of `size` whose pixel (x, y) is taken from `toPicture` of it, bent. `surplus` is how many of the
/// source's pixels lie along one of the result's; they are averaged if it is well above 1.
[[nodiscard]] cv::Mat resample(const cv::Mat& picture, const cv::Matx33d& toPicture, cv::Size size,
                               float surplus, const Bend& bend = {});

[[nodiscard]] TopView rectify(const cv::Mat& picture, const BoardPose& pose, cv::Rect squares,
                              int squarePixels, Sampling sampling);

/// Makes quick views of a board that lies still, and works out only once where their pixels come from.
class StillRectifier {
public:
    StillRectifier(const BoardPose& pose, cv::Rect squares, int squarePixels);

    [[nodiscard]] TopView viewOf(const cv::Mat& picture) const;

private:
    cv::Rect squares_;
    int squarePixels_;
    std::array<cv::Mat, 2> places_;  ///< Whole pixels, and fractions.
};

/// The typical colour of each kind of square: first those like row 0, column 0, then the others.
struct SquareColours {
    std::array<cv::Vec3f, 2> ofParity;

    [[nodiscard]] bool firstCellDark() const;
};

/// Sampled near the squares' corners, which discs leave free. The view must hold the whole board.
[[nodiscard]] SquareColours squareColoursOf(const TopView& view);

/// The median of each channel. `colours` must not be empty.
[[nodiscard]] cv::Vec3f medianColour(std::vector<cv::Vec3f> colours);

}  // namespace bellwether
