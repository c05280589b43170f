// Unruly games through pixels: on the simulated table, and through the real reader.
#pragma once

#include <functional>

#include "referee/any_sighting.h"
#include "tests/unruly/script.h"

namespace bellwether::unruly {

using Viewer = std::function<void(const Sighting&)>;

/// Fills in the script's times, and then gives every sighting to the viewer. The seed picks the table, which
/// for Wolf and Sheep is of materials that the reader was not trained on. False if the set of pieces is
/// refused.
bool film(Script& script, std::uint64_t seed, const Viewer& viewer);

/// What becomes of the frame at a time, for a script with its times filled in.
[[nodiscard]] Upset mishapAt(const Script& script, Seconds time);

}  // namespace bellwether::unruly
