#pragma once

#include "ui/window/feature.h"

namespace bellwether {

/// The library with its review, the statistics, the offer to resume, and the way from a table to its review.
[[nodiscard]] Feature libraryFeature();

}  // namespace bellwether
