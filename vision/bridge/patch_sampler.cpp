#include "vision/bridge/patch_sampler.h"

#include <algorithm>
#include <array>

namespace bellwether::bridge {
namespace {

/// Within a patch. No two share a row or a column, so that a printed line meets few of them at once.
const std::array<cv::Point2f, 5> spots{{{0, 0}, {-0.4F, -0.2F}, {0.2F, -0.4F}, {0.4F, 0.2F}, {-0.2F, 0.4F}}};

}  // namespace

void PatchSampler::aim(const Still& still, const SlantView& view) {
    aimedAt_ = still.pose.homography();
    aimedSize_ = still.picture.size();
    aimedStride_ = still.picture.step;
    const cv::Matx33f toPicture = view.toPicture(still.pose, view.all(), 1);
    const cv::Rect picture({}, aimedSize_);
    sources_.clear();
    inPicture_.create(view.all().size());
    patches_ = cv::Mat3b::zeros(view.all().size());
    for (int y = 0; y < patches_.rows; ++y) {
        for (int x = 0; x < patches_.cols; ++x) {
            std::array<int, spots.size()> offsets{};
            bool inside = true;
            for (std::size_t spot = 0; spot < spots.size() && inside; ++spot) {
                const cv::Vec3f ray = toPicture * cv::Vec3f(x + spots[spot].x, y + spots[spot].y, 1);
                const cv::Point pixel =
                    ray[2] > 1e-3F ? cv::Point(cv::Point2f(ray[0], ray[1]) / ray[2]) : cv::Point(-1, -1);
                inside = picture.contains(pixel);
                offsets[spot] = inside ? pixel.y * static_cast<int>(aimedStride_) + 3 * pixel.x : 0;
            }
            inPicture_(y, x) = inside ? 255 : 0;
            sources_.insert(sources_.end(), offsets.begin(), inside ? offsets.end() : offsets.begin());
        }
    }
}

const cv::Mat3b& PatchSampler::sample(const Still& still, const SlantView& view) {
    if (still.pose.homography() != aimedAt_ || still.picture.size() != aimedSize_ ||
        still.picture.step != aimedStride_) {
        aim(still, view);
    }
    const int* source = sources_.data();
    for (std::size_t patch = 0; patch < patches_.total(); ++patch) {
        if (inPicture_.data[patch] != 0) {
            std::array<unsigned, 3> sums{};
            for (const int* end = source + spots.size(); source != end; ++source) {
                const uchar* pixel = still.picture.data + *source;
                sums = {sums[0] + pixel[0], sums[1] + pixel[1], sums[2] + pixel[2]};
            }
            std::ranges::transform(sums, patches_.data + 3 * patch,
                                   [](unsigned sum) { return sum / spots.size(); });
        }
    }
    return patches_;
}

}  // namespace bellwether::bridge
