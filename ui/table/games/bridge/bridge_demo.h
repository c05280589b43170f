#pragma once

#include <memory>

#include "referee/game.h"
#include "vision/sources/frame_source.h"

namespace bellwether::bridge {

/// A game with the printed tokens on the simulated table, with stacks, three fouls and a bumped mat.
[[nodiscard]] std::unique_ptr<FrameSource> makeDemo(const Game& game);

}  // namespace bellwether::bridge
