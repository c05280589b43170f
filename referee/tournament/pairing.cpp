// Both systems are one matching among those who have not met. They differ only in the weights.
#include <algorithm>
#include <bitset>
#include <random>

#include "referee/tournament/matching.h"
#include "referee/tournament/tournament.h"

namespace bellwether::tournament {

namespace {

// Each outweighs all that is below it: as many games as can be, then a bye, then the system's wishes.
constexpr std::int64_t gameWeight = std::int64_t{1} << 50;
constexpr std::int64_t byeWeight = gameWeight / 2;
constexpr std::int64_t perSquaredGap = 1 << 17;

/// Those who are present, best first. With an odd number, the bye is one more node after them.
struct Field {
    std::vector<Standing> players;
    std::vector<std::bitset<mostPlayers>> met;  ///< By `indexOf`, like `byes`.
    std::vector<int> byes;

    explicit Field(const Tournament& tournament)
        : players(standingsOf(tournament)), met(tournament.players.size()), byes(tournament.players.size()) {
        std::erase_if(players,
                      [&](const Standing& one) { return !tournament.players[indexOf(one.player)].present; });
        for (const Round& round : tournament.rounds) {
            note(round.pairings);
        }
    }

    void note(const std::vector<Pairing>& pairings) {
        for (const Pairing& pairing : pairings) {
            if (pairing.second) {
                met[indexOf(pairing.first)].set(indexOf(*pairing.second));
                met[indexOf(*pairing.second)].set(indexOf(pairing.first));
            } else {
                ++byes[indexOf(pairing.first)];
            }
        }
    }

    [[nodiscard]] std::size_t index(std::size_t node) const { return indexOf(players[node].player); }
    [[nodiscard]] bool isBye(std::size_t node) const { return node == players.size(); }
    [[nodiscard]] std::size_t tables() const { return (players.size() + 1) / 2; }

    /// `cost(one, other)` has the better node first.
    [[nodiscard]] std::vector<Edge> edges(const auto& cost) const {
        std::vector<Edge> all;
        int fewestByes = std::numeric_limits<int>::max();
        for (std::size_t one = 0; one < players.size(); ++one) {
            fewestByes = std::min(fewestByes, byes[index(one)]);
        }
        for (std::size_t one = 0; one < players.size(); ++one) {
            for (std::size_t other = one + 1; other < players.size(); ++other) {
                if (!met[index(one)].test(index(other))) {
                    all.push_back({one, other, gameWeight - cost(one, other)});
                }
            }
            if (players.size() % 2 == 1 && byes[index(one)] == fewestByes) {
                all.push_back({one, players.size(), byeWeight - cost(one, players.size())});
            }
        }
        return all;
    }

