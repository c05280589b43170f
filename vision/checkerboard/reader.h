#pragma once

#include <algorithm>
#include <opencv2/core/mat.hpp>
#include <vector>

#include "calibration/piece_looks.h"
#include "calibration/rectify.h"
#include "vision/checkerboard/bare_squares.h"
#include "vision/checkerboard/close_up.h"
#include "vision/reading/network.h"
#include "vision/stage_log.h"

namespace bellwether {

/// A piece of any shape, or something that may be one. Places and lengths are in board coordinates.
struct DiscReading {
    float odds = -12;  ///< Log-odds that there is a disc at all.
    cv::Point2f foot;  ///< The middle of its underside.
    cv::Point2f top;   ///< Where the middle of its top is seen; of a chessman, the top of its plinth.
    cv::Point2f head;  ///< Where a chessman's tip is seen. It is a disc's top.
    float radius = 0;
    float piledOdds = -12;   ///< That it has been put on the disc that lay there before.
    float sharedOdds = -12;  ///< That another piece stands beside it on its square.
    DiscColour colour;
    DiscColour topColour;  ///< Without the side, which in a pile may be another disc's.

    /// Whether its head is seen clear of its foot.
    [[nodiscard]] bool isTall() const { return cv::norm(head - top) > radius; }
    /// That its square holds two pieces, in either way.
    [[nodiscard]] float doubledOdds() const { return std::max(piledOdds, sharedOdds); }
};

struct Reading {
    cv::Rect squares;                ///< With the ring of context.
    std::vector<DiscReading> discs;  ///< The surest first, down to quite unlikely ones.
    cv::Mat1f cover;                 ///< For each patch of `squares`, how likely it is to be hidden.
};

enum class ReadingEffort {
    once,
    /// Also reads the mirror image, and averages the two.
    twice,
};

/// Two small networks: one finds discs and hands in a top view, and one looks closely at single places. They
/// know no board but the simulated ones.
class Reader {
public:
    /// A disc with these odds is one, whatever a close look says.
    static constexpr float plainOdds = 5;

    explicit Reader(const BareSquares& bare, StageLog* log = nullptr);

    /// It looks at a ring of squares round `squares` as well, which it needs as context.
    [[nodiscard]] Reading read(const BoardPicture& board, cv::Rect squares, ReadingEffort effort);

    [[nodiscard]] static CloseUp closeUpAt(const BoardPicture& board, cv::Point2f foot);
    /// Log-odds that the disc in `before` has had another put on it.
    [[nodiscard]] float piledSince(const CloseUp& before, const BoardPicture& board);

private:
    [[nodiscard]] float afterCloseLook(float odds, cv::Point2f foot, const BoardPicture& board);
    [[nodiscard]] float compare(const CloseUp& now, const CloseUp& reference, CloseUpAnswer answer);

    const BareSquares& bare_;
    Network finder_;
    Network comparer_;
    StageLog* log_;
};

}  // namespace bellwether
