#pragma once

#include <QList>
#include <QPolygonF>
#include <QStringList>

namespace bellwether {

class BoardFeed;
class Table;
struct Observation;

namespace phone {

/// What the phone shows over its camera's picture.
struct Screen {
    enum class Tone { plain, foul, question };

    QList<QPolygonF> cells{};  ///< In shares of the picture's size; empty while no board is in view.
    QStringList advice{};
    QString turn{};
    QString ruling{};
    QString details{};
    Tone tone = Tone::plain;
};

[[nodiscard]] Screen screenFor(const BoardFeed& feed, const Observation& seen, const Table& table);
/// For a checkerboard on which no game is refereed.
[[nodiscard]] Screen screenFor(const BoardFeed& feed, const Observation& seen);

}  // namespace phone
}  // namespace bellwether
