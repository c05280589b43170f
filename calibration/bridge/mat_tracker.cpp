#include "calibration/bridge/mat_tracker.h"

#include <algorithm>
#include <opencv2/calib3d.hpp>
#include <opencv2/features2d.hpp>
#include <opencv2/imgproc.hpp>
#include <opencv2/video/tracking.hpp>

#include "calibration/bridge/markers.h"

namespace bellwether::bridge {
namespace {

using Points = std::vector<cv::Point2f>;

const cv::Size window(15, 15);
constexpr int pyramidLevels = 2;
constexpr int fewestLandmarks = 6;
constexpr float stillWithin = 0.3F;  // Millimetres.

cv::Mat greyPlan(const cv::Mat& picture, const MatPose& pose, const Grid& grid) {
    cv::Mat grey;
    cv::cvtColor(planOf(picture, pose, grid), grey, cv::COLOR_BGR2GRAY);
    return grey;
}

/// Takes the light out, which optical flow would mistake for motion.
cv::Mat evenlyLit(const cv::Mat& grey) {
    cv::Mat around;
    cv::blur(grey, around, {21, 21});
    cv::Mat even;
    cv::divide(grey, around + 4, even, 110);
    return even;
}

/// Pieces come and go, so landmarks keep clear of where they stand.
cv::Mat1b lastingParts(const MatShape& shape, const Grid& grid) {
    cv::Mat1b lasting(grid.size, 0);
    lasting(grid.pixelsOf(grown(shape.area(), 3))) = 255;
    for (int field = 0; field < shape.fieldCount(); ++field) {
        const cv::Rect2f box = shape.field(field);
        const cv::Rect2f middle = grown({middleOf(box), cv::Size2f()}, spaceWidth / 2 - 3);
        lasting(grid.pixelsOf(shape.isBank(field) ? grown(box, -3) : middle)) = 0;
    }
    return lasting;
}

}  // namespace

MatTracker::MatTracker(const cv::Mat& picture, const MatPose& pose)
    : grid_(Grid::over(grown(pose.shape().area(), 12), 1)), grey_(greyPlan(picture, pose, grid_)) {
    const cv::Mat even = evenlyLit(grey_);
    cv::buildOpticalFlowPyramid(even, pyramid_, window, pyramidLevels);
    cv::goodFeaturesToTrack(even, landmarks_, 48, 0.01, 11, lastingParts(pose.shape(), grid_), 5);
    std::erase_if(landmarks_, [&](cv::Point2f at) { return !pose.shows(grid_.toMat(at)); });
}

std::vector<cv::Point2f> MatTracker::landmarks() const {
    Points onMat(landmarks_.size());
    std::ranges::transform(landmarks_, onMat.begin(), [&](cv::Point2f at) { return grid_.toMat(at); });
    return onMat;
}

std::optional<MatPose> MatTracker::follow(const cv::Mat& picture, const MatPose& last) const {
    if (landmarks_.size() < fewestLandmarks) {
        return last;  // There is nothing to hold on to, so the given corners have to do.
    }
    Points moved;
    std::vector<uchar> found;
    std::vector<float> errors;
    cv::calcOpticalFlowPyrLK(pyramid_, evenlyLit(greyPlan(picture, last, grid_)), landmarks_, moved, found,
                             errors, window, pyramidLevels,
                             {cv::TermCriteria::COUNT | cv::TermCriteria::EPS, 12, 0.03});
    Points from;
    Points to;
    int still = 0;
    int boldAndStill = 0;
    for (std::size_t index = 0; index < moved.size(); ++index) {
        constexpr float unlike = 22;  // Mean grey levels.
        if (found[index] != 0 && errors[index] < unlike) {
            from.push_back(grid_.toMat(landmarks_[index]));
            to.push_back(grid_.toMat(moved[index]));
            const bool stayed = cv::norm(to.back() - from.back()) < stillWithin;
            still += stayed ? 1 : 0;
            boldAndStill += stayed && index < moved.size() / 2 ? 1 : 0;  // The boldest come first.
        }
    }
    // An arm may leave no more than one marker free, which is enough to tell that the mat has not moved.
    constexpr int fewestBold = 3;
    const auto unmoved =
        still >= fewestLandmarks || boldAndStill >= fewestBold ? std::optional(last) : std::nullopt;
    if (from.size() < fewestLandmarks) {
        return unmoved;
    }
    if (still >= 0.6 * from.size()) {
        return last;
    }
    // Few landmarks cannot pin down a change of perspective, only a shift and a turn.
    cv::Mat agree;
    cv::Mat change = cv::estimateAffinePartial2D(from, to, agree, cv::RANSAC, 1);
    if (!change.empty()) {
        change.push_back(cv::Mat(cv::Matx13d(0, 0, 1)));
    }
    if (const double most = std::max(0.7 * landmarks_.size(), 2.0 * fewestLandmarks); from.size() >= most) {
        cv::Mat agreeFully;
        const cv::Mat full = cv::findHomography(from, to, cv::RANSAC, 0.8, agreeFully, 200);
        if (!full.empty() && cv::countNonZero(agreeFully) >= most) {
            change = full;
            agree = agreeFully;
        }
    }
    const int agreeing = change.empty() ? 0 : cv::countNonZero(agree);
    if (agreeing < std::max({1.0 * fewestLandmarks, 0.3 * landmarks_.size(), 1.5 * still})) {
        return unmoved;
    }
    const MatPose pose(last.shape(), last.homography() * cv::Matx33d(change), last.picture());
    constexpr float farthestStep = 45;
    return pose.distanceTo(last) < farthestStep ? std::optional(pose) : std::nullopt;
}

std::optional<MatPose> MatTracker::search(const cv::Mat& picture, const MatPose& last) const {
    if (last.shape().printed) {
        return findMat(picture);
    }
    const Grid wide = Grid::over(grown(last.shape().area(), 120), 1);
    const auto features = cv::ORB::create(800, 1.2F, 3, 12, 0, 2, cv::ORB::HARRIS_SCORE, 31, 10);
    std::array<std::vector<cv::KeyPoint>, 2> points;
    std::array<cv::Mat, 2> descriptions;
    features->detectAndCompute(grey_, cv::noArray(), points[0], descriptions[0]);
    features->detectAndCompute(greyPlan(picture, last, wide), cv::noArray(), points[1], descriptions[1]);
    if (points[0].empty() || points[1].empty()) {
        return std::nullopt;
    }
    std::vector<cv::DMatch> matches;
    cv::BFMatcher(cv::NORM_HAMMING, true).match(descriptions[0], descriptions[1], matches);
    Points from;
    Points to;
    for (const cv::DMatch& match : matches) {
        from.push_back(grid_.toMat(points[0][match.queryIdx].pt));
        to.push_back(wide.toMat(points[1][match.trainIdx].pt));
    }
    cv::Mat change = from.size() < fewestLandmarks ? cv::Mat() : cv::estimateAffinePartial2D(from, to);
    // A bridge looks much the same from its other end, and nobody turns one round by accident.
    if (change.empty() || change.at<double>(0, 0) < 0.3) {
        return std::nullopt;
    }
    change.push_back(cv::Mat(cv::Matx13d(0, 0, 1)));
    return follow(picture, {last.shape(), last.homography() * cv::Matx33d(change), last.picture()});
}

}  // namespace bellwether::bridge
