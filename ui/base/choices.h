// What the user asked for, as typed or clicked.
#pragma once

#include <string>
#include <vector>

#include "referee/catalogue.h"
#include "referee/weighing_settings.h"

namespace bellwether {

/// What is to be played and where it is logged.
struct GameChoices {
    std::string name = defaultGame();
    std::vector<std::string> rules{};
    std::string log{};  ///< Empty for the user's own log.
    WeighingSettings weighing{};
    std::vector<std::string> players{};  ///< As SIDE=NAME.
    bool resume = false;
    bool noPictures = false;
};

/// How a source is to be looked at. Each is empty if it was not given.
struct ViewChoices {
    std::string profile;
    std::string corners;
    std::string debugFolder;
    std::string listen{};  ///< Where a phone is awaited, as ADDRESS:PORT.
    int spedUp = 1;        ///< How many times too fast a recording runs.
};

/// What the command line asks of the window. It holds for this run, over the preferences.
struct WindowChoices {
    GameChoices game;
    ViewChoices view;
    std::string language;
    bool quiet = false;
    bool demo = false;  ///< It opens on the demo, rather than on the last table.
};

}  // namespace bellwether
