#pragma once

#include <optional>
#include <vector>

#include "calibration/board_finder.h"
#include "calibration/rectify.h"

namespace bellwether {

/// The crossings at which four squares of the board meet.
inline const cv::Rect innerSites(1, 1, boardSquares - 1, boardSquares - 1);

/// The squares in which a grid really is checkered.
struct CheckeredArea {
    cv::Rect squares;
    float clarity = 0;      ///< 1 if every edge between them shows, about 0 on a plain table.
    bool cutOff = false;    ///< It runs into the picture's edge.
    bool inFields = false;  ///< As in its Contrast.
};

/// How the two kinds of square differ.
struct Contrast {
    cv::Vec3f levels;  ///< The logarithm of the squares like row 0, column 0, less that of the others.
    /// It shows in round fields that are printed on one ground, and not at the squares' corners.
    bool inFields = false;
};

/// A top view reduced to one number a pixel: how much it looks like one colour of square or like the other.
class CheckerPattern {
public:
    /// A top view of this many pixels a square is enough.
    static constexpr int squarePixels = 12;

    /// `contrast` is what contrastIn gave for this board, now or earlier.
    CheckerPattern(const TopView& view, const Contrast& contrast);

    /// Measured round the crossings `sites`.
    [[nodiscard]] static Contrast contrastIn(const TopView& view, cv::Rect sites);

    /// The inner crossings of the 8x8 board that show within `reach` squares of their places.
    [[nodiscard]] std::vector<Crossing> crossings(const BoardPose& pose, float reach) const;

    /// Where the board ends. It starts from the best 8x8 window, then adds or drops whole rows.
    [[nodiscard]] CheckeredArea area(const BoardPose& pose, cv::Size picture) const;

private:
    /// The means of four boxes that meet at a pixel's top left corner, in reading order,
    /// signed so that the first and the last are the higher ones at a true crossing of `site`.
    [[nodiscard]] cv::Vec4f quadrants(cv::Point site, cv::Point offset) const;

    cv::Rect squares_;
    int scale_;
    bool inFields_;
    cv::Mat1f sums_;  ///< The integral picture, in units of the board's contrast.
};

/// The pose that most of the crossings agree on; those that do not are removed.
[[nodiscard]] std::optional<BoardPose> poseThrough(std::vector<Crossing>& crossings, float squarePixels,
                                                   const Bend& bend);

}  // namespace bellwether
