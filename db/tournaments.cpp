#include "db/tournaments.h"

#include <algorithm>

#include "db/database.h"
#include "db/replay.h"

namespace bellwether {

namespace {

std::vector<TournamentRecord> tournamentsWhere(const Database& database, const std::string& condition,
                                               const SqlValues& values = {}) {
    return database.all("SELECT body FROM tournaments " + condition, values, [&](const ResultRows& row) {
        if (std::optional<TournamentRecord> record = tournamentFromJson(row.text(0))) {
            return std::move(*record);
        }
        throw database.error(LogError::Kind::damaged, "a tournament cannot be read");
    });
}

void writeTournament(Database& database, const TournamentRecord& record) {
    database.run(
        "INSERT INTO tournaments (uuid, body) VALUES (?1, ?2) ON CONFLICT (uuid) DO UPDATE SET body = ?2",
        {record.uuid, toJson(record)});
}

/// One of a pairing's two games.
struct Slot {
    std::size_t round = 0;
    std::size_t table = 0;
    std::size_t game = 0;
};

/// By the names on the first and the second side.
std::map<std::pair<std::string, std::string>, Slot> slotsOf(const tournament::Tournament& now) {
    std::map<std::pair<std::string, std::string>, Slot> slots;
    for (std::size_t round = 0; round < now.rounds.size(); ++round) {
        for (std::size_t table = 0; table < now.rounds[round].pairings.size(); ++table) {
            if (const tournament::Pairing& pairing = now.rounds[round].pairings[table]; pairing.second) {
                slots[{now.nameOf(pairing.first), now.nameOf(*pairing.second)}] = {round, table, 0};
                slots[{now.nameOf(*pairing.second), now.nameOf(pairing.first)}] = {round, table, 1};
            }
        }
    }
    return slots;
}

void addGames(const Database& database, TournamentState& state) {
    std::vector<tournament::Round>& rounds = state.now.rounds;
    const std::shared_ptr<const Game> game = gameOf({.game = state.record.game});
    const std::array sides{std::string(game->sideName(Side::first)),
                           std::string(game->sideName(Side::second))};
    const auto slots = slotsOf(state.now);
    std::vector<std::pair<Slot, GameId>> unfinished;
    ResultRows rows = database.query(
        "SELECT one.name, other.name, started, winner, id FROM games "
        "JOIN seats one ON one.game_id = id AND one.side = ? AND one.piece IS NULL "
        "JOIN seats other ON other.game_id = id AND other.side = ? AND other.piece IS NULL "
        "WHERE game = ? AND started >= ? AND (winner IS NOT NULL OR (reason IS NULL AND games.moves > 0)) "
        "ORDER BY started, id",
        {sides[0], sides[1], state.record.game, rounds.front().started});
    while (rows.next()) {
        const auto found = slots.find({rows.text(0), rows.text(1)});
        if (found == slots.end()) {
            continue;
        }
        const Slot slot = found->second;
        std::optional<tournament::HalfPoints>& points =
            rounds[slot.round].pairings[slot.table].refereed.at(slot.game);
        if (points || rows.text(2) < rounds[slot.round].started ||
            (slot.round + 1 < rounds.size() && rows.text(2) > rounds[slot.round + 1].started)) {
            continue;
        }
        if (rows.isNull(3)) {
            unfinished.emplace_back(slot, GameId{rows.integer(4)});
        } else {
            points = rows.text(3) == "draw"                ? 1
                     : rows.text(3) == sides.at(slot.game) ? tournament::perGame
                                                           : 0;
        }
    }
    for (const auto& [slot, id] : unfinished) {
        if (state.now.openRound() == static_cast<int>(slot.round) + 1 &&
            !rounds[slot.round].pairings[slot.table].refereed.at(slot.game)) {
            state.underWay[static_cast<int>(slot.table) + 1] = id;
        }
    }
}

}  // namespace

std::vector<TournamentRecord> storedTournaments(const GameLog& log) {
    return tournamentsWhere(log.database(), "ORDER BY id");
}

std::optional<TournamentRecord> latestTournament(const GameLog& log) {
    std::vector<TournamentRecord> found = tournamentsWhere(log.database(), "ORDER BY id DESC LIMIT 1");
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

bool storeTournament(GameLog& log, const TournamentRecord& record) {
    Transaction transaction(log.database(), Transaction::Mode::write);
    for (const TournamentRecord& ours : tournamentsWhere(log.database(), "WHERE uuid = ?", {record.uuid})) {
        const auto [inOurs, inTheirs] = std::ranges::mismatch(ours.steps, record.steps);
        if (inOurs != ours.steps.end()) {
            return inTheirs == record.steps.end();
        }
    }
    writeTournament(log.database(), record);
    transaction.commit();
    return true;
}

void removeTournament(GameLog& log, const std::string& uuid) {
    log.database().run("DELETE FROM tournaments WHERE uuid = ?", {uuid});
    log.database().emptyJournal();
}

void renameInTournaments(GameLog& log, const std::string& from, const std::string& to) {
    for (TournamentRecord& record : storedTournaments(log)) {
        if (!to.empty()) {
            std::ranges::replace(record.steps, tournament::Step(tournament::Arrival{from}),
                                 tournament::Step(tournament::Arrival{to}));
            writeTournament(log.database(), record);
        }
    }
}

TournamentState stateOf(const GameLog& log, TournamentRecord record) {
    TournamentState state{std::move(record), {}};
    state.now = {state.record.system, state.record.plannedRounds};
    for (const tournament::Step& step : state.record.steps) {
        std::ignore = state.now.follow(step);  // They were checked when they were read.
    }
    if (!state.now.rounds.empty()) {
        addGames(log.database(), state);
    }
    return state;
}

}  // namespace bellwether
