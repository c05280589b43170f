#pragma once

#include <array>
#include <vector>

#include "referee/bridge_sighting.h"
#include "vision/bridge/reader_format.h"
#include "vision/reading/network.h"

namespace bellwether::bridge {

/// One piece or a stack, or something that may be one. Scores are logarithms of likelihoods, up to a
/// constant.
struct PileReading {
    float odds = 0;         ///< Log-odds that there is a pile at all.
    cv::Point2f top;        ///< Where the middle of its top piece is in the view.
    float height = 0;       ///< Of that middle over the table, in millimetres.
    float heightDoubt = 0;  ///< The mean error of that, as a share.
    float radius = 0;       ///< In millimetres.
    cv::Vec<float, pieceTypes> type;
    std::array<cv::Vec<float, sheepKinds>, Plane::levelsRead> kinds;  ///< From the top down.
    cv::Vec<float, tallestPile> count;
    cv::Vec<float, sheepKinds> kind;  ///< Of the top piece, with what a close look adds.

    /// Goes that share of the way to another reading of the same pile, but for `kind`.
    void blendIn(const PileReading& other, float share);
    [[nodiscard]] float likelihoodOf(PieceType which) const;
    [[nodiscard]] int topKind() const;
    /// How far that kind is ahead of the next.
    [[nodiscard]] float lead() const;
    [[nodiscard]] int pieceCount() const;
};

struct MatReading {
    cv::Rect patches;
    // For each of those patches: log-odds of a pile's top, and how likely a hand and a piece are.
    cv::Mat1f top;
    cv::Mat1f cover;
    cv::Mat1f body;
    std::vector<PileReading> piles;  ///< The surest first, down to unlikely ones.
};

/// Reading the mirror image makes other mistakes, so the two together make fewer.
enum class Facing { plain, mirrored };

/// Two small networks: one finds piles and hands, and one looks closely at single pieces. They know no mat
/// and no piece but the simulated ones.
class Reader {
public:
    Reader();

    [[nodiscard]] MatReading read(const Still& still, const SlantView& view, cv::Rect patches,
                                  const cv::Vec3f& paper, Facing facing);

    /// Adds what a close look says about the kind of a meeple or token on top of a pile.
    void lookCloser(PileReading& pile, const Still& still, const SlantView& view, const cv::Vec3f& paper);

private:
    Network finder_;
    Network closeUp_;
};

}  // namespace bellwether::bridge
