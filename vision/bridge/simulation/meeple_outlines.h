#pragma once

#include "vision/bridge/simulation/cutout.h"
#include "vision/simulation/dice.h"

namespace bellwether::bridge {

/// Birds and rabbits are for measuring alone: nothing is trained on them.
enum class Species { sheep, person, beast, oddment, chimera, bird, rabbit };

/// A random outline of a meeple as it stands, in millimetres, with y up.
[[nodiscard]] Outline randomOutline(simulation::Dice& dice, Species species);

}  // namespace bellwether::bridge
