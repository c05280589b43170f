#pragma once

#include "calibration/bridge/piece_set.h"
#include "referee/bridge_sighting.h"
#include "vision/bridge/face.h"

namespace bellwether::bridge {

/// Tells whose a coin is and which face it shows, by comparing it with those that were taught.
class CoinReader {
public:
    explicit CoinReader(const PieceSet& set);

    /// The scores of the kinds, as in a `PileReading`. `nearness` enlarges the top of a stack.
    [[nodiscard]] cv::Vec<float, sheepKinds> read(const Still& still, const Circle& rough, float nearness,
                                                  const cv::Vec3f& paper) const;

private:
    std::array<float, 2> radii_;
    std::array<std::vector<Face>, sheepKinds> faces_;
};

}  // namespace bellwether::bridge
