#include "vision/checkerboard/setup_check.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "referee/checkerboard_sighting.h"
#include "vision/checkerboard/table_grid.h"
#include "vision/reading/view_quality.h"

namespace bellwether {
namespace {

constexpr int scale = 24;
/// Pixels across a square, in its wider direction.
constexpr float smallestSquare = 17;
/// Glare has lifted a dark square this far towards the light ones.
constexpr float mostGlare = 0.6F;
/// Of an edge's contrast, what must be reached a sixteenth of a square either side of it.
constexpr float softestEdge = 0.5F;

/// How many pixels a step of one square takes at the board's middle, in the best and the worst direction.
cv::Vec2d stretchOf(const BoardPose& pose) {
    const cv::Point2f across = pose.toPicture({4.5F, 4}) - pose.toPicture({3.5F, 4});
    const cv::Point2f down = pose.toPicture({4, 4.5F}) - pose.toPicture({4, 3.5F});
    cv::Matx21d stretch;
    cv::SVD::compute(cv::Matx22d(across.x, down.x, across.y, down.y), stretch);
    return {stretch(0), stretch(1)};
}

template <typename Test>
std::vector<Cell> cellsWhere(const Test& test) {
    std::vector<Cell> cells;
    forEachSquare(boardWithMargin(0), [&](cv::Point square) {
        if (test(square)) {
            cells.push_back(GridCell{square.y, square.x});
        }
    });
    return cells;
}

/// The corners of a square, which a disc leaves free.
std::array<cv::Point2f, 4> cornersOf(cv::Point square) {
    const cv::Point2f middle = middleOf(square);
    constexpr float out = 0.39F;
    return {middle + cv::Point2f(-out, -out), middle + cv::Point2f(out, -out), middle + cv::Point2f(out, out),
            middle + cv::Point2f(-out, out)};
}

bool isGlaring(const TopView& view, const SquareColours& colours, cv::Point square) {
    const int darkParity = colours.firstCellDark() ? 0 : 1;
    const cv::Vec3f dark = colours.ofParity[darkParity];
    const cv::Vec3f span = colours.ofParity[1 - darkParity] - dark;
    const double enough = std::max(45., mostGlare * cv::norm(span, cv::NORM_INF));
    const auto isLifted = [&](cv::Point2f at) {
        const cv::Vec3f seen = view.picture.at<cv::Vec3b>(cv::Point(view.toPixel(at)));
        // The red of a red square has little room to rise.
        return std::ranges::all_of(std::array{0, 1, 2}, [&](int channel) {
            return seen[channel] - dark[channel] > std::min(enough, mostGlare * (255. - dark[channel]));
        });
    };
    return (square.x + square.y) % 2 == darkParity && std::ranges::all_of(cornersOf(square), isLifted);
}

/// The median over the edges between squares of the contrast just beside the edge, over that further off.
float sharpnessOf(const TopView& view) {
    std::vector<float> shares;
    forEachSquare({1, 1, boardSquares - 1, boardSquares - 1}, [&](cv::Point site) {
        for (const cv::Point across : {cv::Point(1, 0), cv::Point(0, 1)}) {
            const cv::Point onEdge = view.pixelsOf(site).tl() + cv::Point(across.y, across.x) * (scale / 5);
            const auto contrast = [&](int reach) {
                return cv::norm(cv::Vec3f(view.picture.at<cv::Vec3b>(onEdge + across * reach)) -
                                cv::Vec3f(view.picture.at<cv::Vec3b>(onEdge - across * (reach + 1))));
            };
            shares.push_back(static_cast<float>(contrast(1) / (contrast(scale / 4) + 1)));
        }
    });
    const auto middle = shares.begin() + std::ssize(shares) / 2;
    std::ranges::nth_element(shares, middle);
    return *middle;
}

}  // namespace

std::vector<SetupAdvice> checkSetup(const cv::Mat& picture, const BoardPose& pose) {
    const TopView view = rectify(picture, pose, boardWithMargin(0), scale, Sampling::quick);
    const SquareColours colours = squareColoursOf(view);
    const cv::Vec2d stretch = stretchOf(pose);
    const auto isCutOff = [&](cv::Point square) {
        return !std::ranges::all_of(cornersOf(square),
                                    [&](cv::Point2f at) { return pose.shows(at, picture.size()); });
    };
    return adviceOn(
        {.cutOff = cellsWhere(isCutOff),
         .glaring = cellsWhere([&](cv::Point square) { return isGlaring(view, colours, square); }),
         .brightest = static_cast<float>(std::max(cv::norm(colours.ofParity[0], cv::NORM_INF),
                                                  cv::norm(colours.ofParity[1], cv::NORM_INF))),
         .foreshortening = static_cast<float>(stretch[1] / stretch[0]),
         .tooSmall = stretch[0] < smallestSquare,
         .blurred = sharpnessOf(view) < softestEdge});
}

}  // namespace bellwether
