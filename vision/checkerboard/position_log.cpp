#include "vision/checkerboard/position_log.h"

#include <algorithm>
#include <cstdlib>

namespace bellwether {
namespace {

/// Below this a content is not named.
constexpr float sureEnough = 0.7F;
/// A film's position must hold this long, as a disc that is put down often still slides.
constexpr Seconds holdTime{0.1};
/// An arm that has lain this long is not in the middle of a move, and a doubt this old will not clear.
constexpr Seconds patience{2.5};

char signOf(const Likelihood& content) {
    return content.empty >= sureEnough   ? '.'
           : content.light >= sureEnough ? 'w'
           : content.dark >= sureEnough  ? 'b'
                                         : '?';
}

/// Whether the rows tell of a change, rather than of a square that has become unreadable.
bool isNews(const Rows& rows, const Rows& last) {
    for (int index = 0; index < GridCell::count; ++index) {
        const GridCell cell = GridCell::at(index);
        const char sign = rows[cell.row][cell.column];
        if (sign != '?' && sign != last[cell.row][cell.column]) {
            return true;
        }
    }
    return false;
}

bool hasSettled(const CheckerboardSighting& sighting) {
    return std::ranges::all_of(sighting.squares, [&](const SquareSighting& square) {
        if (square.view != View::resting) {
            return sighting.time - square.lastUnrest.began >= patience && square.view == View::hidden;
        }
        return sighting.time - square.lastChange.ended >=
               (signOf(square.content) == '?' ? patience : holdTime);
    });
}

bool isAtRestAround(const CheckerboardSighting& sighting, GridCell cell) {
    for (int index = 0; index < GridCell::count; ++index) {
        const GridCell other = GridCell::at(index);
        if (std::abs(other.row - cell.row) <= 1 && std::abs(other.column - cell.column) <= 1 &&
            sighting.at(other).view != View::resting) {
            return false;
        }
    }
    return true;
}

/// Brisk players reach for the next piece before the board has come to rest. A move counts all the same once
/// every piece that left has arrived and been let go, and nothing is hidden.
std::optional<Rows> afterBriskMove(const CheckerboardSighting& sighting, Rows rows) {
    std::string left;
    std::string arrived;
    for (int index = 0; index < GridCell::count; ++index) {
        const GridCell cell = GridCell::at(index);
        const SquareSighting& square = sighting.at(cell);
        char& sign = rows[cell.row][cell.column];
        const char now = signOf(square.content);
        if (square.view == View::hidden || now == '?') {
            return std::nullopt;
        }
        if (now == sign) {
            continue;
        }
        if (square.view != View::resting || sighting.time - square.lastChange.ended < holdTime ||
            (now != '.' && (sign != '.' || !isAtRestAround(sighting, cell)))) {
            return std::nullopt;
        }
        if (now == '.') {
            left += sign;
        } else {
            arrived += now;
        }
        sign = now;
    }
    return std::ranges::is_permutation(left, arrived) ? std::optional(rows) : std::nullopt;
}

}  // namespace

Rows rowsOf(const CheckerboardSighting& sighting) {
    Rows rows;
    for (int index = 0; index < GridCell::count; ++index) {
        const SquareSighting& square = sighting.at(GridCell::at(index));
        rows[GridCell::at(index).row] += square.view == View::resting ? signOf(square.content) : '?';
    }
    return rows;
}

std::optional<Rows> PositionLog::next(const CheckerboardSighting& sighting) {
    std::optional<Rows> rows;
    if (sighting.boardInView && (sighting.photo || hasSettled(sighting))) {
        rows = rowsOf(sighting);
    } else if (sighting.boardInView && last_) {
        rows = afterBriskMove(sighting, *last_);
    }
    if (!rows || (last_ && !isNews(*rows, *last_))) {
        return std::nullopt;
    }
    last_ = rows;
    return rows;
}

}  // namespace bellwether
