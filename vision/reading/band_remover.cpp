#include "vision/reading/band_remover.h"

#include <algorithm>
#include <array>
#include <opencv2/imgproc.hpp>
#include <utility>
#include <vector>

namespace bellwether {
namespace {

constexpr int lineCount = 72;
constexpr int partsOfLine = 24;
constexpr Seconds memory{1};
/// As a logarithm. Fainter bands do not pass for motion.
constexpr float faintestBand = 0.02F;
constexpr float deepestBand = 0.5F;

float medianOf(std::vector<float> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// Bands touch most lines. A change of exposure touches all alike, and an edge that shakes touches few.
bool isBanded(const cv::Mat1f& changeOfLines) {
    std::vector<float> changes(changeOfLines.begin(), changeOfLines.end());
    const float exposure = medianOf(changes);
    std::ranges::transform(changes, changes.begin(),
                           [&](float change) { return std::abs(change - exposure); });
    return medianOf(std::move(changes)) > faintestBand;
}

/// What the closest half of a line's parts agree on. An arm changes the others, and each differently.
float commonChangeOf(const float* parts) {
    std::array<float, partsOfLine> sorted{};
    std::copy_n(parts, partsOfLine, sorted.begin());
    std::ranges::sort(sorted);
    constexpr std::size_t span = partsOfLine / 2;
    std::size_t first = 0;
    for (std::size_t from = 1; from + span < sorted.size(); ++from) {
        first = sorted[from + span] - sorted[from] < sorted[first + span] - sorted[first] ? from : first;
    }
    return sorted[first + span / 2];
}

}  // namespace

cv::Mat1f BandRemover::Lines::gainsFor(const cv::Mat1b& grey, float weight) {
    cv::Mat1b parts;
    cv::resize(grey, parts, {partsOfLine, lineCount}, 0, 0, cv::INTER_AREA);
    cv::Mat1f levels;
    parts.convertTo(levels, CV_32F, 1, 4);
    cv::log(levels, levels);
    if (usual_.empty()) {
        usual_ = levels.clone();
    }
    cv::accumulateWeighted(levels, usual_, weight);
    const cv::Mat1f change = levels - usual_;
    cv::Mat1f bands;
    cv::reduce(change, bands, 1, cv::REDUCE_AVG);
    // The plain means are cheap, and clear most frames.
    if (isBanded(bands) || bandedShare_ > 0.5F) {
        for (int line = 0; line < lineCount; ++line) {
            bands(line) = std::clamp(commonChangeOf(change[line]), -deepestBand, deepestBand);
        }
    }
    bandedShare_ += ((isBanded(bands) ? 1.F : 0.F) - bandedShare_) * weight;
    if (bandedShare_ <= 0.5F) {
        return {};
    }
    cv::Mat1f gains;
    cv::exp(cv::mean(bands)[0] - bands, gains);
    cv::GaussianBlur(gains, gains, {1, 3}, 0);
    return gains;
}

const Frame& BandRemover::withoutBands(const Frame& frame) {
    if (frame.photo) {
        return frame;
    }
    const auto sinceLast = static_cast<float>((frame.time - std::exchange(lastTime_, frame.time)) / memory);
    // The first frames count alike, but no few of them are enough to tell of bands.
    frames_ = std::min(frames_ + 1, 1000);
    const float weight = std::min(0.25F, std::max(1.F / static_cast<float>(frames_), sinceLast));
    cv::Mat small;
    cv::resize(frame.picture, small, {lineCount, lineCount}, 0, 0, cv::INTER_NEAREST);
    cv::Mat1b grey;
    cv::cvtColor(small, grey, cv::COLOR_BGR2GRAY);
    const cv::Mat1f ofRows = rows_.gainsFor(grey, weight);
    const cv::Mat1f ofColumns = columns_.gainsFor(grey.t(), weight);
    if (ofRows.empty() && ofColumns.empty()) {
        return frame;
    }
    const bool upright = ofRows.empty();
    cv::Mat1f gains;
    cv::resize(upright ? ofColumns : ofRows, gains, {1, upright ? frame.picture.cols : frame.picture.rows});
    cv::Mat ofEachColumn;
    if (upright) {
        cv::cvtColor(cv::Mat(gains.t()), ofEachColumn, cv::COLOR_GRAY2BGR);
    }
    cv::Mat picture = evened_.picture;
    picture.create(frame.picture.size(), CV_8UC3);
    for (int y = 0; y < picture.rows; ++y) {
        if (upright) {
            cv::multiply(frame.picture.row(y), ofEachColumn, picture.row(y), 1, CV_8U);
        } else {
            frame.picture.row(y).convertTo(picture.row(y), CV_8U, gains(y));
        }
    }
    evened_ = frame;
    evened_.picture = picture;
    return evened_;
}

}  // namespace bellwether
