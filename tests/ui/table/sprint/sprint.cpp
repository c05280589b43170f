#include "tests/ui/table/sprint/sprint.h"

#include <array>

#include "referee/follower/perception.h"

namespace bellwether::sprint {
namespace {

using namespace tracking;

constexpr int steps = 4;
constexpr std::array sides{Side::first, Side::second};
constexpr Foul wrongStep{0};
constexpr Foul outOfTurn{1};

PieceId runnerOf(Side side) {
    return static_cast<PieceId>(side);
}

int stepOf(const Position& position, Side side) {
    return static_cast<int>(position.at(runnerOf(side)).place) % steps;
}

Position withRunnerAt(Position position, Side side, int step) {
    position.at(runnerOf(side)).place = static_cast<Place>(static_cast<int>(side) * steps + step);
    return position;
}

Position runnersAt(int hare, int tortoise) {
    const Position unplaced{{{Side::first}, {Side::second}}};
    return withRunnerAt(withRunnerAt(unplaced, Side::first, hare), Side::second, tortoise);
}

class Lanes final : public Perception {
public:
    Cells see(const Sighting& sighting) override {
        Cells revised;
        for (const Cell cell : cells()) {
            const SquareSighting& square = std::get<CheckerboardSighting>(sighting).at(cell);
            looks_[cell.index()] = {square.view, square.lastUnrest, square.lastChange};
            revised.set(cell, (square.content.empty < 0.5F) != taken_.has(cell));
            taken_.set(cell, square.content.empty < 0.5F);
        }
        return revised;
    }
    Cells cells() const override {
        Cells all;
        for (int place = 0; place < 2 * steps; ++place) {
            all.set(cellOf(static_cast<Place>(place), {}));
        }
        return all;
    }
    std::vector<Misfit> bearings() const override { return {0}; }
    Cell cellOf(Place place, Bearing /*bearing*/) const override {
        return GridCell{static_cast<int>(place) / steps, static_cast<int>(place) % steps};
    }
    Place placeOf(Cell cell, Bearing /*bearing*/) const override {
        const auto [lane, step] = GridCell::of(cell);
        return static_cast<Place>(lane * steps + step);
    }
    Fit fit(const Position& position, Bearing /*bearing*/, Cell cell) const override {
        constexpr Misfit plainlyWrong = 12;
        const auto [lane, step] = GridCell::of(cell);
        const bool expected = stepOf(position, sides.at(lane)) == step;
        return expected == taken_.has(cell)
                   ? Fit()
                   : Fit{plainlyWrong, expected ? Fit::Gap::lacking : Fit::Gap::surplus};
    }
    Misfit misfitBeside(const Position& /*position*/, Bearing /*bearing*/) const override { return 0; }
    void dismissBeside() override {}
    std::vector<Deed> deeds(const Position& position, Bearing /*bearing*/, Cells open) const override {
        std::vector<Deed> all;
        for (const Cell cell : open) {
            const GridCell to = GridCell::of(cell);
            const Side side = sides.at(to.row);
            if (const GridCell from{to.row, stepOf(position, side)}; from != to && open.has(from)) {
                all.push_back({withRunnerAt(position, side, to.column), side});
            }
        }
        return all;
    }
    std::optional<Position> withoutLacking(const Position& /*position*/, Bearing /*bearing*/,
                                           Cell /*cell*/) const override {
        return std::nullopt;
    }
    std::vector<Reading> readings(Wanted /*wanted*/) const override {
        std::vector<int> runners;
        for (const Cell cell : taken_) {
            runners.push_back(GridCell::of(cell).column);
        }
        return runners.size() == 2 ? std::vector<Reading>{{runnersAt(runners[0], runners[1])}}
                                   : std::vector<Reading>();
    }
    std::optional<NoticeKind> remarkOn(const Reading& /*start*/) const override { return std::nullopt; }

private:
    Cells taken_;
};

class Sprint final : public Game {
public:
    explicit Sprint(HouseRules rules) : rules_(std::move(rules)) {}

