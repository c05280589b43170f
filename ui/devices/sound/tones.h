#pragma once

#include <vector>
#include "ui/base/announcement.h"
#include "ui/devices/sound/samples.h"

namespace bellwether {

struct Pitch {
    double hertz = 0;
    double seconds = 0;
};

struct Tune {
    std::vector<Pitch> notes;
    double overtones = 0.15;  ///< More of them make it reedy.
};

[[nodiscard]] Tune tuneOf(Cue cue);

/// Each cue has its own number of notes or its own direction, so that pitch alone need not tell them apart.
[[nodiscard]] Samples toneOf(Cue cue);

}  // namespace bellwether
