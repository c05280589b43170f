// What the window and the phone lay over a camera's picture. Shapes are in shares of the picture's size.
#pragma once

#include <QList>
#include <QPolygonF>
#include <QStringList>
#include <vector>

#include "ui/table/games/game_kit.h"

namespace bellwether {

[[nodiscard]] QList<QPolygonF> cellOutlines(const std::vector<CellArea>& cells, const BoardPose& pose,
                                            cv::Size picture);

/// The ellipse in a box of board coordinates.
[[nodiscard]] QPolygonF ringIn(const cv::Rect2f& box, const BoardPose& pose, cv::Size picture);

/// What stands between this picture and a good view of the board.
[[nodiscard]] QStringList adviceOn(const Observation& seen);

}  // namespace bellwether
