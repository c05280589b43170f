#pragma once

#include "ui/base/announcement.h"
#include "ui/devices/sound/samples.h"

namespace bellwether {

/// Each cue has its own number of notes or its own direction, so that pitch alone need not tell them apart.
[[nodiscard]] Samples toneOf(Cue cue);

}  // namespace bellwether
