#include "db/statistics.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "db/filter_sql.h"
#include "db/json.h"

namespace bellwether {

namespace {

void describeLengths(GameResults& game) {
    int count = 0;
    double sum = 0;
    for (const auto& [moves, games] : game.lengths) {
        count += games;
        sum += static_cast<double>(moves) * games;
    }
    game.meanMoves = count > 0 ? sum / count : 0;
    int passed = 0;
    for (const auto& [moves, games] : game.lengths) {
        for (const int middle : {(count - 1) / 2, count / 2}) {
            game.medianMoves += middle >= passed && middle < passed + games ? moves / 2.0 : 0;
        }
        passed += games;
    }
}

std::vector<GameResults> resultsByGame(const Database& database, const SqlCondition& chosen) {
    struct Timed {
        std::int64_t games = 0;
        std::int64_t milliseconds = 0;
    };
    std::map<std::string, std::pair<GameResults, Timed>> byName;
    ResultRows rows = database.query(
        "SELECT game, winner, reason, moves, milliseconds FROM games WHERE " + chosen.sql, chosen.values);
    while (rows.next()) {
        auto& [game, timed] = byName[rows.text(0)];
        if (rows.isNull(1)) {
            ++game.results[resultOf(rows.isNull(2) ? std::nullopt : std::optional(EndEvent{}))];
            continue;
        }
        ++game.results[rows.text(1)];
        ++game.lengths[rows.count(3)];
        timed.games += rows.integer(4) > 0 ? 1 : 0;
        timed.milliseconds += rows.integer(4);
    }
    std::vector<GameResults> all;
    for (auto& [name, entry] : byName) {
        auto& [game, timed] = entry;
        game.game = name;
        game.meanDuration =
            std::chrono::milliseconds(timed.milliseconds / std::max<std::int64_t>(timed.games, 1));
        describeLengths(game);
        all.push_back(std::move(game));
    }
    return all;
}

std::vector<PlayerResults> resultsByPlayer(const Database& database, const SqlCondition& chosen) {
    struct Entry {
        PlayerResults results;
        std::int64_t lastGame = 0;
    };
    std::map<std::tuple<std::string, std::string, std::string, std::string>, Entry> entries;
    std::map<std::pair<std::string, std::string>, int> gamesOfPlayer;
    ResultRows rows = database.query(
        "SELECT name, computer, game, side, id, winner, seats.moves, fouls, hints "
        "FROM games CROSS JOIN seats ON game_id = id WHERE (name > '' OR computer > '') AND " +
            chosen.sql,
        chosen.values);
    while (rows.next()) {
        auto& [player, lastGame] = entries[{rows.text(0), rows.text(1), rows.text(2), rows.text(3)}];
        player.moves += rows.count(6);
        player.fouls += rows.count(7);
        player.hints += rows.count(8);
        // One person may hold two pieces of a side, and has still played one game.
        if (std::exchange(lastGame, rows.integer(4)) != rows.integer(4)) {
            const std::string winner = rows.text(5);
            ++player.games;
            ++gamesOfPlayer[{rows.text(0), rows.text(1)}];
            player.won += winner == rows.text(3) ? 1 : 0;
            player.drawn += winner == "draw" ? 1 : 0;
            player.lost += !winner.empty() && winner != "draw" && winner != rows.text(3) ? 1 : 0;
        }
    }
    std::vector<PlayerResults> players;
    for (auto& [key, entry] : entries) {
        PlayerResults& player = players.emplace_back(std::move(entry.results));
        std::tie(player.name, player.computer, player.game, player.side) = key;
    }
    std::ranges::sort(players, {}, [&](const PlayerResults& player) {
        return std::tuple(-gamesOfPlayer.at({player.name, player.computer}), player.name, player.computer,
                          player.game, player.side);
    });
    return players;
}

std::vector<FoulCount> foulsByKind(const Database& database, const SqlCondition& chosen) {
    const std::string sql = "SELECT kind, sum(count) FROM foul_counts JOIN games ON game_id = id WHERE ";
    return database.all(sql + chosen.sql + " GROUP BY kind ORDER BY 2 DESC, 1", chosen.values,
                        [](const ResultRows& row) {
                            return FoulCount{row.text(0), row.count(1)};
                        });
}

void countCorrections(const Database& database, const SqlCondition& chosen, Statistics& statistics) {
    std::map<std::int64_t, Events> byGame;
    ResultRows rows = database.query(
        "SELECT id, body FROM games JOIN events ON game_id = id WHERE kind = 'correction' AND " + chosen.sql,
        chosen.values);
    while (rows.next()) {
        if (std::optional<Event> event = eventFromJson(rows.text(1)); event && event->is<CorrectionEvent>()) {
            byGame[rows.integer(0)].push_back(std::move(*event));
        }
    }
    for (const auto& [game, corrections] : byGame) {
        for (const Event& event : standingEvents(corrections)) {
            statistics.playedOn += event.is(CorrectionKind::playedOn) ? 1 : 0;
            statistics.selfCorrections += event.is(CorrectionKind::selfCorrection) ? 1 : 0;
        }
    }
}

/// Joins the periods whose names begin alike.
std::vector<Period> widened(const std::vector<Period>& periods, std::size_t nameLength) {
    std::vector<Period> wider;
    for (const Period& period : periods) {
        const std::string name = period.name.substr(0, nameLength);
        if (wider.empty() || wider.back().name != name) {
            wider.push_back({name});
        }
        wider.back().games += period.games;
        wider.back().moves += period.moves;
        wider.back().fouls += period.fouls;
    }
    return wider;
}

std::vector<Period> periodsOf(const Database& database, const SqlCondition& chosen) {
    std::vector<Period> periods;
    ResultRows rows = database.query(
        "SELECT date(started, 'localtime'), count(*), sum(moves), sum(violations) FROM games WHERE " +
            chosen.sql + " GROUP BY 1 ORDER BY 1",
        chosen.values);
    while (rows.next()) {
        periods.push_back({rows.text(0), rows.count(1), rows.count(2), rows.count(3)});
    }
    constexpr std::size_t mostPeriods = 36;
    for (const std::string_view unit : {"2026-01", "2026"}) {
        if (periods.size() > mostPeriods) {
            periods = widened(periods, unit.size());
        }
    }
    return periods;
}

}  // namespace

Statistics statisticsOf(const GameLog& log, const GameFilter& filter) {
    const Database& database = log.database();
    const Transaction looking(database, Transaction::Mode::read);
    SqlCondition chosen = conditionFor(filter);
    chosen.sql += " AND games.moves + games.violations > 0";
    Statistics statistics{.byGame = resultsByGame(database, chosen),
                          .players = resultsByPlayer(database, chosen),
                          .foulKinds = foulsByKind(database, chosen),
                          .periods = periodsOf(database, chosen)};
    countCorrections(database, chosen, statistics);
    for (const Period& period : statistics.periods) {
        statistics.games += period.games;
        statistics.moves += period.moves;
        statistics.fouls += period.fouls;
    }
    return statistics;
}

std::vector<PlayerTotals> totalsByPlayer(const std::vector<PlayerResults>& players) {
    std::vector<PlayerTotals> totals;
    for (const PlayerResults& side : players) {
        if (totals.empty() || totals.back().all.name != side.name ||
            totals.back().all.computer != side.computer) {
            totals.push_back({{side.name, side.computer, {}, {}}, {}});
        }
        for (int PlayerResults::*count :
             {&PlayerResults::games, &PlayerResults::won, &PlayerResults::drawn, &PlayerResults::lost,
              &PlayerResults::moves, &PlayerResults::fouls, &PlayerResults::hints}) {
            totals.back().all.*count += side.*count;
        }
        totals.back().sides.push_back(side);
    }
    return totals;
}

}  // namespace bellwether
