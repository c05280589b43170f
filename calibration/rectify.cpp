#include "calibration/rectify.h"

#include <algorithm>

#include <opencv2/imgproc.hpp>

namespace bellwether {

namespace {

/// The part of the picture that a view of `size` shows, with a little to spare.
cv::Rect partShown(cv::Size picture, const cv::Matx33d& toPicture, cv::Size size, int spare) {
    const cv::Rect whole({}, picture);
    cv::Rect2d box;
    for (const cv::Point corner : {cv::Point(), {size.width, 0}, {0, size.height}, cv::Point(size)}) {
        const cv::Vec3d at = toPicture * cv::Vec3d(corner.x, corner.y, 1);
        if (at[2] <= 0) {
            return whole;  // It reaches behind the camera.
        }
        box |= cv::Rect2d(at[0] / at[2] - spare, at[1] / at[2] - spare, 2 * spare, 2 * spare);
    }
    return cv::Rect(box & cv::Rect2d(whole)) & whole;
}

/// Where in the picture each pixel of a view lies.
cv::Mat2f placesThrough(const Bend& bend, const cv::Matx33d& toPicture, cv::Size size) {
    cv::Mat2f places(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            places(y, x) = bend.bent(project(toPicture, cv::Point2f(x, y)));
        }
    }
    return places;
}

cv::Matx33d toPictureFrom(const BoardPose& pose, cv::Rect squares, int squarePixels) {
    const double step = 1. / squarePixels;
    return pose.homography() *
           cv::Matx33d(step, 0, squares.x + step / 2, 0, step, squares.y + step / 2, 0, 0, 1);
}

/// Sampled at four points of each square, whose x and y within it are `shares`.
SquareColours coloursAt(const TopView& view, const std::array<float, 2>& shares) {
    std::array<std::vector<cv::Vec3f>, 2> samples;
    for (int row = 0; row < boardSquares; ++row) {
        for (int column = 0; column < boardSquares; ++column) {
            for (const float x : shares) {
                for (const float y : shares) {
                    const cv::Point pixel = view.toPixel({column + x, row + y});
                    samples[(row + column) % 2].emplace_back(view.picture.at<cv::Vec3b>(pixel));
                }
            }
        }
    }
    return {{medianColour(samples[0]), medianColour(samples[1])}};
}

}  // namespace

cv::Mat resample(const cv::Mat& picture, const cv::Matx33d& toPicture, cv::Size size, float surplus,
                 const Bend& bend) {
    const int oversampling = surplus > 1.4F ? 2 : 1;
    const int shrinking = std::max(1, static_cast<int>(surplus / 2));
    const cv::Matx33d samplesToPicture = toPicture * enlargement(1. / oversampling);
    cv::Mat2f places =
        bend.strength > 0 ? placesThrough(bend, samplesToPicture, size * oversampling) : cv::Mat2f();

    cv::Mat source = picture;
    cv::Matx33d toSource = cv::Matx33d::eye();
    if (shrinking > 1) {
        const int spare = 3 * shrinking;
        const cv::Rect part = places.empty() ? partShown(picture.size(), toPicture, size, spare)
                                             : (cv::boundingRect(places.reshape(2, 1)) -
                                                cv::Point(spare, spare) + cv::Size(2, 2) * spare) &
                                                   cv::Rect({}, picture.size());
        if (const cv::Size smaller = part.size() / shrinking; !smaller.empty()) {
            cv::resize(picture(cv::Rect(part.tl(), smaller * shrinking)), source, smaller, 0, 0,
                       cv::INTER_AREA);
            toSource = enlargement(1. / shrinking) * cv::Matx33d(1, 0, -part.x, 0, 1, -part.y, 0, 0, 1);
        }
    }
    cv::Mat result;
    if (places.empty()) {
        cv::warpPerspective(source, result, toSource * samplesToPicture, size * oversampling,
                            cv::INTER_LINEAR | cv::WARP_INVERSE_MAP);
    } else {
        cv::transform(places, places, toSource.get_minor<2, 3>(0, 0));
        cv::remap(source, result, places, cv::noArray(), cv::INTER_LINEAR);
    }
    if (oversampling > 1) {
        cv::resize(result, result, size, 0, 0, cv::INTER_AREA);
    }
    return result;
}

TopView rectify(const cv::Mat& picture, const BoardPose& pose, cv::Rect squares, int squarePixels,
                Sampling sampling) {
    const float surplus = sampling == Sampling::careful ? pose.squarePixels() / squarePixels : 1;
    return {resample(picture, toPictureFrom(pose, squares, squarePixels), squares.size() * squarePixels,
                     surplus, pose.bend()),
            squares, squarePixels};
}

StillRectifier::StillRectifier(const BoardPose& pose, cv::Rect squares, int squarePixels)
    : squares_(squares), squarePixels_(squarePixels) {
    cv::convertMaps(
        placesThrough(pose.bend(), toPictureFrom(pose, squares, squarePixels), squares.size() * squarePixels),
        cv::noArray(), places_[0], places_[1], CV_16SC2);
}

TopView StillRectifier::viewOf(const cv::Mat& picture) const {
    TopView view{{}, squares_, squarePixels_};
    cv::remap(picture, view.picture, places_[0], places_[1], cv::INTER_LINEAR);
    return view;
}

bool SquareColours::firstCellDark() const {
    return (ofParity[0] - ofParity[1]).dot({0.114F, 0.587F, 0.299F}) < 0;
}

cv::Vec3f medianColour(std::vector<cv::Vec3f> colours) {
    const auto middle = colours.begin() + std::ssize(colours) / 2;
    cv::Vec3f median;
    for (int channel = 0; channel < 3; ++channel) {
        std::ranges::nth_element(colours, middle, {},
                                 [channel](const cv::Vec3f& one) { return one[channel]; });
        median[channel] = (*middle)[channel];
    }
    return median;
}

SquareColours squareColoursOf(const TopView& view) {
    const auto contrastOf = [](const SquareColours& colours) {
        return cv::norm(colours.ofParity[0] - colours.ofParity[1], cv::NORM_INF);
    };
    constexpr double faintContrast = 25;
    SquareColours atCorners = coloursAt(view, {0.125F, 0.875F});
    if (contrastOf(atCorners) > faintContrast) {
        return atCorners;
    }
    // Round fields that are printed on one ground leave all corners alike.
    const SquareColours inFields = coloursAt(view, {0.3F, 0.7F});
    return contrastOf(inFields) > std::max(4 * contrastOf(atCorners), faintContrast) ? inFields : atCorners;
}

}  // namespace bellwether
