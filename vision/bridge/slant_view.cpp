#include "vision/bridge/slant_view.h"

#include <cmath>

#include <opencv2/imgproc.hpp>
#include "calibration/rectify.h"

namespace bellwether::bridge {
namespace {

constexpr float tableInView = 100;  ///< Millimetres round the mat, where pieces beside it are seen.

}  // namespace

cv::Matx33d slantFor(cv::Point2f lean, double unitsPerMillimetre) {
    const double angle = std::atan2(lean.y, lean.x);
    const double across = unitsPerMillimetre;
    const double down = squeezeOf(lean) * unitsPerMillimetre;
    return {-std::sin(angle) * across,
            std::cos(angle) * across,
            0,
            -std::cos(angle) * down,
            -std::sin(angle) * down,
            0,
            0,
            0,
            1};
}

SlantView::SlantView(const MatPose& pose) {
    const cv::Rect2f area = pose.shape().area();
    const cv::Point2f lean = pose.leanAt(middleOf(area));
    squeeze_ = squeezeOf(lean);
    toView_ = slantFor(lean, 1 / patchMillimetres);
    std::vector<cv::Point2f> shown;
    const cv::Rect2f table = grown(area, tableInView);
    constexpr int step = 10;
    for (int y = 0; y <= table.height; y += step) {
        for (int x = 0; x <= table.width; x += step) {
            const cv::Point2f at = table.tl() + cv::Point2f(x, y);
            if (pose.shows(at) || grown(area, step).contains(at)) {
                shown.push_back(toView(at));
            }
        }
    }
    for (int space = 1; space <= pose.shape().spaces; ++space) {
        shown.push_back(seenAt(pose, middleOf(pose.shape().field(space)), tallestStack));
    }
    const cv::Rect box = cv::boundingRect(shown);
    toView_(0, 2) = -box.x;
    toView_(1, 2) = -box.y;
    toMat_ = toView_.inv();
    size_ = box.size();
}

cv::Rect SlantView::boxRound(cv::Rect2f onMat) const {
    Corners corners = cornersOf(onMat);
    std::ranges::transform(corners, corners.begin(), [&](cv::Point2f corner) { return toView(corner); });
    return cv::boundingRect(corners) & all();
}

cv::Point2f SlantView::seenAt(const MatPose& pose, cv::Point2f foot, float height) const {
    return toView(foot + pose.leanAt(foot) * (height * pose.enlargementAt(height)));
}

cv::Point2f SlantView::leanAt(const MatPose& pose, cv::Point2f inView) const {
    const cv::Point2f onMat = toMat(inView);
    return (toView(onMat + pose.leanAt(onMat)) - inView) * patchMillimetres;
}

cv::Matx33d SlantView::toPicture(const MatPose& pose, cv::Rect patches, int pixels) const {
    const double step = 1. / pixels;
    return pose.homography() * toMat_ *
           cv::Matx33d(step, 0, patches.x + step / 2, 0, step, patches.y + step / 2, 0, 0, 1);
}

cv::Mat SlantView::pictureOf(const Still& still, cv::Rect patches) const {
    const float pixelsPerMillimetre =
        still.pose.resolutionAt(middleOf(still.pose.shape().area())) / std::sqrt(squeeze_);
    return resample(still.picture, toPicture(still.pose, patches, patchPixels), patches.size() * patchPixels,
                    pixelsPerMillimetre * patchMillimetres / patchPixels);
}

}  // namespace bellwether::bridge
