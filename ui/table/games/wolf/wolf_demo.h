#pragma once

#include <memory>

#include "referee/game.h"
#include "vision/sources/frame_source.h"

namespace bellwether::wolf {

/// A whole game with three fouls on a simulated table, played by the house rules of `game`.
[[nodiscard]] std::unique_ptr<FrameSource> makeDemo(const Game& game);

}  // namespace bellwether::wolf
