#include "ui/window/board/board_art.h"

#include <QPainter>

#include "referee/game_list.h"
#include "ui/window/look/artwork.h"

namespace bellwether {

BELLWETHER_GATHER_GAMES(gameArts, GameArt, art)

const BoardArt* artFor(std::string_view game) {
    const GameArt* found = partOfGame(gameArts(), game);
    return found != nullptr ? found->art.get() : nullptr;
}

QPolygonF outlineOf(const QRectF& box) {
    return {{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()}};
}

int turnsToMatch(const BoardArt& art, const std::string& position, const PlaceOutlines& inPicture,
                 int present) {
    QPointF middle;
    for (const auto& [name, outline] : inPicture) {
        middle += middleOf(outline) / static_cast<double>(inPicture.size());
    }
    std::pair best(0.0, 0);
    for (int turns = 0; turns < 4; turns += art.turnStep()) {
        double agreement = 0;
        for (const auto& [name, outline] : art.layOut(position, {-1, -1, 2, 2}, turns).places) {
            if (const auto seen = inPicture.find(name); seen != inPicture.end()) {
                agreement += QPointF::dotProduct(middleOf(outline), middleOf(seen->second) - middle);
            }
        }
        best = std::max(best, {agreement * (turns == present ? 1.3 : 1), turns});
    }
    return best.second;
}

void paintDiagram(QPainter& painter, std::string_view game, const std::string& position,
                  const BoardMarks& marks, const QRectF& box, int quarterTurns) {
    const BoardArt* art = artFor(game);
    const BoardLayout layout = art->fitInto(position, box, quarterTurns);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    art->paintBoard(painter, layout);
    for (const DrawnPiece& piece : layout.pieces) {
        paintArtwork(painter, piece.artwork, piece.box, piece.mirrored);
    }
    paintMarks(painter, marks, layout.markPlaces);
    painter.restore();
}

}  // namespace bellwether
