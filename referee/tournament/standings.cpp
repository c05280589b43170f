#include <algorithm>
#include <tuple>

#include "referee/tournament/tournament.h"

namespace bellwether::tournament {

namespace {

/// Calls `visit(player, opponent, points)` for both players of each decided pairing.
void forEachResult(const Tournament& tournament, const auto& visit) {
    for (const Round& round : tournament.rounds) {
        for (const Pairing& pairing : round.pairings) {
            if (const std::optional<HalfPoints> points = pairing.result()) {
                visit(indexOf(pairing.first), indexOf(*pairing.second), *points);
                visit(indexOf(*pairing.second), indexOf(pairing.first), perPairing - *points);
            }
        }
    }
}

}  // namespace

std::vector<Standing> standingsOf(const Tournament& tournament) {
    std::vector<Standing> all(tournament.players.size());
    for (std::size_t index = 0; index < all.size(); ++index) {
        all[index].player = static_cast<PlayerId>(index);
    }
    for (const Round& round : tournament.rounds) {
        for (const Pairing& pairing : round.pairings) {
            all[indexOf(pairing.first)].points += pairing.second ? 0 : tournament.forBye();
        }
    }
    forEachResult(tournament, [&](std::size_t player, std::size_t /*opponent*/, HalfPoints points) {
        all[player].points += points;
    });
    forEachResult(tournament, [&](std::size_t player, std::size_t opponent, HalfPoints points) {
        const double theirs = static_cast<double>(all[opponent].points) / perGame;
        all[player].buchholz += theirs;
        all[player].sonnebornBerger += theirs * points / perPairing;
    });

    const auto merit = [&](const Standing& one) {
        return std::tuple(one.points, tournament.system == System::swiss ? one.buchholz : 0,
                          one.sonnebornBerger);
    };
    std::ranges::sort(all, std::greater(), [&](const Standing& one) {
        return std::pair(merit(one), mostPlayers - indexOf(one.player));
    });
    for (std::size_t index = 0; index < all.size(); ++index) {
        const bool level = index > 0 && merit(all[index]) == merit(all[index - 1]);
        all[index].rank = level ? all[index - 1].rank : static_cast<int>(index) + 1;
    }
    return all;
}

}  // namespace bellwether::tournament
