#include "vision/reading/change_detector.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <utility>

#include "calibration/rectify.h"
#include "calibration/saddles.h"

namespace bellwether {
namespace {

/// At a high frame rate a slow hand hardly differs from one frame to the next.
constexpr Seconds shortestStep{0.055};

/// A single patch that flickers is noise or compression; a finger is larger.
constexpr int leastToMove = 2;

// Changes of a patch's logarithm. Lower ones cost time and wait for flicker; higher ones miss faint pieces.
constexpr float motionStep = 0.10F;
constexpr float staleStep = 0.055F;
constexpr float changeStep = 0.09F;

float largest(const cv::Vec3f& values) {
    return std::max({std::abs(values[0]), std::abs(values[1]), std::abs(values[2])});
}

std::vector<cv::Vec3f> sampleOf(const cv::Mat3f& patches) {
    constexpr double sampleSize = 144;
    const int stride = std::max(1, cvRound(std::sqrt(patches.total() / sampleSize)));
    std::vector<cv::Vec3f> sample;
    for (int y = 0; y < patches.rows; y += stride) {
        for (int x = 0; x < patches.cols; x += stride) {
            sample.push_back(patches(y, x));
        }
    }
    return sample;
}

/// How much a patch and the four beside it differ.
float edgeAt(const cv::Mat3f& patches, int y, int x) {
    const std::array around{patches(std::max(y - 1, 0), x), patches(std::min(y + 1, patches.rows - 1), x),
                            patches(y, std::max(x - 1, 0)), patches(y, std::min(x + 1, patches.cols - 1)),
                            patches(y, x)};
    float edge = 0;
    for (int channel = 0; channel < 3; ++channel) {
        const auto [least, most] =
            std::ranges::minmax(around, {}, [&](const cv::Vec3f& one) { return one[channel]; });
        edge = std::max(edge, most[channel] - least[channel]);
    }
    return edge;
}

}  // namespace

int countIn(const cv::Mat1b& marks, cv::Rect area) {
    area &= cv::Rect({}, marks.size());
    int count = 0;
    for (int y = area.y; y < area.br().y; ++y) {
        count += static_cast<int>(std::count(&marks(y, area.x), &marks(y, area.x) + area.width, 255));
    }
    return count;
}

/// Marks what differs by more than `step`, by more than the noise, and by more than a tremor explains.
void ChangeDetector::mark(const cv::Mat3f& difference, float step, float tremor, cv::Mat1b& marks) const {
    // A sleeve changes the exposure of the whole picture; a move changes two places.
    std::vector<cv::Vec3f> sample = sampleOf(difference(board_));
    const cv::Vec3f exposure = medianColour(sample);
    for (cv::Vec3f& size : sample) {
        size -= exposure;
        size = {std::abs(size[0]), std::abs(size[1]), std::abs(size[2])};
    }
    const float limit = std::clamp(6 * largest(medianColour(std::move(sample))), step, 2.5F * step);
    marks.create(difference.size());
    for (int y = 0; y < marks.rows; ++y) {
        const cv::Vec3f* row = difference[y];
        for (int x = 0; x < marks.cols; ++x) {
            // The pose is never exact, and a tremor shows wherever neighbouring patches differ.
            const float excess = largest(row[x] - exposure) - limit;
            marks(y, x) = excess > 0 && excess > tremor * edgeAt(now_, y, x) ? 255 : 0;
        }
    }
}

void ChangeDetector::update(const cv::Mat& patches, Seconds time, bool unsteady) {
    if (time != time_ && time_ - beforeTime_ >= shortestStep) {
        before_ = now_;
        beforeTime_ = time_;
    }
    time_ = time;
    now_ = logarithmOf(patches);
    if (asRead_.empty()) {
        before_ = now_;
        beforeTime_ = time;
        asRead_ = now_.clone();
    }
    tremor_ = unsteady ? 0.3F : 0.06F;
    cv::subtract(now_, before_, difference_);
    mark(difference_, motionStep, tremor_, moving_);
    exposureFollowed_ = staleKnown_ = changedKnown_ = false;
}

/// Patches were read at different times, and all follow the exposure so as to stay comparable.
void ChangeDetector::followExposure() const {
    if (!std::exchange(exposureFollowed_, true)) {
        cv::subtract(now_(board_), asRead_(board_), difference_);
        asRead_ += cv::Scalar(medianColour(sampleOf(difference_)));
    }
}

const cv::Mat1b& ChangeDetector::stale() const {
    if (!std::exchange(staleKnown_, true)) {
        followExposure();
        cv::subtract(now_, asRead_, difference_);
        mark(difference_, staleStep, tremor_, stale_);
    }
    return stale_;
}

const cv::Mat1b& ChangeDetector::changed() const {
    if (!std::exchange(changedKnown_, true)) {
        followExposure();
        cv::subtract(now_, asRead_, difference_);
        cv::Mat3f shading;
        cv::blur(difference_, shading, {7, 7});
        difference_ -= shading;
        mark(difference_, changeStep, std::max(tremor_, 0.1F), changed_);
    }
    return changed_;
}

bool ChangeDetector::isMoving(cv::Rect patches) const {
    // Fingers at a piece's rim, and the top of a piece that leans, lie over the edges of its place.
    return countIn(moving_, patches + cv::Point(-1, 0) + cv::Size(2, 0)) +
               countIn(moving_, patches + cv::Point(0, -1) + cv::Size(0, 2)) - countIn(moving_, patches) >=
           leastToMove;
}

void ChangeDetector::markRead(cv::Rect patches, const cv::Mat1b& mask) {
    followExposure();
    now_(patches).copyTo(asRead_(patches), mask);
    for (cv::Mat1b* marks : {&stale_, &changed_}) {
        if (!marks->empty()) {
            (*marks)(patches).setTo(0, mask);
        }
    }
}

cv::Mat ChangeDetector::picture() const {
    cv::Mat marks;
    cv::merge(std::vector<cv::Mat>{stale(), cv::Mat1b::zeros(moving_.size()), moving_}, marks);
    cv::resize(marks, marks, {}, 4, 4, cv::INTER_NEAREST);
    return marks;
}

}  // namespace bellwether
