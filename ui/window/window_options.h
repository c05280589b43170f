#pragma once

#include <string>

#include "ui/base/choices.h"
#include "ui/devices/sound/loudspeaker.h"

namespace bellwether {

/// What the command line said. It holds for this run, over the preferences.
struct WindowOptions {
    GameChoices game;
    ViewChoices view;
    std::string language;
    bool quiet = false;
    LoudspeakerMaker loudspeaker = systemLoudspeaker;
};

}  // namespace bellwether
