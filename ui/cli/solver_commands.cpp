#include <QJsonArray>
#include <QJsonObject>
#include <set>

#include "referee/coach/expertise.h"
#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/cli/commands.h"
#include "ui/cli/console.h"
#include "ui/storage/game_setup.h"
#include "ui/table/typed_command.h"
#include "ui/words/coach_words.h"
#include "ui/words/phrases.h"
#include "ui/words/wording.h"

namespace bellwether {
namespace {

struct SolverOptions {
    std::string turn;
    bool count = false;
};

/// The position that a command is about, checked.
struct Problem {
    Problem(const Options& options, const std::string& turn) : game(chosenGame(options.game)) {
        const std::optional<Side> side = sideNamed(qt(turn).trimmed(), *game);
        if (!side) {
            throw WrongUsage(Text::tr("This game has no side \"%1\". Write --turn %2 or --turn %3.")
                                 .arg(wording::shown(turn), wording::shown(game->sideName(Side::first)),
                                      wording::shown(game->sideName(Side::second))));
        }
        toMove = *side;
        const auto parsed = game->parse(qt(options.subject).trimmed().toStdString());
        if (!parsed) {
            throw Failure(qt(wording::describe(parsed.error())));
        }
        position = *parsed;
        solver = makeSolver(game, {.thorough = true});
        if (const std::optional<Impossibility> impossibility = solver->impossibility(position)) {
            throw Failure(coaching::describe(*impossibility));
        }
    }

