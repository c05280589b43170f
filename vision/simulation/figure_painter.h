// For pieces that have a figure. `paintDiscs` calls these in the right order.
#pragma once

#include "vision/simulation/painter.h"

namespace bellwether::simulation {

void paintFigureShadow(Canvas& canvas, const Disc& piece, const Projection& view, const Lamp& lamp);
void paintFigure(Canvas& canvas, const Disc& piece, const Projection& view, const Lighting& lighting);

}  // namespace bellwether::simulation
