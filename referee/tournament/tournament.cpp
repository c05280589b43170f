#include "referee/tournament/tournament.h"

#include <algorithm>
#include <bit>
#include <set>

namespace bellwether::tournament {

namespace {

bool take(Tournament& tournament, const Arrival& arrival) {
    if (arrival.name.empty() || tournament.players.size() >= mostPlayers) {
        return false;
    }
    tournament.players.push_back({arrival.name});
    return true;
}

bool take(Tournament& tournament, const Presence& presence) {
    if (indexOf(presence.player) >= tournament.players.size()) {
        return false;
    }
    tournament.players[indexOf(presence.player)].present = presence.present;
    return true;
}

bool take(Tournament& tournament, const Round& round) {
    std::set<PlayerId> seated;
    const auto seats = [&](PlayerId player) {
        return indexOf(player) < tournament.players.size() && seated.insert(player).second;
    };
    if (round.pairings.empty() || !std::ranges::all_of(round.pairings, [&](const Pairing& pairing) {
            return seats(pairing.first) && (!pairing.second || seats(*pairing.second));
        })) {
        return false;
    }
    tournament.rounds.push_back(round);
    return true;
}

bool take(Tournament& tournament, const EnteredResult& entered) {
    if (entered.round < 1 || entered.round > std::ssize(tournament.rounds) ||
        entered.points.value_or(0) < 0 || entered.points > perPairing) {
        return false;
    }
    std::vector<Pairing>& pairings = tournament.rounds[entered.round - 1].pairings;
    if (entered.table < 1 || entered.table > std::ssize(pairings) || !pairings[entered.table - 1].second) {
        return false;
    }
    pairings[entered.table - 1].entered = entered.points;
    return true;
}

}  // namespace

std::optional<HalfPoints> Pairing::result() const {
    if (entered || !refereed[0] || !refereed[1]) {
        return entered;
    }
    return *refereed[0] + *refereed[1];
}

bool Tournament::follow(const Step& step) {
    return std::visit([this](const auto& one) { return take(*this, one); }, step);
}

std::optional<int> Tournament::openRound() const {
    const auto open = std::ranges::find_if(
        rounds, [](const Round& round) { return std::ranges::any_of(round.pairings, &Pairing::open); });
    return open == rounds.end() ? std::nullopt : std::optional(static_cast<int>(open - rounds.begin()) + 1);
}

int mostRounds(std::size_t players) {
    return static_cast<int>(players + players % 2) - 1;
}

int usualRounds(std::size_t players) {
    return std::max(1, static_cast<int>(std::bit_width(std::max<std::size_t>(players, 1) - 1)));
}

}  // namespace bellwether::tournament
