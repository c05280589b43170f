// What is drawn over a board, the same on the diagram and on the live picture.
#pragma once

#include <QPolygonF>
#include <QString>
#include <map>
#include <string>
#include <vector>

#include "ui/window/look/theme.h"

class QPainter;

namespace bellwether {

struct BoardMark {
    enum class Shape {
        arrow,  ///< Through all places in their order. From "off", it comes from beyond the nearest edge.
        line,   ///< The same with no head.
        frame,  ///< Round each place.
        dot,    ///< In the middle of each place.
        label,  ///< `text`, a letter or two, in a badge on each place.
    };
    Shape shape{};
    std::vector<std::string> places;  ///< In the game's notation: "c3", or "2" for a field.
    Meaning meaning = Meaning::hint;
    QString text{};

    bool operator==(const BoardMark&) const = default;
};

using BoardMarks = std::vector<BoardMark>;
/// Where each place of a board is drawn.
using PlaceOutlines = std::map<std::string, QPolygonF>;

/// Places that have no outline are left out.
void paintMarks(QPainter& painter, const BoardMarks& marks, const PlaceOutlines& places);

[[nodiscard]] QPointF middleOf(const QPolygonF& outline);

}  // namespace bellwether
