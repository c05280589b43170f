#include "calibration/board_tracker.h"

#include <algorithm>
#include <opencv2/core.hpp>

namespace bellwether {
namespace {

/// In squares. Less than this is noise, and following it would make a still picture tremble.
constexpr float smallestMovement = 0.03F;
/// The same while the board is on the move, when lagging behind it would make the picture jump instead.
constexpr float smallestDrift = 0.008F;
constexpr int framesToSettle = 6;
/// A fit that had to go further than this is measured again from where it ended.
constexpr float roughFit = 0.12F;
constexpr int searchesBeforeAnySize = 25;
constexpr float trackingReach = 0.42F;

TopView quickView(const cv::Mat& picture, const BoardPose& pose, int margin = BoardTracker::margin) {
    return rectify(picture, pose, boardWithMargin(margin), CheckerPattern::squarePixels, Sampling::quick);
}

/// The crossings of a board that lies still are off by its bend and by noise, but not all in one way.
bool confirm(const std::vector<Crossing>& crossings, const BoardPose& pose, float within) {
    const float square = pose.squarePixels();
    const auto inPlace = std::ranges::count_if(crossings, [&](const Crossing& crossing) {
        return cv::norm(crossing.inPicture - pose.toPicture(crossing.onBoard)) < within * square;
    });
    return inPlace >= 8 && inPlace >= std::ssize(crossings) * 2 / 3;
}

/// A board that moves changes every one of its rows. A hand or the noise does not.
bool mostlyAlike(const cv::Mat& board, const cv::Mat& before) {
    constexpr int side = CheckerPattern::squarePixels;
    constexpr double meanNoise = 2;
    int alike = 0;
    for (int line = 0; line < boardSquares && !before.empty(); ++line) {
        const cv::Rect row(0, line * side, board.cols, side);
        alike += cv::norm(board(row), before(row), cv::NORM_L1) < meanNoise * 3 * row.area() ? 1 : 0;
    }
    return alike >= boardSquares / 2;
}

/// A least-squares fit for crossings that are nearly in place, which is far cheaper than a robust one.
BoardPose nudgedOnto(const std::vector<Crossing>& crossings, const BoardPose& pose) {
    using Terms = cv::Vec<double, 8>;
    const cv::Matx33d fromMiddle(1, 0, 4, 0, 1, 4, 0, 0, 1);
    const cv::Matx33d toMiddle = (pose.homography() * fromMiddle).inv();
    // The slight pull towards no change holds the corners where an arm hides their crossings.
    cv::Matx<double, 8, 8> normal = cv::Matx<double, 8, 8>::eye() * 0.5;
    Terms sums;
    for (const Crossing& crossing : crossings) {
        const cv::Point2d site(crossing.onBoard - cv::Point(4, 4));
        const cv::Point2d off =
            cv::Point2d(project(toMiddle, pose.bend().straightened(crossing.inPicture))) - site;
        const double weight = 1 / (1 + off.dot(off) / (0.06 * 0.06));
        const auto [x, y] = site;
        const Terms across(x, y, 1, 0, 0, 0, -x * x, -x * y);
        const Terms down(0, 0, 0, x, y, 1, -x * y, -y * y);
        normal += (across * across.t() + down * down.t()) * weight;
        sums += (across * off.x + down * off.y) * weight;
    }
    const Terms step = normal.solve(sums, cv::DECOMP_CHOLESKY);
    const cv::Matx33d nudge(1 + step[0], step[1], step[2], step[3], 1 + step[4], step[5], step[6], step[7],
                            1);
    return BoardPose(pose.homography() * fromMiddle * nudge * fromMiddle.inv(), pose.bend());
}

/// Measured where the crossings are: beyond them, a fit to the part that an arm leaves free says little.
float movementAt(const std::vector<Crossing>& crossings, const BoardPose& from, const BoardPose& to) {
    double sum = 0;
    for (const Crossing& crossing : crossings) {
        sum += cv::norm(to.toPicture(crossing.onBoard) - from.toPicture(crossing.onBoard));
    }
    return static_cast<float>(sum / crossings.size()) / from.squarePixels();
}

}  // namespace

BoardTracker::BoardTracker(const std::optional<Corners>& marked) : marked_(marked.has_value()) {
    if (marked) {
        pose_.emplace(*marked);
    }
}

std::optional<BoardTracker::Followed> BoardTracker::follow(const cv::Mat& picture,
                                                           std::chrono::duration<double> time, bool photo) {
    std::optional<Followed> followed;
    if (pose_ && pictureSize_.empty()) {
        // The user's word stands even where the squares are too faint to follow.
        const Followed given = adopt(picture, *pose_);
        followed = followFrom(picture, given.pose, false).value_or(given);
    } else if (pose_) {
        followed = followFrom(picture, *pose_, photo || !inView_);
    }
    pictureSize_ = picture.size();
    if (!followed && (photo || inView_ || time >= nextSearch_)) {
        followed = search(picture, photo);
        ++failedSearches_;
        nextSearch_ = time + std::chrono::duration<double>(std::min(0.1 * failedSearches_, pose_ ? 0.3 : 1.));
    }
    inView_ = followed.has_value();
    if (followed) {
        followed->movement = pose_ ? followed->pose.distanceTo(*pose_) : 0;
        pose_ = followed->pose;
        relativeSquare_ = pose_->squarePixels() / picture.cols;
        failedSearches_ = 0;
        lastSearch_ = {};
    }
    return followed;
}

std::optional<BoardTracker::Followed> BoardTracker::followFrom(const cv::Mat& picture, const BoardPose& last,
                                                               bool checkEdges) {
    constexpr int mostRounds = 3;
    const bool drifting = framesLeftToSettle_ > 0;
    BoardPose pose = last;
    std::vector<Crossing> crossings;
    bool moved = false;
    // A board that lay still most likely still does, and then one view serves for everything.
    std::optional<TopView> unmoved;
    if (!drifting) {
        if (!whileStill_) {
            measured_.release();
            whileStill_.emplace(pose, boardWithMargin(margin), CheckerPattern::squarePixels);
        }
        unmoved = whileStill_->viewOf(picture);
        const cv::Mat board = unmoved->part(boardWithMargin(0)).picture;
        if (!checkEdges && mostlyAlike(board, measured_)) {
            return Followed{pose, std::move(*unmoved)};
        }
        measured_ = board;
    }
    for (int round = 0; round < mostRounds; ++round) {
        const CheckerPattern pattern(
            unmoved ? unmoved->part(boardWithMargin(0)) : quickView(picture, pose, 0), contrast_);
        crossings = pattern.crossings(pose, 1.F / CheckerPattern::squarePixels);
        if (!drifting && confirm(crossings, pose, 0.035F)) {
            break;
        }
        const bool inPlace = confirm(crossings, pose, 0.085F) && crossings.size() >= 24;
        if (!inPlace) {
            crossings = pattern.crossings(pose, trackingReach);
        }
        const auto better = inPlace ? std::optional(nudgedOnto(crossings, pose))
                                    : poseThrough(crossings, pose.squarePixels(), pose.bend());
        if (!better) {
            return std::nullopt;
        }
        const float movement = movementAt(crossings, pose, *better);
        if (movement > (drifting ? smallestDrift : smallestMovement)) {
            pose = *better;
            moved = true;
            unmoved.reset();
            whileStill_.reset();
        }
        if (movement < roughFit) {
            break;
        }
        checkEdges = true;
    }
    framesLeftToSettle_ = moved ? framesToSettle : std::max(framesLeftToSettle_ - 1, 0);

    TopView view = unmoved ? std::move(*unmoved) : quickView(picture, pose);
    // A board that jumped by whole squares fits as well as before; only its edges give it away.
    if (checkEdges && !marked_) {
        const cv::Rect area = CheckerPattern(view, contrast_).area(pose, picture.size()).squares;
        if ((area & boardWithMargin(0)) != area) {
            return std::nullopt;
        }
    }
    // The colours follow a change of lamp, unless an arm is most of what was measured.
    if (crossings.size() > 36) {
        contrast_ = CheckerPattern::contrastIn(view, innerSites);
    }
    return Followed{pose, std::move(view)};
}

std::optional<BoardTracker::Followed> BoardTracker::search(const cv::Mat& picture, bool photo) {
    lastSearch_ = pose_ && !photo ? findBoardOneWay(picture, failedSearches_) : findBoard(picture);
    if (!lastSearch_.pose) {
        return std::nullopt;
    }
    if (!pose_) {
        return adopt(picture, *lastSearch_.pose);
    }
    // While arms hide the board, the weave of a cloth may pass for a far smaller one.
    if (!photo && failedSearches_ < searchesBeforeAnySize &&
        lastSearch_.pose->squarePixels() / picture.cols < 0.6F * relativeSquare_) {
        lastSearch_ = {};
        return std::nullopt;
    }
    // A quarter turn swaps the colours, so only two of the four orders can be the old one.
    const BoardPose nearest = lastSearch_.pose->turnedLike(*pose_);
    if (CheckerPattern::contrastIn(quickView(picture, nearest), innerSites).levels.dot(contrast_.levels) >=
        0) {
        return adopt(picture, nearest);
    }
    const auto distance = [this](const BoardPose& pose) { return pose.distanceTo(*pose_); };
    return adopt(picture, std::ranges::min({nearest.turned(1), nearest.turned(-1)}, {}, distance));
}

BoardTracker::Followed BoardTracker::adopt(const cv::Mat& picture, const BoardPose& pose) {
    whileStill_.reset();
    Followed followed{pose, quickView(picture, pose)};
    contrast_ = CheckerPattern::contrastIn(followed.view, innerSites);
    return followed;
}

}  // namespace bellwether
