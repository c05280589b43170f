#include "vision/reading/cover_map.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <utility>

namespace bellwether {

CoverMap::CoverMap(cv::Size patches, cv::Rect board) : covered_(patches, 0), seenBare_(patches, 0) {
    seenBare_(board) = 255;
}

void CoverMap::absorb(const cv::Mat1f& cover, cv::Point corner) {
    constexpr float coveredShare = 0.5F;
    for (int y = 0; y < cover.rows; ++y) {
        for (int x = 0; x < cover.cols; ++x) {
            const cv::Point patch = corner + cv::Point(x, y);
            seenBare_(patch) |= cover(y, x) < coveredShare / 2 ? 255 : 0;
            covered_(patch) = cover(y, x) > coveredShare ? seenBare_(patch) : 0;
            mayHoldScraps_ = mayHoldScraps_ || covered_(patch) != 0;
        }
    }
}

void CoverMap::dropScraps(int smallestHand, const cv::Mat1b& unread) {
    if (!std::exchange(mayHoldScraps_, false)) {
        return;
    }
    const cv::Mat1b parts = unread.empty() ? covered_.clone() : cv::Mat1b(covered_ | unread);
    // A finger may be read in pieces, so what nearly touches counts as one.
    cv::Mat joined;
    cv::dilate(parts, joined, {});
    cv::Mat1i labels;
    std::vector<int> areas(cv::connectedComponents(joined, labels));
    const auto patches = static_cast<int>(parts.total());
    for (int patch = 0; patch < patches; ++patch) {
        areas[labels(patch)] += parts(patch) != 0 ? 1 : 0;
    }
    for (int patch = 0; patch < patches; ++patch) {
        covered_(patch) &= areas[labels(patch)] >= smallestHand ? 255 : 0;
    }
}

float CoverMap::around(cv::Point2f middle, float radius) const {
    const cv::Rect box = cv::Rect(cv::Point(cvFloor(middle.x - radius), cvFloor(middle.y - radius)),
                                  cv::Point(cvCeil(middle.x + radius), cvCeil(middle.y + radius))) &
                         cv::Rect({}, covered_.size());
    int covered = 0;
    int all = 0;
    for (int y = box.y; y < box.br().y; ++y) {
        for (int x = box.x; x < box.br().x; ++x) {
            if (const cv::Point2f way = cv::Point2f(x + 0.5F, y + 0.5F) - middle;
                way.dot(way) <= radius * radius) {
                covered += covered_(y, x) != 0 ? 1 : 0;
                ++all;
            }
        }
    }
    return static_cast<float>(covered) / std::max(all, 1);
}

}  // namespace bellwether
