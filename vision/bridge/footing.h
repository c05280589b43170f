// Where a pile stands, of which the network finds only the top.
#pragma once

#include <optional>
#include <span>

#include "vision/bridge/reader.h"

namespace bellwether::bridge {

/// On the mat. `taken` are the fields that other piles are known to stand on.
[[nodiscard]] cv::Point2f footOf(const PileReading& pile, const MatReading& reading,
                                 std::span<const int> taken, const SlantView& view, const MatPose& pose);

[[nodiscard]] std::optional<int> fieldUnder(cv::Point2f foot, const MatShape& shape);
/// Whether a pile stands on the line between two fields.
[[nodiscard]] bool isAstride(cv::Point2f foot, const MatShape& shape);

/// Corrects the height and the count of a tall stack whose top was taken for a meeple or two.
[[nodiscard]] PileReading withHeightOfColumn(PileReading pile, const MatReading& reading,
                                             const SlantView& view, const MatPose& pose);

}  // namespace bellwether::bridge
