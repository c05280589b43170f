// Random colours, of the kinds that boards, discs, tables and people come in.
#pragma once

#include "vision/simulation/dice.h"
#include "vision/simulation/scene.h"

namespace bellwether::simulation {

[[nodiscard]] Colour anyColour(Dice& dice);
[[nodiscard]] Colour paleColour(Dice& dice);
[[nodiscard]] Colour darkColour(Dice& dice);
[[nodiscard]] Colour vividColour(Dice& dice);
[[nodiscard]] Colour woodColour(Dice& dice, float brightness);
[[nodiscard]] Colour metalColour(Dice& dice);
[[nodiscard]] Colour skinColour(Dice& dice);
/// Nearly the same colour: `spread` is the typical change of its brightness, as a share.
[[nodiscard]] Colour similarColour(Dice& dice, const Colour& colour, float spread);

/// How well a camera tells two colours apart, as a distance between their logarithms.
[[nodiscard]] float contrastOf(const Colour& one, const Colour& other);
[[nodiscard]] float brightnessOf(const Colour& colour);

}  // namespace bellwether::simulation
