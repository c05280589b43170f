#pragma once

#include <vector>

#include "referee/sighting.h"

namespace bellwether {

enum class SetupFault { tooDark, glare, tooFar, tooSteep, cutOff, outOfFocus, alongBridge };

/// Something about the camera or the light that makes the board harder to read.
struct SetupAdvice {
    SetupFault fault{};
    std::vector<Cell> squares;  ///< The squares concerned, for glare and for a board that is cut off.
};

}  // namespace bellwether
