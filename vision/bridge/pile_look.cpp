#include "vision/bridge/pile_look.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include "vision/reading/log_levels.h"

namespace bellwether::bridge {
namespace {

constexpr int slack = 2;  ///< Pixels by which a piece may seem to shift when the mat or the camera does.

cv::Mat1f detailOf(const Still& still, const SlantView& view, cv::Rect patches) {
    cv::Mat1f grey;
    cv::cvtColor(logLevelsOf(view.pictureOf(still, patches)), grey, cv::COLOR_BGR2GRAY);
    cv::Mat1f smooth;
    cv::blur(grey, smooth, {7, 7});
    cv::GaussianBlur(grey, grey, {3, 3}, 0);
    return cv::Mat(grey - smooth);
}

}  // namespace

PileLook::PileLook(const Still& still, const SlantView& view, cv::Point2f top, float radius, float flatness) {
    const cv::Point2f half = cv::Point2f(radius, radius * flatness) / SlantView::patchMillimetres;
    const cv::Point2f reach = half + cv::Point2f(0.4F, 0.4F);
    patches_ = {cv::Point(cvFloor(top.x - reach.x), cvFloor(top.y - reach.y)),
                cv::Point(cvCeil(top.x + reach.x), cvCeil(top.y + reach.y))};
    const cv::Mat1f detail = detailOf(still, view, patches_);
    const cv::Rect inner(slack, slack, detail.cols - 2 * slack, detail.rows - 2 * slack);
    mask_ = cv::Mat1f::zeros(inner.size());
    cv::ellipse(mask_, cv::Point((top - cv::Point2f(patches_.tl())) * SlantView::patchPixels) - inner.tl(),
                cv::Size(cv::Point(half * SlantView::patchPixels)), 0, 0, 360, 1, cv::FILLED);
    cv::normalize(detail(inner).mul(mask_), detail_);
}

float PileLook::likenessIn(const Still& still, const SlantView& view) const {
    const cv::Mat1f now = detailOf(still, view, patches_);
    const cv::Mat1f energy = now.mul(now);
    double best = 0;
    for (int y = 0; y <= 2 * slack; ++y) {
        for (int x = 0; x <= 2 * slack; ++x) {
            const cv::Rect part({x, y}, detail_.size());
            best = std::max(best, now(part).dot(detail_) / std::sqrt(energy(part).dot(mask_) + 1e-9));
        }
    }
    return static_cast<float>(best);
}

void LookNoise::note(float likeness) {
    constexpr std::size_t remembered = 24;
    if (likeness > plainlyAlike) {
        recent_.push_front(likeness);
        recent_.resize(std::min(recent_.size(), remembered));
    }
}

float LookNoise::leastLikeness() const {
    constexpr std::size_t fewest = 6;
    constexpr float leastDifference = 0.02F;
    constexpr float timesUsual = 3;
    if (recent_.size() < fewest) {
        return plainlyAlike;
    }
    std::vector sorted(recent_.begin(), recent_.end());
    std::ranges::sort(sorted);
    const float usual = 1 - sorted[sorted.size() / 4];
    return std::max(plainlyAlike, 1 - leastDifference - timesUsual * usual);
}

}  // namespace bellwether::bridge
