#pragma once

#include "vision/bridge/pile_memory.h"

namespace bellwether::bridge {

/// A pile as evidence for the follower.
[[nodiscard]] PileSighting sightingOf(const Pile& pile, PieceType type, const MatShape& shape);

}  // namespace bellwether::bridge
