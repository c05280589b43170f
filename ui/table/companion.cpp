#include "ui/table/companion.h"

#include <random>
#include <tuple>

#include "referee/coach/expertise.h"
#include "referee/opponents/computer.h"
#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/table/typed_command.h"
#include "ui/words/phrases.h"

namespace bellwether::coaching {
namespace {

/// The sides that may move now, unless the table waits for something else.
std::vector<Side> sidesToMove(const Game& game, const TableSnapshot& table) {
    const bool free = table.phase == Phase::playing && !table.paused && !table.called;
    return free ? table.sidesToMove(game) : std::vector<Side>();
}

class Companion final : public TableCompanion {
public:
    explicit Companion(std::shared_ptr<const Game> game)
        : computer_(std::move(game), std::random_device()()) {}

    void settled(Table& table) override {
        const TableSnapshot now = table.snapshot();
        const std::optional<Side> side = computersTurn(table.game(), now);
        if (!side) {
            leftToPeople_.clear();
        } else if (leftToPeople_ != now.position) {
            if (const std::optional<Move> move = computer_.move(now.seating, now.confirmed, *side)) {
                std::ignore = table.correct(callOf(table.game(), now.confirmed, *move));
            } else {
                leftToPeople_ = now.position;
            }
        }
    }

private:
    Computer computer_;
    std::string leftToPeople_;  ///< The position in which it has let its team move, so that it stays at that.
};

Seat seatNamed(const Game& game, const QString& choice) {
    QString name = choice.section('=', 0, 0).trimmed();
    const int number = name.isEmpty() ? -1 : name.back().digitValue();
    name.chop(number < 0 ? 0 : 1);
    const std::optional<Side> side = sideNamed(name, game);
    const std::vector<PieceId> team = side ? teamPieces(game, *side) : std::vector<PieceId>();
    if (!side || !choice.contains('=') || number == 0 || number > std::ssize(team)) {
        throw WrongUsage(
            Text::tr("\"%1\" names no seat and opponent. Write it like --computer %2=perfect.")
                .arg(wording::shown(choice.toStdString()), wording::shown(game.sideName(Side::second))));
    }
    const std::string opponent = choice.section('=', 1).trimmed().toLower().toStdString();
    if (findOpponent(game, *side, opponent) == nullptr) {
        std::vector<std::string> names;
        for (const Opponent& known : opponentsOf(game)) {
            if (known.plays(*side)) {
                names.push_back(known.name);
            }
        }
        throw WrongUsage(Text::tr("That side has no opponent \"%1\". Choose from: %2.")
                             .arg(wording::shown(opponent), wording::listed(names)));
    }
    return {.side = std::string(game.sideName(*side)),
            .piece = number < 0 ? std::nullopt : std::optional(team.at(number - 1)),
            .computer = opponent};
}

}  // namespace

std::optional<Side> computersTurn(const Game& game, const TableSnapshot& table) {
    const std::vector<Side> sides = sidesToMove(game, table);
    const auto hasComputer = [&](Side side) { return opponentOn(game, table.seating, side) != nullptr; };
    return !sides.empty() && std::ranges::all_of(sides, hasComputer) ? std::optional(sides.front())
                                                                     : std::nullopt;
}

std::optional<Side> personsTurn(const Game& game, const TableSnapshot& table) {
    for (const Side side : sidesToMove(game, table)) {
        if (!isComputersAlone(game, table.seating, side)) {
            return side;
        }
    }
    return std::nullopt;
}

std::shared_ptr<TableCompanion> makeCompanion(std::shared_ptr<const Game> game) {
    return std::make_shared<Companion>(std::move(game));
}

bool giveHint(Table& table) {
    const TableSnapshot now = table.snapshot();
    const std::optional<Side> side = personsTurn(table.game(), now);
    if (!side) {
        return false;
    }
    // The table keeps its game for longer than this solver lives.
    const std::shared_ptr<const Game> game(std::shared_ptr<const Game>(), &table.game());
    const std::optional<Advice> advice = advise(*makeSolver(game), now.confirmed, *side);
    return advice && !table.correct(hintOf(*game, now.confirmed, *advice));
}

Seating seatComputers(const Game& game, Seating seating, const std::vector<std::string>& choices) {
    for (const std::string& choice : choices) {
        const Seat seat = seatNamed(game, qt(choice));
        std::erase_if(
            seating, [&](const Seat& taken) { return taken.side == seat.side && taken.piece == seat.piece; });
        for (const Seat& taken : seating) {
            if (taken.side == seat.side && !taken.computer.empty() && taken.computer != seat.computer) {
                throw WrongUsage(
                    Text::tr("The computer plays all its sheep in one way. Name the same opponent "
                             "for each."));
            }
        }
        seating.push_back(seat);
    }
    return seating;
}

}  // namespace bellwether::coaching
