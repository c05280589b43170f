#pragma once

#include <string>

#include "ui/base/choices.h"
#include "ui/devices/sound/loudspeaker.h"

namespace bellwether {

struct WindowOptions : WindowChoices {
    LoudspeakerMaker loudspeaker = systemLoudspeaker;
};

}  // namespace bellwether
