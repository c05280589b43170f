#include "vision/checkerboard/bare_squares.h"

#include <algorithm>

#include "vision/checkerboard/settings.h"

namespace bellwether {
namespace {

constexpr int squarePixels = static_cast<int>(CloseUp::squarePixels);

}  // namespace

void BareSquares::note(cv::Point square, float odds, const BoardPicture& board) {
    // Once it is plainly empty the look stays, or a disc that cannot be seen might become part of it.
    constexpr float emptierBy = 1;
    Look& look = looks_[square];
    if (look.odds > -watcherSettings.doubtfulOdds && odds < look.odds - emptierBy) {
        const cv::Rect around(square - cv::Point(1, 1), cv::Size(3, 3));
        look = {rectify(board.picture, board.pose, around, squarePixels, Sampling::careful).picture,
                board.colours, odds};
    }
}

cv::Point2f BareSquares::onPixelGrid(cv::Point2f foot) {
    return cv::Point2f(cvFloor(foot.x * squarePixels), cvFloor(foot.y * squarePixels)) / squarePixels;
}

std::optional<CloseUp> BareSquares::closeUpAt(const CloseUpPlace& place) const {
    const cv::Point square(cvFloor(place.foot.x), cvFloor(place.foot.y));
    const Look& look = looks_[square];
    if (look.picture.empty()) {
        return std::nullopt;
    }
    const BoardPose fromAbove(cv::Matx33d(squarePixels, 0, (1 - square.x) * squarePixels - 0.5, 0,
                                          squarePixels, (1 - square.y) * squarePixels - 0.5, 0, 0, 1));
    return closeUpOf(look.picture, fromAbove, look.colours, place);
}

}  // namespace bellwether
