#include "ui/window/board/board_art.h"
#include "referee/game_list.h"

namespace bellwether {

BELLWETHER_GATHER_GAMES(gameArts, GameArt, art)

const BoardArt* artFor(std::string_view game) {
    const GameArt* found = partOfGame(gameArts(), game);
    return found != nullptr ? found->art.get() : nullptr;
}

QPolygonF outlineOf(const QRectF& box) {
    return {{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()}};
}

}  // namespace bellwether
