#pragma once

#include "vision/bridge/mat_surface.h"
#include "vision/bridge/pile_memory.h"

namespace bellwether::bridge {

/// Hands are red, and what has just been read is framed. A pile has a line from its foot to its top, and a
/// label: its top's kind, its number of pieces, its field, and its identity.
[[nodiscard]] cv::Mat debugPicture(const Still& still, const MatSurface& surface,
                                   const std::vector<Pile>& piles, cv::Rect read);

}  // namespace bellwether::bridge
