// Unruly games without pixels: sightings that are made up from the script, with a reader's errors.
#pragma once

#include "tests/unruly/filmed.h"
#include "tests/unruly/reader_errors.h"

namespace bellwether::unruly {

/// Fills in the script's times, and then gives the viewer four sightings a second. Each error is drawn by
/// itself, and lasts until a hand is at that place or it clears up.
void makeUpSightings(Script& script, const ReaderErrors& errors, std::uint64_t seed, const Viewer& viewer);

}  // namespace bellwether::unruly
