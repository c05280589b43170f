#include "calibration/bend_fit.h"

#include <algorithm>
#include <opencv2/calib3d.hpp>

namespace bellwether {
namespace {

constexpr std::size_t fewestForBend = 20;
/// In squares. A smaller misfit is noise, or a board that is not quite flat.
constexpr double harmlessMisfit = 0.015;
/// A hinge or a warped board leaves more of the misfit than this.
constexpr double mostMisfitLeft = 0.6;

/// The mean distance in pixels from the best grid, where no crossing counts for more than `limit`.
double misfitOf(const std::vector<Crossing>& crossings, const Bend& bend, double limit) {
    std::vector<cv::Point2f> sites;
    std::vector<cv::Point2f> seen;
    for (const Crossing& crossing : crossings) {
        sites.emplace_back(crossing.onBoard);
        seen.push_back(bend.straightened(crossing.inPicture));
    }
    const cv::Mat homography = cv::findHomography(sites, seen);
    if (homography.empty()) {
        return limit;
    }
    const BoardPose pose(cv::Matx33d(homography), bend);
    double sum = 0;
    for (const Crossing& crossing : crossings) {
        sum += std::min(limit, cv::norm(pose.toPicture(crossing.onBoard) - crossing.inPicture));
    }
    return sum / static_cast<double>(crossings.size());
}

}  // namespace

Bend bendOf(const std::vector<Crossing>& crossings, float squarePixels, cv::Size picture) {
    if (crossings.size() < fewestForBend) {
        return {};
    }
    const double limit = 0.2 * squarePixels;
    const double straightMisfit = misfitOf(crossings, {}, limit);
    if (straightMisfit < harmlessMisfit * squarePixels) {
        return {};
    }
    // In each step the picture's corners are drawn in by a further fiftieth.
    constexpr int steps = 35;
    const cv::Point2f centre = cv::Point2f(picture.width - 1, picture.height - 1) / 2;
    Bend best;
    double least = straightMisfit;
    for (int step = 1; step <= steps; ++step) {
        const Bend bend{centre, static_cast<float>(step) / 50 / centre.dot(centre)};
        const double misfit = misfitOf(crossings, bend, limit);
        if (misfit >= least) {
            break;
        }
        best = bend;
        least = misfit;
    }
    return least < mostMisfitLeft * straightMisfit ? best : Bend();
}

}  // namespace bellwether