    std::string_view name() const override { return "sprint"; }
    const HouseRules& rules() const override { return rules_; }
    std::string_view sideName(Side side) const override { return side == Side::first ? "hare" : "tortoise"; }
    std::string_view foulName(Foul foul) const override {
        return foul == wrongStep ? "wrong-step" : "out-of-turn";
    }
    std::string placeName(Place place) const override {
        const int number = static_cast<int>(place);
        return {static_cast<char>('a' + number / steps), static_cast<char>('1' + number % steps)};
    }
    std::string text(const Position& position) const override {
        return placeName(position.pieces.at(0).place) + "/" + placeName(position.pieces.at(1).place);
    }
    Result<Position, PositionError> parse(std::string_view written) const override {
        for (int index = 0; index < steps * steps; ++index) {
            if (Position position = runnersAt(index / steps, index % steps); text(position) == written) {
                return position;
            }
        }
        return PositionError{PositionError::Kind::shape, std::string(written), "a1/b1"};
    }
    Position usualStart() const override { return runnersAt(0, 0); }
    bool isStart(const Position& position) const override { return same(position, usualStart()); }
    bool isPlayable(const Position& /*position*/) const override { return true; }
    Side firstToMove() const override { return Side::first; }
    std::vector<Move> legalMoves(const Position& position, Side side) const override {
        if (outcome(position, side)) {
            return {};
        }
        const Position after = withRunnerAt(position, side, stepOf(position, side) + 1);
        return {{shiftOf(side, position, after), after}};
    }
    std::optional<Outcome> outcome(const Position& position, Side /*toMove*/) const override {
        for (const Side side : sides) {
            if (stepOf(position, side) == steps - 1) {
                return Outcome{side, "finished"};
            }
        }
        return std::nullopt;
    }
    Explanation explain(const Position& confirmed, Side toMove, const Position& seen) const override {
        Explanation explanation{.sides = {}, .taken = {}, .identified = seen};
        for (const Side side : sides) {
            const int gone = stepOf(seen, side) - stepOf(confirmed, side);
            Conduct& conduct = explanation.of(side);
            if (gone != 0) {
                conduct.shifts = {shiftOf(side, confirmed, seen)};
                if (gone == 1 && side == toMove) {
                    conduct.move = legalMoves(confirmed, side).front();
                } else {
                    conduct.fouls = {gone == 1 ? outOfTurn : wrongStep};
                }
            }
        }
        return explanation;
    }
    std::unique_ptr<Perception> makePerception(const WeighingSettings& /*settings*/) const override {
        return std::make_unique<Lanes>();
    }

private:
    static Shift shiftOf(Side side, const Position& before, const Position& after) {
        return {runnerOf(side), before.at(runnerOf(side)).place, after.at(runnerOf(side)).place};
    }

    HouseRules rules_;
};

/// Nobody has a choice, so there is nothing to solve, and no mistake for a review to find.
class NoChoice final : public Solver {
public:
    using Solver::Solver;

    std::optional<Impossibility> impossibility(const Position& /*position*/) const override { return {}; }
    bool canSolve(const Position& /*position*/) const override { return false; }
    std::optional<Value> value(const Position& /*position*/, Side /*toMove*/) override { return {}; }
    std::optional<std::uint64_t> countPositions(const Position& /*position*/, Side /*toMove*/) override {
        return {};
    }
    std::vector<int> estimate(std::span<const Move> moves, Side /*mover*/, int /*plies*/) override {
        return std::vector<int>(moves.size());
    }
};

using wording::Topic;

constexpr auto phrases = std::to_array<Phrase>({
    {Topic::title, "sprint", "Sprint"},
    {Topic::side, "hare", "Hare"},
    {Topic::side, "tortoise", "Tortoise"},
    {Topic::toMove, "hare", "The hare is to move."},
    {Topic::toMove, "tortoise", "The tortoise is to move."},
    {Topic::movesNext, "tortoise", "Then the tortoise moves."},
    {Topic::moves, "hare", "The hare runs from %1 to %2."},
    {Topic::moves, "tortoise", "The tortoise crawls from %1 to %2."},
    {Topic::offends, "hare", "Foul by the hare."},
    {Topic::goesBack, "hare", "Put the hare back from %1 to %2."},
    {Topic::foulAloud, "wrong-step", "only one step"},
    {Topic::wins, "tortoise", "The tortoise wins."},
    {Topic::foul, "wrong-step", "A runner goes one step forward."},
    {Topic::reason, "finished", "The race is over."},
});

}  // namespace

GameEntry catalogueEntry() {
    return {"sprint",
            {penaltyRule(), playedOnRule()},
            [](const HouseRules& rules) -> std::shared_ptr<const Game> {
                return std::make_shared<Sprint>(rules);
            }};
}

Expertise expertise() {
    return {"sprint",
            [](std::shared_ptr<const Game> game, const Effort& /*effort*/) -> std::unique_ptr<Solver> {
                return std::make_unique<NoChoice>(std::move(game));
            },
            {}};
}

GameWords words() {
    return {"sprint", phrases};
}

}  // namespace bellwether::sprint
