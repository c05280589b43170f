// Wolf and Sheep: on a checkerboard, four sheep that only go forward try to trap one wolf that goes anywhere.
// The rules are in docs/wolf.md. House rules: penalty, played-on, wolf-start, wolf-wins.
#pragma once

#include "referee/catalogue.h"

namespace bellwether::wolf {

[[nodiscard]] GameEntry catalogueEntry();

}  // namespace bellwether::wolf
