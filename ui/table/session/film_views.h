// Where the board lay in a film, so that a review can draw on it without looking for the board again.
#pragma once

#include <QPolygonF>
#include <map>
#include <optional>

#include "db/record.h"
#include "referee/game.h"

namespace bellwether {

class BoardFeed;
class Table;
struct Observation;

class FilmViewNoter {
public:
    /// Set for a game's first frame, and after that when the board has moved.
    [[nodiscard]] std::optional<FilmView> see(const BoardFeed& feed, const Observation& seen,
                                              const Table& table);

private:
    std::optional<FilmView> last_;
    Seconds gameBegan_{};
};

/// The outline of each place at that time, in shares of the picture's size. Empty if it is not known.
[[nodiscard]] std::map<std::string, QPolygonF> placesInFilm(const Game& game,
                                                            const std::vector<FilmView>& views, Seconds time);

}  // namespace bellwether
