#include "ui/devices/phone/screen.h"

#include "ui/base/text.h"
#include "ui/table/session/board_feed.h"
#include "ui/table/session/overlay.h"
#include "ui/table/table.h"

namespace bellwether::phone {

namespace {

/// As an SVG path in thousandths of the picture's size.
QString pathOf(const QList<QPolygonF>& cells) {
    QString path;
    for (const QPolygonF& cell : cells) {
        path += 'M';
        for (const QPointF corner : cell) {
            path += QString::number(qRound(1000 * corner.x())) + ',' +
                    QString::number(qRound(1000 * corner.y())) + ' ';
        }
        path += 'Z';
    }
    return path;
}

QJsonObject boardView(const BoardFeed& feed, const Observation& seen, const std::vector<CellArea>& cells,
                      const Table* table) {
    QJsonObject view{{"advice", adviceOn(seen).join(' ')}};
    if (!seen.pose) {
        return view;
    }
    // The phone shows its own picture, in which the lens is not corrected.
    const cv::Size size = feed.frame().picture.size();
    const QList<QPolygonF> outlines = cellOutlines(cells, BoardPose(feed.originalCorners(*seen.pose)), size);
    view["grid"] = pathOf(outlines);
    const auto from = table != nullptr ? table->nameOf(cells.front().cell) : std::nullopt;
    const auto to = table != nullptr ? table->nameOf(cells.back().cell) : std::nullopt;
    if (from && to) {
        const QPointF way =
            outlines.back().boundingRect().center() - outlines.front().boundingRect().center();
        view["bearing"] = QJsonObject{{"from", qt(*from)},
                                      {"to", qt(*to)},
                                      {"angle", std::atan2(way.y() * size.height, way.x() * size.width)}};
    }
    return view;
}

}  // namespace

QJsonObject viewFor(const BoardFeed& feed, const Observation& seen, const Table& table) {
    return boardView(feed, seen, kitFor(table.game()).cells(table.game()), &table);
}

QJsonObject viewFor(const BoardFeed& feed, const Observation& seen) {
    std::vector<CellArea> squares;
    for (int index = 0; index < GridCell::count; ++index) {
        const GridCell cell = GridCell::at(index);
        squares.push_back({cell, cv::Rect(cell.column, cell.row, 1, 1)});
    }
    return boardView(feed, seen, squares, nullptr);
}

}  // namespace bellwether::phone
