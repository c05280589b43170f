#include "referee/opponents/computer.h"

#include <algorithm>
#include <utility>

#include "referee/coach/expertise.h"

namespace bellwether {

namespace {

std::string sideOf(const Game& game, const Position& position, const Move& move) {
    return std::string(game.sideName(position.at(move.shift.piece).side));
}

}  // namespace

const Opponent* opponentOn(const Game& game, const Seating& seating, Side side) {
    for (const Seat& seat : seating) {
        if (seat.side == game.sideName(side) && !seat.computer.empty()) {
            return findOpponent(game, side, seat.computer);
        }
    }
    return nullptr;
}

bool isComputersAlone(const Game& game, const Seating& seating, Side side) {
    const auto isComputers = [&](std::optional<PieceId> piece) {
        const Seat* seat = seatOf(seating, game.sideName(side), piece);
        return seat != nullptr && !seat->computer.empty();
    };
    const std::vector<PieceId> team = teamPieces(game, side);
    return team.empty() ? isComputers(std::nullopt) : std::ranges::all_of(team, isComputers);
}

Computer::Computer(std::shared_ptr<const Game> game, std::uint32_t seed, std::stop_token stop)
    : game_(std::move(game)),
      luck_(seed),
      effort_{.stop = std::move(stop)},
      solver_(makeSolver(game_, effort_)) {}

std::optional<Move> Computer::move(const Seating& seating, const Position& position, Side toMove) {
    const Opponent* opponent = opponentOn(*game_, seating, toMove);
    if (opponent == nullptr || game_->outcome(position, toMove)) {
        return std::nullopt;
    }
    if (opponent->thorough && !effort_.thorough && !solver_->canSolve(position)) {
        effort_.thorough = true;
        solver_ = makeSolver(game_, effort_);
    }
    Move chosen = opponent->choose({*solver_, position, toMove, luck_});
    const Seat* seat = seatOf(seating, game_->sideName(toMove), chosen.shift.piece);
    return seat != nullptr && !seat->computer.empty() ? std::optional(std::move(chosen)) : std::nullopt;
}

CallMove callOf(const Game& game, const Position& position, const Move& move) {
    return {game.text(position), sideOf(game, position, move), game.text(move.after)};
}

GiveHint hintOf(const Game& game, const Position& position, const Advice& advice) {
    const Shift& shift = advice.move.shift;
    HintEvent hint{sideOf(game, position, advice.move), shift.piece,
                   game.placeName(shift.from),          game.placeName(shift.to),
                   game.text(advice.move.after),        advice.value ? "best" : "search"};
    hint.before = game.text(position);
    if (advice.tactic) {
        hint.tactic = tacticName(advice.tactic->kind);
        hint.pieceNumber = advice.tactic->sheep;
        hint.squares = game.placeNames(advice.tactic->squares);
    }
    return {game.text(position), hint};
}

}  // namespace bellwether
