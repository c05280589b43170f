// What the window shows of a source, as plain values that are made on another thread.
#pragma once

#include <QImage>
#include <QList>
#include <QPolygonF>
#include <QStringList>
#include <optional>

#include "ui/window/board/board_marks.h"

namespace bellwether {

/// All shapes are in shares of the picture's width and height.
struct LiveView {
    struct Piece {
        QPolygonF outline;
        bool dark = false;
    };
    QImage picture;
    QList<QPolygonF> cells;  ///< Empty while no board is in view.
    QList<Piece> pieces;
    PlaceOutlines places;  ///< Empty until it is known which cell is which place.
    QStringList advice;
    std::optional<double> progress;

    QSize sourceSize;
    QPolygonF sourceCorners;  ///< Of the board, in pixels of the source's own picture.
    bool mirrored = false;
    std::string otherGame;  ///< The game whose board is in view instead.
};

struct SourceState {
    enum class Kind {
        opening,
        running,
        troubled,  ///< It is being tried again.
        ended,
        failed,
    };
    Kind kind = Kind::opening;
    QString text{};  ///< The cause and the remedy.

    bool operator==(const SourceState&) const = default;
};

}  // namespace bellwether
