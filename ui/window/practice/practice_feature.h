#pragma once

#include "ui/window/feature.h"

namespace bellwether {

/// Play on screen, the lessons, and the coach at the real board.
[[nodiscard]] Feature practiceFeature();

}  // namespace bellwether
