// How a sighting of a checkerboard bears on Wolf and Sheep.
#pragma once

#include <memory>

#include "referee/follower/perception.h"
#include "referee/weighing_settings.h"

namespace bellwether::wolf {

/// Bearings 0 to 3 have a dark wolf, and the board turned by that many quarters clockwise from having the
/// sheep's first rank in the camera's last row. 4 to 7 are the same with a light wolf.
[[nodiscard]] Cell cellOf(Place place, tracking::Bearing bearing = {});

[[nodiscard]] std::unique_ptr<tracking::Perception> makePerception(const WeighingSettings& settings);

/// Of two likelihoods; finite even if either is zero.
[[nodiscard]] float logOdds(float one, float other);

}  // namespace bellwether::wolf
