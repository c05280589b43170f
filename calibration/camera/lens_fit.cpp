#include "calibration/camera/lens_fit.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <opencv2/calib3d.hpp>

namespace bellwether {
namespace {

/// Parallel planes all say the same about the focal length, however many there are.
constexpr double leastTiltBetweenViews = 10 * std::numbers::pi / 180;
/// The standard deviation of the focal length, as a part of it.
constexpr double mostFocalDoubt = 0.02;
/// Errors, as parts of the picture's longer side: never a misfit below the first, never a lens above the
/// second.
constexpr double harmlessError = 0.0008;
constexpr double worstError = 0.003;

struct Solution {
    Lens lens;
    double rms = 0;
    double focalDoubt = 0;
    double k3Doubt = 0;
    std::vector<double> viewErrors;
    std::vector<cv::Vec3d> normals;
};

Solution solveWith(int flags, const std::vector<PatternView>& views, const std::vector<std::size_t>& chosen,
                   cv::Size picture) {
    std::vector<std::vector<cv::Point3f>> onPattern;
    std::vector<std::vector<cv::Point2f>> inPicture;
    for (const std::size_t index : chosen) {
        onPattern.emplace_back();
        inPicture.emplace_back();
        for (const Crossing& crossing : views[index]) {
            onPattern.back().emplace_back(crossing.onBoard.x, crossing.onBoard.y, 0);
            inPicture.back().push_back(crossing.inPicture);
        }
    }
    Solution solution;
    cv::Mat_<double> matrix;
    cv::Mat_<double> distortion;
    cv::Mat_<double> deviations;
    std::vector<cv::Mat> turns;
    std::vector<cv::Mat> shifts;
    solution.rms = cv::calibrateCamera(onPattern, inPicture, picture, matrix, distortion, turns, shifts,
                                       deviations, cv::noArray(), solution.viewErrors, flags);
    solution.lens = {matrix(0, 0), matrix(1, 1), matrix(0, 2), matrix(1, 2), {}};
    std::copy_n(distortion.begin(), solution.lens.distortion.size(), solution.lens.distortion.begin());
    solution.focalDoubt = std::max(deviations(0) / matrix(0, 0), deviations(1) / matrix(1, 1));
    constexpr int k3Index = 8;
    solution.k3Doubt = deviations(k3Index);
    for (const cv::Mat& turn : turns) {
        cv::Matx33d rotation;
        cv::Rodrigues(turn, rotation);
        solution.normals.emplace_back(rotation(0, 2), rotation(1, 2), rotation(2, 2));
    }
    return solution;
}

/// Whether rays that lie further out are seen further out, as far as the middle of each edge.
bool reachesEdges(const Lens& lens, cv::Size picture) {
    const double edge = std::max(std::max(lens.cx, picture.width - lens.cx) / lens.fx,
                                 std::max(lens.cy, picture.height - lens.cy) / lens.fy);
    const auto [k1, k2, p1, p2, k3] = lens.distortion;
    double last = 0;
    for (int step = 1; step <= 300 && last < edge; ++step) {
        const double ray = step * edge / 100;
        const double square = ray * ray;
        const double seen = ray * (1 + square * (k1 + square * (k2 + square * k3)));
        if (seen <= last) {
            return false;
        }
        last = seen;
    }
    return last >= edge;
}

/// A free k3 gains nothing on ordinary lenses, and runs wild where the pattern never was. An action camera
/// needs it.
Solution solve(const std::vector<PatternView>& views, const std::vector<std::size_t>& chosen,
               cv::Size picture) {
    constexpr double mostErrorLeft = 0.95;
    constexpr double leastDeviations = 5;
    const Solution plain = solveWith(cv::CALIB_FIX_K3, views, chosen, picture);
    const Solution rich = solveWith(0, views, chosen, picture);
    const bool supported = rich.rms < mostErrorLeft * plain.rms &&
                           std::abs(rich.lens.distortion.back()) > leastDeviations * rich.k3Doubt &&
                           reachesEdges(rich.lens, picture);
    return supported ? rich : plain;
}

double widestTilt(const std::vector<cv::Vec3d>& normals) {
    double leastCosine = 1;
    for (const cv::Vec3d& one : normals) {
        for (const cv::Vec3d& other : normals) {
            leastCosine = std::min(leastCosine, std::abs(one.dot(other)));
        }
    }
    return std::acos(leastCosine);
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

}  // namespace

std::variant<LensFit, LensRefusal> fitLens(const std::vector<PatternView>& views, cv::Size picture) {
    if (views.size() < fewestLensViews) {
        return LensRefusal::tooFewViews;
    }
    const double side = std::max(picture.width, picture.height);
    std::vector<std::size_t> chosen(views.size());
    std::iota(chosen.begin(), chosen.end(), 0);
    std::vector<std::size_t> misfits;
    Solution solution;
    try {
        solution = solve(views, chosen, picture);
        while (chosen.size() > fewestLensViews) {
            const auto worst = std::ranges::max_element(solution.viewErrors);
            if (*worst <= std::max(3 * median(solution.viewErrors), harmlessError * side)) {
                break;
            }
            const auto misfit = chosen.begin() + (worst - solution.viewErrors.begin());
            misfits.push_back(*misfit);
            chosen.erase(misfit);
            solution = solve(views, chosen, picture);
        }
    } catch (const cv::Exception&) {
        return LensRefusal::focalLengthOpen;  // OpenCV throws where the equations are degenerate.
    }
    if (solution.rms > worstError * side) {
        return LensRefusal::inconsistent;
    }
    const Lens& lens = solution.lens;
    // Written so that values that are not numbers fail too.
    const bool settled = solution.focalDoubt >= 0 && solution.focalDoubt <= mostFocalDoubt &&
                         widestTilt(solution.normals) >= leastTiltBetweenViews &&
                         cv::Rect2d({}, cv::Size2d(picture)).contains(cv::Point2d(lens.cx, lens.cy));
    if (!settled) {
        return LensRefusal::focalLengthOpen;
    }
    return LensFit{lens, solution.rms, misfits};
}

}  // namespace bellwether
