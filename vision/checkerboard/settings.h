// The main thresholds by which readings of a checkerboard become a sighting.
#pragma once

#include "vision/reading/bump_counter.h"

namespace bellwether {

struct WatcherSettings {
    /// How long a square beside the board must be still, where arms come and go and nothing is urgent.
    Seconds besideStillTime{0.35};
    BumpLimits bumps{.jolt = 0, .shortest = 0.25F, .settling = Seconds(0.5)};

    /// How far from a disc's rim fingers still hold it, in squares. Wider waits longer for a hand to leave.
    float fingerReach = 0.3F;
    /// How far from its square's middle a disc lies across the edge, in squares. The edge is at 0.5.
    float astrideOffset = 0.39F;

    /// Log-odds within which a reading is doubtful, and is repeated on later frames and averaged.
    float doubtfulOdds = 3.5F;
    int mostRepeats = 4;
    /// How far the top of a disc must have shifted for its square to count as changed, in squares.
    float shiftDistance = 0.045F;
};

inline constexpr WatcherSettings watcherSettings;

}  // namespace bellwether
