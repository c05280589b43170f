#pragma once

#include <algorithm>
#include <array>
#include <opencv2/core/types.hpp>

#include "calibration/board_tracker.h"
#include "vision/checkerboard/reader_format.h"
#include "vision/reading/regions.h"

namespace bellwether {

/// The part of the table that is watched, in board coordinates: the board and the place beside it.
inline const cv::Rect watchedSquares = boardWithMargin(BoardTracker::margin);

[[nodiscard]] inline bool isOnBoard(cv::Point square) {
    return boardWithMargin(0).contains(square);
}

[[nodiscard]] inline cv::Point2f middleOf(cv::Point square) {
    return {square.x + 0.5F, square.y + 0.5F};
}

[[nodiscard]] inline cv::Point squareAt(cv::Point2f place) {
    return {cvFloor(place.x), cvFloor(place.y)};
}

/// The patches of some squares, in a picture of all watched patches.
[[nodiscard]] inline cv::Rect patchesOf(cv::Rect squares) {
    return {(squares.tl() - watchedSquares.tl()) * reader::patchesPerSquare,
            squares.size() * reader::patchesPerSquare};
}

[[nodiscard]] inline cv::Rect patchesOf(cv::Point square) {
    return patchesOf(cv::Rect(square, cv::Size(1, 1)));
}

template <typename Action>
void forEachSquare(cv::Rect squares, const Action& action) {
    for (int y = squares.y; y < squares.br().y; ++y) {
        for (int x = squares.x; x < squares.br().x; ++x) {
            action(cv::Point(x, y));
        }
    }
}

/// A value for each watched square.
template <typename Value>
class TableGrid {
public:
    Value& operator[](cv::Point square) { return values_.at(indexOf(square)); }
    const Value& operator[](cv::Point square) const { return values_.at(indexOf(square)); }

private:
    static constexpr int side = boardSquares + 2 * BoardTracker::margin;

    static int indexOf(cv::Point square) {
        return (square.y + BoardTracker::margin) * side + square.x + BoardTracker::margin;
    }

    std::array<Value, side * side> values_{};
};

}  // namespace bellwether
