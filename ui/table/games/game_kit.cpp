#include "ui/table/games/game_kit.h"

#include "referee/game_list.h"

namespace bellwether {

BELLWETHER_GATHER_GAMES(gameKits, GameKit, kit)

const GameKit& kitFor(const Game& game) {
    return *partOfGame(gameKits(), game.name());
}

}  // namespace bellwether
