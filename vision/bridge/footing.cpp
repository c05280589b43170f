#include "vision/bridge/footing.h"

#include <algorithm>

namespace bellwether::bridge {

namespace {

float bodyAt(cv::Point2f foot, const MatReading& reading, const SlantView& view, float unread) {
    const cv::Point patch = cv::Point(view.toView(foot) - cv::Point2f(0.5F, 0.8F)) - reading.patches.tl();
    return cv::Rect({}, reading.body.size()).contains(patch) ? reading.body(patch) : unread;
}

/// The foot of a stack that is taller than the network sees at once: where its column of pieces ends.
cv::Point2f endOfColumn(const PileReading& pile, const MatReading& reading, const SlantView& view,
                        const MatPose& pose) {
    constexpr float step = 3;  // Millimetres.
    const cv::Point2f seen = view.toMat(pile.top);
    float height = pile.height;
    while (height < tallestStack &&
           bodyAt(seen - pose.leanAt(seen) * (height + 3 * step), reading, view, 0) > 0.3F) {
        height += step;
    }
    return seen - pose.leanAt(seen) * height;
}

}  // namespace

cv::Point2f footOf(const PileReading& pile, const MatReading& reading, std::span<const int> taken,
                   const SlantView& view, const MatPose& pose) {
    // The height of a tall stack is only roughly known. But stacks stand on the bridge, near the middle of a
    // space that has no other pile, and on something that looks like a piece.
    constexpr float usualMiss = 7;  // Millimetres.
    constexpr float unusual = 3;
    constexpr int steps = 12;
    const MatShape& shape = pose.shape();
    const cv::Point2f seen = view.toMat(pile.top);
    std::pair<float, cv::Point2f> best{1e9F, seen};
    for (int step = -steps; step <= steps; ++step) {
        const float error = step / 2.F;
        const cv::Point2f foot =
            seen - pose.leanAt(seen) * (pile.height * std::exp(error * pile.heightDoubt));
        float cost = std::abs(error) + unusual;
        if (const std::optional<int> field = shape.fieldAt(foot); field && !shape.isBank(*field)) {
            const cv::Point2f miss = (foot - middleOf(shape.field(*field))) / usualMiss;
            cost += std::min(0.F, miss.dot(miss) / 2 - unusual) +
                    (std::ranges::count(taken, *field) > 0 ? unusual : 0);
        } else if (pile.pieceCount() >= 3) {
            cost += unusual;
        }
        cost += unusual * (1 - bodyAt(foot, reading, view, 2 / unusual));
        best = cost < best.first ? std::pair(cost, foot) : best;
    }
    if (fieldUnder(best.second, shape)) {
        return best.second;
    }
    // The top of a tall stack may pass for a single meeple, but the column under it leads to the bridge.
    const cv::Point2f end = endOfColumn(pile, reading, view, pose);
    const std::optional<int> field = fieldUnder(end, shape);
    const bool onBridge = field && !shape.isBank(*field) && pile.likelihoodOf(PieceType::meeple) > 0.5F;
    return pile.pieceCount() >= 3 || onBridge ? end : best.second;
}

PileReading withHeightOfColumn(PileReading pile, const MatReading& reading, const SlantView& view,
                               const MatPose& pose) {
    constexpr float usualMeeple = 14;  // Millimetres, between standing and lying.
    constexpr float leastLean = 0.3F;
    const cv::Point2f seen = view.toMat(pile.top);
    const auto lean = static_cast<float>(cv::norm(pose.leanAt(seen)));
    if (lean < leastLean || pile.likelihoodOf(PieceType::meeple) < 0.5F || pile.pieceCount() >= 3) {
        return pile;
    }
    const float height = static_cast<float>(cv::norm(seen - footOf(pile, reading, {}, view, pose))) / lean;
    if (height > std::max(3 * pile.height, 4 * usualMeeple)) {
        pile.height = height;
        std::fill(pile.kinds.begin() + 1, pile.kinds.end(), cv::Vec4f());
        for (int count = 1; count <= tallestPile; ++count) {
            pile.count[count - 1] = -0.3F * std::abs(static_cast<float>(count) - height / usualMeeple);
        }
    }
    return pile;
}

std::optional<int> fieldUnder(cv::Point2f foot, const MatShape& shape) {
    constexpr float slack = 7;  // A piece whose middle is this far off a field still lies partly on it.
    return shape.fieldAt(foot, slack);
}

bool isAstride(cv::Point2f foot, const MatShape& shape) {
    const cv::Point2f nearLine(2.5F, 0);
    const std::optional<int> left = shape.fieldAt(foot - nearLine);
    const std::optional<int> right = shape.fieldAt(foot + nearLine);
    return left && right && left != right;
}

}  // namespace bellwether::bridge
