#include "referee/coach/expertise.h"

#include <algorithm>

#include "referee/game_list.h"

namespace bellwether {

BELLWETHER_GATHER_GAMES(gameExpertise, Expertise, expertise)

namespace {

const Expertise& expertiseOf(const Game& game) {
    return *partOfGame(gameExpertise(), game.name());
}

}  // namespace

std::unique_ptr<Solver> makeSolver(const std::shared_ptr<const Game>& game, const Effort& effort) {
    return expertiseOf(*game).makeSolver(game, effort);
}

std::vector<Tactic> findTactics(const Game& game, const Position& position, Side toMove) {
    const auto find = expertiseOf(game).findTactics;
    return find != nullptr ? find(game, position, toMove) : std::vector<Tactic>();
}

std::vector<PieceId> teamPieces(const Game& game, Side side) {
    return expertiseOf(game).teams.at(static_cast<std::size_t>(side));
}

const std::vector<Opponent>& opponentsOf(const Game& game) {
    return expertiseOf(game).opponents;
}

const Opponent* findOpponent(const Game& game, Side side, std::string_view name) {
    const std::vector<Opponent>& opponents = opponentsOf(game);
    const auto found = std::ranges::find(opponents, name, &Opponent::name);
    return found != opponents.end() && found->plays(side) ? &*found : nullptr;
}

}  // namespace bellwether