    [[nodiscard]] std::vector<Pairing> pair(const auto& cost) const {
        std::vector<Pairing> pairings;
        for (const Edge& edge : heaviestMatching(players.size() + 1, edges(cost))) {
            pairings.push_back({players[edge.one].player, isBye(edge.other)
                                                              ? std::nullopt
                                                              : std::optional(players[edge.other].player)});
        }
        const auto bye = std::ranges::find(pairings, std::optional<PlayerId>(), &Pairing::second);
        std::rotate(bye, bye == pairings.end() ? bye : bye + 1, pairings.end());
        return pairings;
    }
};

/// The circle method among those of the first round. Whoever it leaves over is paired as they can be.
std::vector<Pairing> pairRoundRobin(const Tournament& tournament, const Field& field) {
    std::vector<std::size_t> circle;
    for (std::size_t node = 0; tournament.rounds.empty() && node < field.players.size(); ++node) {
        circle.push_back(field.index(node));
    }
    for (const Pairing& pairing :
         tournament.rounds.empty() ? std::vector<Pairing>() : tournament.rounds.front().pairings) {
        circle.push_back(indexOf(pairing.first));
        circle.push_back(pairing.second ? indexOf(*pairing.second) : mostPlayers);
    }
    circle.resize(circle.size() + circle.size() % 2, mostPlayers);
    std::ranges::sort(circle);
    const auto turned = static_cast<std::ptrdiff_t>(tournament.rounds.size() % (circle.size() - 1));
    std::rotate(circle.begin(), circle.begin() + turned, circle.end() - 1);
    std::vector<std::size_t> opposite(mostPlayers + 1, mostPlayers + 1);
    for (std::size_t seat = 0; seat < circle.size(); ++seat) {
        opposite[circle[seat]] = circle[circle.size() - 1 - seat];
    }
    return field.pair([&](std::size_t one, std::size_t other) {
        return opposite[field.index(one)] == (field.isBye(other) ? mostPlayers : field.index(other)) ? 0 : 1;
    });
}

/// Whether a few tries find that many more rounds in which nobody sits out.
bool canGoOn(const Field& field, int rounds, std::mt19937& luck) {
    constexpr int tries = 12;
    for (int attempt = 0; attempt < tries; ++attempt) {
        Field later = field;
        int round = 0;
        for (; round < rounds; ++round) {
            const std::vector<Pairing> pairings = later.pair(
                [&](std::size_t /*one*/, std::size_t /*other*/) { return static_cast<int>(luck() % 1000); });
            if (pairings.size() < field.tables()) {
                break;
            }
            later.note(pairings);
        }
        if (round == rounds) {
            return true;
        }
    }
    return false;
}

/// Equal points meet, the upper half of a score group against its lower half. The bye goes to the last.
std::vector<Pairing> pairSwiss(const Tournament& tournament, const Field& field) {
    const std::vector<Standing>& players = field.players;
    std::vector<std::int64_t> halfGroup;
    halfGroup.reserve(players.size());
    for (const Standing& player : players) {
        halfGroup.push_back(std::ranges::count(players, player.points, &Standing::points) / 2);
    }
    const auto cost = [&](std::size_t one, std::size_t other) {
        const std::int64_t gap = players[one].points - (field.isBye(other) ? -1 : players[other].points);
        const auto apart = static_cast<std::int64_t>(other - one);
        return gap * gap * perSquaredGap + (gap == 0 ? std::abs(apart - halfGroup[one]) : apart);
    };
    std::vector<Pairing> best = field.pair(cost);

    // Until each has met half of the others there is always a next round (Dirac's theorem). Later the best
    // round may be a dead end, and one that is nearly as good is looked for.
    constexpr int furthestLook = 6;
    constexpr int tries = 40;
    const int played = static_cast<int>(tournament.rounds.size());
    const int ahead = std::min(tournament.plannedRounds - played - 1, furthestLook);
    if (ahead <= 0 || played + ahead < static_cast<int>(field.tables()) || best.size() < field.tables()) {
        return best;
    }
    std::mt19937 luck(played);
    for (std::int64_t attempt = 0; attempt < tries; ++attempt) {
        std::vector<Pairing> pairings = field.pair([&](std::size_t one, std::size_t other) {
            return cost(one, other) +
                   static_cast<std::int64_t>(luck() % 100) * attempt * attempt * perSquaredGap / 10;
        });
        Field later = field;
        later.note(pairings);
        if (canGoOn(later, ahead, luck)) {
            return pairings;
        }
    }
    return best;
}

bool hasRoundsLeft(const Tournament& tournament, const Field& field) {
    return (tournament.plannedRounds == 0 || std::ssize(tournament.rounds) < tournament.plannedRounds) &&
           std::ranges::any_of(field.edges([](std::size_t /*one*/, std::size_t /*other*/) { return 0; }),
                               [&](const Edge& edge) { return !field.isBye(edge.other); });
}

}  // namespace

bool goesOn(const Tournament& tournament) {
    return hasRoundsLeft(tournament, Field(tournament));
}

std::vector<Pairing> nextPairings(const Tournament& tournament) {
    const Field field(tournament);
    if (!hasRoundsLeft(tournament, field)) {
        return {};
    }
    return tournament.system == System::swiss ? pairSwiss(tournament, field)
                                              : pairRoundRobin(tournament, field);
}

}  // namespace bellwether::tournament
