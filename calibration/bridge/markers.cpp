#include "calibration/bridge/markers.h"

#include <map>
#include <opencv2/calib3d.hpp>
#include <opencv2/imgproc.hpp>
#include <vector>

#include "calibration/bridge/plan.h"

#if CV_VERSION_MINOR < 7
#define BELLWETHER_OLD_ARUCO
#include <opencv2/aruco.hpp>
#else
#include <opencv2/objdetect/aruco_detector.hpp>
#endif

namespace bellwether::bridge {
namespace {

using Points = std::vector<cv::Point2f>;

constexpr int cellsPerSide = 6;

Points cornersOfMarker(int id) {
    const cv::Point2f at = markerPlaces.at(id);
    return {at, at + cv::Point2f(markerSide, 0), at + cv::Point2f(markerSide, markerSide),
            at + cv::Point2f(0, markerSide)};
}

/// The corners of each of the mat's markers that shows, by id.
std::map<int, Points> detect(const cv::Mat& grey, double shrink) {
    cv::Mat small;
    cv::resize(grey, small, {}, 1 / shrink, 1 / shrink, cv::INTER_AREA);
    std::vector<Points> corners;
    std::vector<int> ids;
    const auto dictionary = cv::aruco::getPredefinedDictionary(cv::aruco::DICT_4X4_50);
#ifdef BELLWETHER_OLD_ARUCO
    cv::aruco::detectMarkers(small, dictionary, corners, ids);
#else
    cv::aruco::ArucoDetector(dictionary).detectMarkers(small, corners, ids);
#endif
    std::map<int, Points> found;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        for (cv::Point2f& corner : corners[index]) {
            corner = (corner + cv::Point2f(0.5F, 0.5F)) * shrink - cv::Point2f(0.5F, 0.5F);
        }
        const auto known = found.find(ids[index]);
        if (ids[index] < std::ssize(markerPlaces) &&
            (known == found.end() || cv::contourArea(known->second) < cv::contourArea(corners[index]))) {
            found[ids[index]] = corners[index];
        }
    }
    return found;
}

/// Moves a marker's corners to where the lines along its four edges cross. The banks lie far outside the
/// markers, so a corner that is off by one pixel would shift them by several.
Points sharpened(const cv::Mat& grey, int id, const Points& corners) {
    constexpr float scale = 4;
    constexpr int reach = 7;
    const Points square = cornersOfMarker(id);
    const MatPose own({}, cv::getPerspectiveTransform(square, corners), grey.size());
    const Grid grid = Grid::over(grown({square[0], square[2]}, 4), scale);
    cv::Mat1f plan;
    planOf(grey, own, grid).convertTo(plan, CV_32F);
    std::array<cv::Vec3f, 4> lines;
    for (std::size_t side = 0; side < 4; ++side) {
        const cv::Point2f along = (square[(side + 1) % 4] - square[side]) / markerSide;
        const cv::Point outward(cvRound(along.y), cvRound(-along.x));
        Points edge;
        for (int step = 3; step <= markerSide - 3; ++step) {
            const cv::Point at = grid.toPixel(square[side] + along * step);
            float weights = 1e-3F;
            float offset = 0;
            for (int out = -reach; out <= reach; ++out) {
                const float rise =
                    std::max(0.F, plan(at + outward * (out + 1)) - plan(at + outward * (out - 1)));
                weights += rise * rise;
                offset += rise * rise * out;
            }
            edge.push_back(grid.toMat(cv::Point2f(at) + cv::Point2f(outward) * (offset / weights)));
        }
        cv::Vec4f line;
        cv::fitLine(edge, line, cv::DIST_L1, 0, 0.01, 0.01);
        lines[side] = cv::Vec3f(line[2], line[3], 1).cross({line[0], line[1], 0});
    }
    Points better(4);
    for (std::size_t corner = 0; corner < 4; ++corner) {
        const cv::Vec3f crossing = lines[corner].cross(lines[(corner + 3) % 4]);
        const cv::Point2f at(crossing[0] / crossing[2], crossing[1] / crossing[2]);
        better[corner] = cv::norm(at - square[corner]) < 2.5 ? own.toPicture(at) : corners[corner];
    }
    return better;
}

std::optional<MatPose> poseFrom(const cv::Mat& grey, const std::map<int, Points>& markers) {
    Points onMat;
    Points inPicture;
    for (const auto& [id, corners] : markers) {
        std::ranges::copy(cornersOfMarker(id), std::back_inserter(onMat));
        std::ranges::copy(sharpened(grey, id, corners), std::back_inserter(inPicture));
    }
    const cv::Mat fitted = cv::findHomography(onMat, inPicture);
    if (fitted.empty()) {
        return std::nullopt;
    }
    const MatPose pose({}, fitted, grey.size());
    constexpr float mostWarp = 2.5;  // Millimetres. Markers further from their places are not on one mat.
    for (std::size_t index = 0; index < onMat.size(); ++index) {
        if (cv::norm(project(pose.homography().inv(), inPicture[index]) - onMat[index]) > mostWarp) {
            return std::nullopt;
        }
    }
    return areClockwise(pose.boardPose().corners()) ? std::optional(pose) : std::nullopt;
}

}  // namespace

std::optional<MatPose> findMat(const cv::Mat& picture) {
    cv::Mat grey;
    cv::cvtColor(picture, grey, cv::COLOR_BGR2GRAY);
    std::map<int, Points> markers;
    double lastShrink = 0;
    for (const double longSide : {720.0, 1400.0}) {
        const double shrink = std::max(1.0, std::max(grey.cols, grey.rows) / longSide);
        if (markers.size() < markerPlaces.size() && shrink != lastShrink &&
            std::min(grey.cols, grey.rows) >= 16 * shrink) {
            markers.merge(detect(grey, shrink));
        }
        lastShrink = shrink;
    }
    return markers.size() < 2 ? std::nullopt : poseFrom(grey, markers);
}

cv::Mat1b markerCells(int id) {
    cv::Mat cells;
    const auto dictionary = cv::aruco::getPredefinedDictionary(cv::aruco::DICT_4X4_50);
#ifdef BELLWETHER_OLD_ARUCO
    cv::aruco::drawMarker(dictionary, id, cellsPerSide, cells);
#else
    cv::aruco::generateImageMarker(dictionary, id, cellsPerSide, cells);
#endif
    return cells;
}

}  // namespace bellwether::bridge
