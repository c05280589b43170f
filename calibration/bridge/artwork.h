// The drawings on the printed mat and tokens. The printer, the simulated table and the reader of tokens all
// take them from here.
#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

#include "calibration/bridge/plan.h"

namespace bellwether::bridge {

/// A filled polygon, in millimetres.
struct Patch {
    std::vector<cv::Point2f> outline;
    cv::Vec3b colour;  ///< Blue, green, red.
};

/// Back to front.
using Drawing = std::vector<Patch>;

inline constexpr float tokenRadius = 13;

/// The playing area in mat coordinates, without words. Only four spaces get markers.
[[nodiscard]] Drawing matDrawing(const MatShape& shape = {});
enum class TokenEdition {
    current,
    first,  ///< Each sheep on the other side's shade. People have printed these, so the reader learns them
            ///< too.
};

/// A token's face round the origin. `kind` counts in the order WwBb.
[[nodiscard]] Drawing tokenDrawing(int kind, TokenEdition edition = TokenEdition::current);

/// Paints a drawing on white paper.
[[nodiscard]] cv::Mat3b painted(const Drawing& drawing, const Grid& grid);

}  // namespace bellwether::bridge