    std::shared_ptr<const Game> game;
    std::unique_ptr<Solver> solver;
    Position position;
    Side toMove{};
};

QJsonObject json(const Game& game, const Shift& shift) {
    return {{"from", qt(game.placeName(shift.from))}, {"to", qt(game.placeName(shift.to))}};
}

QJsonArray json(const Game& game, const std::vector<Shift>& shifts) {
    QJsonArray moves;
    for (const Shift& shift : shifts) {
        moves.append(json(game, shift));
    }
    return moves;
}

QJsonArray json(const Game& game, const std::vector<Place>& places) {
    QJsonArray names;
    for (const Place place : places) {
        names.append(qt(game.placeName(place)));
    }
    return names;
}

QJsonObject json(const Game& game, const Value& value) {
    return {{"winner", value.winner ? qt(std::string(game.sideName(*value.winner))) : "draw"},
            {"plies", value.winner ? QJsonValue(value.plies) : QJsonValue()}};
}

/// Two sheep of a stack can make the very same move.
std::vector<Move> distinct(const Game& game, std::vector<Move> moves) {
    std::set<std::string> results;
    std::erase_if(moves, [&](const Move& move) { return !results.insert(game.text(move.after)).second; });
    return moves;
}

/// With the position after it, where another legal move goes between the same places.
QString unambiguous(const Problem& problem, const Move& move) {
    const Game& game = *problem.game;
    for (const Move& other : game.legalMoves(problem.position, problem.toMove)) {
        if (other.shift.from == move.shift.from && other.shift.to == move.shift.to &&
            !game.same(other.after, move.after)) {
            return coaching::moveText(game, move.shift) + " (" + qt(game.text(move.after)) + ")";
        }
    }
    return coaching::moveText(game, move.shift);
}

void solve(const Options& options, const SolverOptions& own) {
    const Problem problem(options, own.turn);
    const Game& game = *problem.game;
    if (problem.solver->canSolve(problem.position) && !makeSolver(problem.game)->canSolve(problem.position)) {
        console::remark(Text::tr("This is a large game. Solving it can take half a minute."));
    }
    std::optional<std::uint64_t> positions;
    if (own.count && problem.solver->canSolve(problem.position)) {
        positions = problem.solver->countPositions(problem.position, problem.toMove);
        if (!positions) {
            throw Failure(Text::tr("This game has too many positions to count. Leave out --count."));
        }
    }
    const std::optional<Value> value = problem.solver->value(problem.position, problem.toMove);
    const auto rated = problem.solver->rate(problem.position, problem.toMove);
    if (!value || !rated) {
        throw Failure(
            Text::tr("This game is too large to solve. Choose a shorter bridge, or a position with "
                     "more sheep across. The computer can still play it, by a bounded search."));
    }
    const std::vector<Move> best = distinct(game, unrated(bestMoves(*rated, problem.toMove)));
    QJsonArray moves;
    QStringList names;
    for (const Move& move : best) {
        QJsonObject entry = json(game, move.shift);
        entry["position"] = qt(game.text(move.after));
        moves.append(entry);
        names << unambiguous(problem, move);
    }
    if (options.json) {
        QJsonObject result = json(game, *value);
        result["best"] = moves;
        if (positions) {
            result["positions"] = static_cast<qint64>(*positions);
        }
        console::printJson(result);
        return;
    }
    console::print(coaching::describe(game, *value));
    if (!names.empty()) {
        console::print(Text::tr("Best moves: %1").arg(names.join(", ")));
    }
    if (positions) {
        console::print(Text::tr("Positions that can be reached: %1").arg(*positions));
    }
}

QJsonObject json(const Problem& problem, const Tactic& tactic) {
    const Game& game = *problem.game;
    QJsonObject entry{{"kind", qt(std::string(tacticName(tactic.kind)))},
                      {"squares", json(game, tactic.squares)},
                      {"moves", json(game, tactic.moves)},
                      {"text", coaching::describe(game, tactic, problem.toMove)}};
    if (tactic.sheep != 0) {
        entry["sheep"] = tactic.sheep;
    }
    if (tactic.kind == TacticKind::block) {
        entry["answers"] = json(game, tactic.answers);
    }
    if (!tactic.wolfWay.empty()) {
        entry["wolf_way"] = json(game, tactic.wolfWay);
        entry["forced"] = tactic.forced;
    }
    if (!tactic.sheepWay.empty()) {
        entry["sheep_way"] = json(game, tactic.sheepWay);
    }
    return entry;
}

void coach(const Options& options, const SolverOptions& own) {
    const Problem problem(options, own.turn);
    const Game& game = *problem.game;
    const std::vector<Tactic> tactics = findTactics(game, problem.position, problem.toMove);
    const Value value = problem.solver->value(problem.position, problem.toMove).value_or(Value{});
    const std::optional<Advice> advice = advise(*problem.solver, problem.position, problem.toMove);
    if (options.json) {
        QJsonArray entries;
        for (const Tactic& tactic : tactics) {
            entries.append(json(problem, tactic));
        }
        QJsonObject result = json(game, value);
        result["tactics"] = entries;
        result["hint"] = advice ? QJsonValue(json(game, advice->move.shift)) : QJsonValue();
        console::printJson(result);
        return;
    }
    for (const Tactic& tactic : tactics) {
        console::print(coaching::describe(game, tactic, problem.toMove));
    }
    if (tactics.empty() && advice) {
        console::print(Text::tr("The sheep are not in line, but they leave the wolf no way through."));
    }
    console::print(coaching::describe(game, value));
    if (advice) {
        console::print(Text::tr("Hint: %1").arg(coaching::moveText(game, advice->move.shift)));
    }
}

}  // namespace

void declareSolverCommands(Command program) {
    const auto own = std::make_shared<SolverOptions>();
    const auto takesProblem = [&](Command& command) {
        command.takesSubject("POSITION", Text::tr("A position, such as h8/a1,c1,e1,g1"));
        command.text("--turn SIDE", own->turn, Text::tr("The side to move")).required();
    };

    Command solving =
        program.add("solve", Text::tr("Find the winner and the best moves of a position"), solve, own);
    takesProblem(solving);
    solving.takesGame().required();
    solving.flag("--count", own->count, Text::tr("Also count the positions that can be reached"));

    Command coaching =
        program.add("coach", Text::tr("Name the tactics in a position of Wolf and Sheep"), coach, own);
    takesProblem(coaching);
    coaching.takesGame().oneOf({"wolf"});
}

}  // namespace bellwether
