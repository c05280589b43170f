// How a game's positions are drawn. It works on their text alone, so it can show any that is in a log.
#pragma once

#include <QRectF>
#include <QString>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/window/board/board_marks.h"

namespace bellwether {

/// A place on a diagram, and perhaps a piece on it.
struct BoardSpot {
    std::string place;
    /// Which of the place's pieces, in the order of the position's text: from the bottom of a stack.
    std::optional<int> piece{};

    bool operator==(const BoardSpot&) const = default;
};

struct DrawnPiece {
    BoardSpot spot;
    QRectF box;
    QString artwork;
    bool mirrored = false;
    QString name;  ///< For screen readers.
};

/// A position laid out in a rectangle.
struct BoardLayout {
    QRectF whole;
    int quarterTurns = 0;
    PlaceOutlines places;            ///< What can be clicked.
    PlaceOutlines markPlaces;        ///< Where marks go.
    std::vector<DrawnPiece> pieces;  ///< From back to front.
};

class BoardArt {
public:
    virtual ~BoardArt() = default;

    /// Width over height.
    [[nodiscard]] virtual double aspect() const = 0;
    /// 1 if the board can be shown from every side, 2 if from two.
    [[nodiscard]] virtual int turnStep() const = 0;
    /// A position that gives an idea of the game.
    [[nodiscard]] virtual std::string showcase() const = 0;
    /// The drawing that stands for a side.
    [[nodiscard]] virtual QString emblem(std::string_view side) const = 0;

    /// Text that is no position gives an empty board.
    [[nodiscard]] virtual BoardLayout layOut(const std::string& position, const QRectF& box,
                                             int quarterTurns) const = 0;
    /// The same, as large as fits into the room, and in its middle.
    [[nodiscard]] BoardLayout fitInto(const std::string& position, const QRectF& room,
                                      int quarterTurns) const {
        QRectF box(QPointF(), QSizeF(aspect(), 1).scaled(room.size(), Qt::KeepAspectRatio));
        box.moveCenter(room.center());
        return layOut(position, box, quarterTurns);
    }
    /// All but the pieces.
    virtual void paintBoard(QPainter& painter, const BoardLayout& layout) const = 0;

    /// The position with one piece put elsewhere, whatever the rules say. Put on its own place, a piece that
    /// has two sides is turned over.
    [[nodiscard]] virtual std::string moved(const std::string& position, const BoardSpot& piece,
                                            const std::string& to) const = 0;
};

struct GameArt {
    std::string_view name;
    std::shared_ptr<const BoardArt> art;
};

/// Null for a game that this version does not know.
[[nodiscard]] const BoardArt* artFor(std::string_view game);

/// The turn of the diagram in which its places lie most as they do in the picture. A board that lies askew
/// keeps the `present` one, rather than flicker between two.
[[nodiscard]] int turnsToMatch(const BoardArt& art, const std::string& position,
                               const PlaceOutlines& inPicture, int present);

/// A whole diagram, as large as fits into the box.
void paintDiagram(QPainter& painter, std::string_view game, const std::string& position,
                  const BoardMarks& marks, const QRectF& box, int quarterTurns = 0);

/// The corners, clockwise from the top left.
[[nodiscard]] QPolygonF outlineOf(const QRectF& box);

}  // namespace bellwether
