#pragma once

#include <QJsonObject>

namespace bellwether {

class BoardFeed;
class Table;
struct Observation;

namespace phone {

/// What a phone is told of the camera's picture: the grid, the advice, and which way round the board lies.
[[nodiscard]] QJsonObject viewFor(const BoardFeed& feed, const Observation& seen, const Table& table);

/// For a checkerboard on which no game is refereed.
[[nodiscard]] QJsonObject viewFor(const BoardFeed& feed, const Observation& seen);

}  // namespace phone

}  // namespace bellwether
