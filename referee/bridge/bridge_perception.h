// How a sighting of a mat bears on Black Sheep and White Sheep.
#pragma once

#include <memory>

#include "referee/follower/perception.h"
#include "referee/game.h"

namespace bellwether::bridge {

/// A bearing settles what a camera may not know: which end of a home-made bridge is white's, and which face
/// of each side's unknown coins is the standing one.
[[nodiscard]] std::unique_ptr<tracking::Perception> makePerception(const Game& game,
                                                                   const WeighingSettings& settings);

}  // namespace bellwether::bridge
