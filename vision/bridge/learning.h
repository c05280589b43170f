// Checks a set of pieces on two photos, and learns it if that is needed.
#pragma once

#include <optional>
#include <stdexcept>

#include "calibration/bridge/mat.h"
#include "calibration/bridge/piece_set.h"

namespace bellwether::bridge {

enum class LearnFault {
    noMat,
    blurred,
    pieceCount,
    photosSwapped,
    sidesSwapped,    ///< The black pieces are on white's bank.
    photosAlike,     ///< The pieces have the same status in both.
    statusUnclear,   ///< This camera cannot tell the two faces apart.
    sidesAlike,      ///< Nor white's pieces from black's.
    meeplesUnclear,  ///< Not every meeple can be read as what it should be.
};

struct LearnError : std::runtime_error {
    explicit LearnError(LearnFault ownFault, int ownPhoto = 0, std::array<int, 2> ownCounts = {})
        : std::runtime_error("the pieces cannot be learnt"),
          fault(ownFault),
          photo(ownPhoto),
          counts(ownCounts) {}

    LearnFault fault;
    int photo;  ///< 0 for the standing pieces, 1 for the sleeping ones.
    std::array<int, 2>
        counts;  ///< Of pieces on each bank; for `statusUnclear`, of pixels across each side's.
};

/// The printed mat if it is in view, or else the home-made bridge within `corners`.
[[nodiscard]] std::optional<MatPose> locateMat(const cv::Mat& picture, const std::optional<Corners>& corners,
                                               int spaces);

/// Both photos have white's five on the first bank and black's on the other. Unset for meeples, which need no
/// teaching. Throws a `LearnError`.
[[nodiscard]] std::optional<PieceSet> learnSet(const cv::Mat& standing, const cv::Mat& sleeping,
                                               const std::optional<Corners>& corners, int spaces);

inline constexpr int piecesPerBank = 5;

}  // namespace bellwether::bridge
