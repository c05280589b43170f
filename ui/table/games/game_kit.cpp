#include "ui/table/games/game_kit.h"

#include "referee/catalogue.h"
#include "referee/game_list.h"

namespace bellwether {

BELLWETHER_GATHER_GAMES(gameKits, GameKit, kit)

const GameKit& kitFor(const Game& game) {
    return *partOfGame(gameKits(), game.name());
}

std::string gameInPicture(const cv::Mat& picture, std::string_view except) {
    // Markers cannot be mistaken, so the games with a printed mat are tried first.
    for (const bool withMarkers : {true, false}) {
        for (const GameKit& kit : gameKits()) {
            if (kit.name != except && (kit.printMat != nullptr) == withMarkers &&
                kit.makeWatcher(**makeGame(kit.name), {})->observe({picture, {}, true}).pose) {
                return std::string(kit.name);
            }
        }
    }
    return {};
}

}  // namespace bellwether
