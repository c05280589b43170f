#include "vision/bridge/reader_format.h"

#include <opencv2/core.hpp>

#include "calibration/rectify.h"
#include "vision/reading/log_levels.h"

namespace bellwether::bridge {

cv::Mat inputFor(const Still& still, const SlantView& view, cv::Rect patches, const cv::Vec3f& paper) {
    const cv::Mat3f levels = logLevelsOf(view.pictureOf(still, patches));
    cv::Mat blob(std::vector{1, inputPlanes, levels.rows, levels.cols}, CV_32F);
    // Most of a mat is darker than its paper.
    const cv::Vec3f middle = logLevel(paper * 0.6F);
    const cv::Point2f corner = patches.tl();
    const cv::Point2f lean = view.leanAt(still.pose, corner);
    const cv::Point2f perPixel =
        (view.leanAt(still.pose, corner + cv::Point2f(1, 1)) - lean) / SlantView::patchPixels;
    for (int y = 0; y < levels.rows; ++y) {
        for (int channel = 0; channel < 3; ++channel) {
            std::transform(levels[y], levels[y] + levels.cols, blob.ptr<float>(0, channel, y),
                           [&](const cv::Vec3f& level) { return level[channel] - middle[channel]; });
        }
        auto* leanX = blob.ptr<float>(0, leanXPlane, y);
        for (int x = 0; x < levels.cols; ++x) {
            leanX[x] = 2 * (lean.x + perPixel.x * x);
        }
        std::fill_n(blob.ptr<float>(0, leanXPlane + 1, y), levels.cols, 2 * (lean.y + perPixel.y * y) + 1);
        std::fill_n(blob.ptr<float>(0, leanXPlane + 2, y), levels.cols, 2 * view.squeeze() - 1);
    }
    return blob;
}

cv::Mat closeUpOf(const Still& still, cv::Point2f seenAt, float height, const cv::Vec3f& paper) {
    constexpr int side = 80;
    constexpr double middle = (side - 1) / 2.;
    const float pixelsPerMillimetre = 2.2F / still.pose.enlargementAt(height);
    const cv::Point2f lean = still.pose.leanAt(seenAt);
    const cv::Matx33d toMat = cv::Matx33d(1, 0, seenAt.x, 0, 1, seenAt.y, 0, 0, 1) *
                              slantFor(lean, pixelsPerMillimetre).inv() *
                              cv::Matx33d(1, 0, -middle, 0, 1, -middle, 0, 0, 1);
    const float surplus = still.pose.resolutionAt(seenAt) / std::sqrt(squeezeOf(lean)) / pixelsPerMillimetre;
    const cv::Mat3f levels =
        logLevelsOf(resample(still.picture, still.pose.homography() * toMat, {side, side}, surplus));
    const cv::Vec3f white = logLevel(paper);
    const cv::Scalar core = cv::mean(levels(cv::Rect(side / 2 - 6, side / 2 - 6, 12, 12)));
    const auto brightness = static_cast<float>(core[0] + core[1] + core[2] - cv::sum(white)[0]) / 3;
    cv::Mat blob(std::vector{1, 5, side, side}, CV_32F);
    for (int channel = 0; channel < 3; ++channel) {
        std::transform(levels[0], levels[0] + levels.total(), blob.ptr<float>(0, channel),
                       [&](const cv::Vec3f& level) {
                           // Faint shading on the piece itself tells most, so it is stretched.
                           const float rise = level[channel] - white[channel] - brightness;
                           return 4.6F * rise / (1.3F + std::abs(rise));
                       });
    }
    std::fill_n(blob.ptr<float>(0, 3), levels.total(), brightness + 1);
    std::fill_n(blob.ptr<float>(0, 4), levels.total(), 2 * std::atan(static_cast<float>(cv::norm(lean))) - 1);
    return blob;
}

}  // namespace bellwether::bridge
