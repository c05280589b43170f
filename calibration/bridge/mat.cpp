#include "calibration/bridge/mat.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include <opencv2/imgproc.hpp>

namespace bellwether::bridge {
namespace {

/// A plane's two axes and its origin, as a camera sees them, up to one scale.
struct Axes {
    cv::Vec3d x;
    cv::Vec3d y;
    cv::Vec3d origin;
};

/// Chooses the focal length that makes the axes square, and equally long if `evenScale`. Seen from straight
/// above any length does that, so the usual one of webcams and phones gets a small say.
Axes axesOf(const cv::Matx33d& planeToPicture, cv::Size picture, bool evenScale) {
    const double usualFocal = 0.9 * std::max(picture.width, picture.height);
    const double skewNoise = evenScale ? 0.004 : 0.015;
    constexpr double focalSpread = 0.4;
    Axes best;
    double leastError = std::numeric_limits<double>::infinity();
    for (int step = -60; step <= 75; ++step) {
        const double stretch = step * 0.02;
        const double focal = usualFocal * std::exp(stretch);
        const cv::Matx33d toRays(1, 0, -picture.width / 2.0, 0, 1, -picture.height / 2.0, 0, 0, focal);
        const cv::Matx33d rays = toRays * planeToPicture;
        const Axes axes{cv::Vec3d(rays.col(0).val), cv::Vec3d(rays.col(1).val), cv::Vec3d(rays.col(2).val)};
        const double skew = axes.x.dot(axes.y) / (cv::norm(axes.x) * cv::norm(axes.y));
        const double uneven = evenScale ? std::log(cv::norm(axes.x) / cv::norm(axes.y)) : 0;
        const double error = (skew * skew + uneven * uneven) / (skewNoise * skewNoise) +
                             stretch * stretch / (focalSpread * focalSpread);
        if (error < leastError) {
            leastError = error;
            best = axes;
        }
    }
    return best;
}

cv::Matx33d mapping(cv::Rect2f box, const Corners& corners) {
    return cv::getPerspectiveTransform(cornersOf(box).data(), corners.data());
}

}  // namespace

cv::Rect2f MatShape::field(int number) const {
    if (isBank(number)) {
        return {number == 0 ? 0 : area().width - bankWidth, 0, bankWidth, depth};
    }
    // Nobody says how broad a home-made bridge is, so it gets the benefit of the doubt.
    const float breadth = printed ? printedBridgeDepth : std::min(depth, std::max(depth / 2, 2 * spaceWidth));
    return {bankWidth + (number - 1) * spaceWidth, (depth - breadth) / 2, spaceWidth, breadth};
}

std::optional<int> MatShape::fieldAt(cv::Point2f at, float slack) const {
    for (const float reach : {0.F, slack}) {
        for (int number = 0; number < fieldCount(); ++number) {
            if (grown(field(number), reach).contains(at)) {
                return number;
            }
        }
    }
    return std::nullopt;
}

cv::Rect2f MatShape::toBoard(cv::Rect2f onMat) const {
    const float across = boardSquares / area().width;
    const float down = boardSquares / depth;
    return {onMat.x * across, onMat.y * down, onMat.width * across, onMat.height * down};
}

MatPose::MatPose(const MatShape& shape, const cv::Matx33d& matToPicture, cv::Size picture)
    : shape_(shape), matToPicture_(matToPicture * (1 / matToPicture(2, 2))), picture_(picture) {
    const Axes axes = axesOf(matToPicture_, picture, true);
    const cv::Vec3d normal =
        cv::normalize(axes.x.cross(axes.y)) * std::sqrt(cv::norm(axes.x) * cv::norm(axes.y));
    const cv::Matx33d toCamera(axes.x[0], axes.y[0], normal[0], axes.x[1], axes.y[1], normal[1], axes.x[2],
                               axes.y[2], normal[2]);
    const cv::Vec3d eye = toCamera.inv() * -axes.origin;
    underEye_ = cv::Point2d(eye[0], eye[1]);
    constexpr double lowestEye = 60;
    eyeHeight_ = static_cast<float>(std::max(std::abs(eye[2]), lowestEye));
}

MatPose MatPose::fromCorners(const Corners& corners, int spaces, cv::Size picture) {
    const Axes axes = axesOf(mapping({0, 0, 1, 1}, corners), picture, false);
    auto proportion = static_cast<float>(cv::norm(axes.y) / cv::norm(axes.x));
    Corners ordered = corners;
    if (proportion > 1) {
        std::ranges::rotate(ordered, ordered.begin() + 1);
        proportion = 1 / proportion;
    }
    MatShape shape{spaces, printedDepth, false};
    constexpr float shallowest = 20;
    shape.depth = std::max(shape.area().width * proportion, shallowest);
    return {shape, mapping(shape.area(), ordered), picture};
}

bool MatPose::shows(cv::Point2f onMat) const {
    return (matToPicture_ * cv::Vec3d(onMat.x, onMat.y, 1))[2] > 0 &&
           cv::Rect2f(0, 0, picture_.width - 1, picture_.height - 1).contains(toPicture(onMat));
}

BoardPose MatPose::boardPose() const {
    const cv::Rect2f area = shape_.area();
    return BoardPose(matToPicture_ *
                     cv::Matx33d(area.width / boardSquares, 0, 0, 0, area.height / boardSquares, 0, 0, 0, 1));
}

float MatPose::resolutionAt(cv::Point2f onMat) const {
    const cv::Point2f at = toPicture(onMat);
    const cv::Point2f across = toPicture(onMat + cv::Point2f(1, 0)) - at;
    const cv::Point2f down = toPicture(onMat + cv::Point2f(0, 1)) - at;
    return static_cast<float>(std::sqrt(std::abs(across.cross(down))));
}

float MatPose::distanceTo(const MatPose& other) const {
    const cv::Matx33d toOther = other.matToPicture_.inv() * matToPicture_;
    float farthest = 0;
    for (const cv::Point2f corner : cornersOf(shape_.area())) {
        farthest = std::max(farthest, static_cast<float>(cv::norm(project(toOther, corner) - corner)));
    }
    return farthest;
}

}  // namespace bellwether::bridge
