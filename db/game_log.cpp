#include "db/game_log.h"

#include <algorithm>
#include <utility>

#include "db/erasing.h"
#include "db/filter_sql.h"
#include "db/game_rows.h"
#include "db/json.h"
#include "db/lessons.h"
#include "db/letters.h"
#include "db/log_files.h"
#include "db/reserve.h"
#include "db/schema.h"
#include "db/tournaments.h"

namespace bellwether {

namespace {

bool sameSoFar(const Database& database, GameId game, const Events& events, std::size_t trusted) {
    ResultRows rows = database.query(
        "SELECT number, body FROM events WHERE game_id = ? AND number > ? AND number <= ?",
        {numberOf(game), static_cast<std::int64_t>(trusted), static_cast<std::int64_t>(events.size())});
    while (rows.next()) {
        const std::string theirs = toJson(events.at(rows.integer(0) - 1));
        if (rows.text(1) == theirs) {
            continue;
        }
        // An earlier version may have spelled the same event another way.
        const std::optional<Event> ours = eventFromJson(rows.text(1));
        if (!ours || toJson(*ours) != theirs) {
            return false;
        }
    }
    return true;
}

GameId gameIn(const ResultRows& row) {
    return GameId{row.integer(0)};
}

std::string textIn(const ResultRows& row) {
    return row.text(0);
}

struct Merging {
    bool filledIn = false;
    bool disagrees = false;
};

/// Takes the names and the note that the log lacks.
Merging fillInBlanks(Database& database, GameId game, const GameSummary& theirs) {
    const GameSummary ours = readSummary(database, game).value();
    const auto isBlank = [](const Seat& seat) { return seat.name.empty() && seat.computer.empty(); };
    Merging merging;
    Seating seating = ours.seating;
    for (const Seat& seat : theirs.seating) {
        const Seat* held = seatOf(ours.seating, seat.side, seat.piece);
        if (held != nullptr && !isBlank(*held)) {
            merging.disagrees =
                merging.disagrees ||
                (!isBlank(seat) && (held->name != tidyName(seat.name) || held->computer != seat.computer));
        } else if (held != nullptr && held->piece == seat.piece) {
            seating[held - ours.seating.data()] = seat;
        } else {
            seating.push_back(seat);
        }
    }
    if (seating != ours.seating) {
        writeSeating(database, game, seating);
        writeTally(database, game, readEvents(database, game));
        merging.filledIn = true;
    }
    if (ours.note.empty() && !theirs.note.empty()) {
        writeNote(database, game, theirs.note);
        merging.filledIn = true;
    } else if (!theirs.note.empty() && theirs.note != ours.note) {
        merging.disagrees = true;
    }
    return merging;
}

}  // namespace

GameLog::GameLog(const std::filesystem::path& file, std::chrono::milliseconds patience)
    : database_(std::make_unique<Database>(file, patience)) {
    prepareSchema(*database_);
}

GameLog::GameLog(std::unique_ptr<Database> prepared) : database_(std::move(prepared)) {}

GameLog GameLog::atLeastToRead(const std::filesystem::path& file, OnDamage onDamage) {
    if (std::error_code missing; !std::filesystem::is_regular_file(file, missing)) {
        return GameLog(file);
    }
    for (int tries = mayWriteLog(file) ? 2 : 0; tries > 0; --tries) {
        try {
            return GameLog(file);
        } catch (const LogError& error) {
            const bool full = error.kind() == LogError::Kind::cannotWrite;
            if (!full && (error.kind() != LogError::Kind::damaged || onDamage == OnDamage::refuse)) {
                throw;
            }
            if (!full || tries == 1 || !spendFromReserve(file)) {
                break;
            }
        }
    }
    auto database = std::make_unique<Database>(file, usualPatience, Database::Access::read);
    prepareSchema(*database, onDamage);
    return GameLog(std::move(database));
}

Stored GameLog::store(const GameRecord& record, std::size_t trusted) {
    Database& database = *database_;
    Transaction transaction(database, Transaction::Mode::write);
    GameId game{database.integer("SELECT id FROM games WHERE uuid = ?", {record.summary.uuid})};
    const bool isNew = game == GameId{};
    Merging merging;
    if (isNew) {
        game = insertGame(database, record.summary);
    } else if (!sameSoFar(database, game, record.events, trusted)) {
        return {Stored::Outcome::differs, game};
    } else if (trusted == 0) {
        merging = fillInBlanks(database, game, record.summary);
    }
    bool changed = merging.filledIn;
    const auto held = static_cast<std::size_t>(
        database.integer("SELECT max(number) FROM events WHERE game_id = ?", {numberOf(game)}));
    if (held < record.events.size()) {
        insertEvents(database, game, std::span(record.events).subspan(held));
        writeTally(database, game, tallyFor(game, record.events, trusted > 0 && !isNew));
        changed = true;
    }
    for (const Picture& picture : record.pictures) {
        changed = insertPicture(database, game, picture) || changed;
    }
    for (const FilmView& view : record.views) {
        insertView(database, game, view);
    }
    transaction.commit();
    if (isNew) {
        return {Stored::Outcome::added, game};
    }
    if (merging.disagrees) {
        return {Stored::Outcome::otherwiseNamed, game};
    }
    return {changed ? Stored::Outcome::completed : Stored::Outcome::known, game};
}

const Tally& GameLog::tallyFor(GameId game, const Events& events, bool goesOn) {
    Seating seating = readSeating(*database_, game);
    if (std::exchange(tallied_, game) != game || !goesOn || seating != tally_.seating()) {
        tally_ = RunningTally(std::move(seating));
    }
    return tally_.follow(events);
}

std::vector<GameId> GameLog::ids(const GameFilter& filter, GameOrder order) const {
    const SqlCondition condition = conditionFor(filter);
    // Reading the table through and sorting is four times as quick as looking each game up from an index.
    const std::string table = filter == GameFilter() ? "games" : "games NOT INDEXED";
    return database_->all(
        "SELECT id FROM " + table + " WHERE " + condition.sql + " ORDER BY " + orderingFor(order),
        condition.values, gameIn);
}

std::vector<GameSummary> GameLog::summaries(std::span<const GameId> games) const {
    const Transaction looking(*database_, Transaction::Mode::read);
    std::vector<GameSummary> found;
    for (const GameId game : games) {
        if (std::optional<GameSummary> summary = readSummary(*database_, game)) {
            found.push_back(std::move(*summary));
        }
    }
    return found;
}

std::optional<GameSummary> GameLog::find(const std::string& idOrUuid) const {
    const Transaction looking(*database_, Transaction::Mode::read);
    const GameId game{
        database_->integer("SELECT id FROM games WHERE id = ?1 OR uuid = lower(?1)", {idOrUuid})};
    return readSummary(*database_, game);
}

std::optional<GameSummary> GameLog::latestPlayed(const GameFilter& filter) const {
    const Transaction looking(*database_, Transaction::Mode::read);
    const SqlCondition condition = conditionFor(filter);
    const GameId game{database_->integer(
        "SELECT id FROM games WHERE " + condition.sql +
            " AND EXISTS (SELECT 1 FROM events WHERE game_id = id AND kind NOT IN ('start', 'notice'))"
            " ORDER BY started DESC, id DESC LIMIT 1",
        condition.values)};
    return readSummary(*database_, game);
}

Events GameLog::events(GameId game) const {
    return readEvents(*database_, game);
}

std::optional<GameRecord> GameLog::record(GameId game, With with) const {
    const Transaction looking(*database_, Transaction::Mode::read);
    std::optional<GameSummary> summary = readSummary(*database_, game);
    if (!summary) {
        return std::nullopt;
    }
    GameRecord record{std::move(*summary), readEvents(*database_, game)};
    if (with == With::pictures) {
        record.pictures = readPictures(*database_, game);
        record.views = readViews(*database_, game);
    }
    return record;
}

std::vector<GameId> GameLog::filmedGamesWithQuestions() const {
    return database_->all(
        "SELECT game_id FROM films WHERE EXISTS (SELECT 1 FROM events WHERE "
        "events.game_id = films.game_id AND kind = 'question') ORDER BY 1 DESC",
        {}, gameIn);
}

std::vector<GameId> GameLog::gamesOfFilm(const std::string& fingerprint) const {
    return database_->all("SELECT game_id FROM films WHERE fingerprint = ? ORDER BY 1", {fingerprint},
                          gameIn);
}

std::vector<std::string> GameLog::players() const {
    std::vector<std::string> names = database_->all(
        "SELECT name FROM seats WHERE name > '' UNION SELECT player FROM drills WHERE player > '' "
        "UNION SELECT name FROM players ORDER BY 1",
        {}, textIn);
    std::ranges::stable_sort(names, {}, searchKey);
    return names;
}

std::vector<std::string> GameLog::foulKinds() const {
    return database_->all("SELECT DISTINCT kind FROM foul_counts ORDER BY kind", {}, textIn);
}

void GameLog::setSeating(GameId game, const Seating& seating) {
    Transaction transaction(*database_, Transaction::Mode::write);
    if (readSummary(*database_, game)) {
        writeSeating(*database_, game, seating);
        writeTally(*database_, game, events(game));
    }
    transaction.commit();
}

void GameLog::setNote(GameId game, const std::string& note) {
    Transaction transaction(*database_, Transaction::Mode::write);
    writeNote(*database_, game, note);
    transaction.commit();
}

void GameLog::setStarted(GameId game, const std::string& utc) {
    database_->run("UPDATE games SET started = ? WHERE id = ?", {utc, numberOf(game)});
}

void GameLog::moveFilm(const std::string& fingerprint, const std::string& path) {
    database_->run("UPDATE films SET path = ? WHERE fingerprint = ?", {path, fingerprint});
}

std::vector<std::string> GameLog::listedPlayers() const {
    return database_->all("SELECT name FROM players ORDER BY name", {}, textIn);
}

void GameLog::listPlayers(std::span<const std::string> names) {
    Transaction transaction(*database_, Transaction::Mode::write);
    for (const std::string& name : names) {
        database_->run("INSERT OR IGNORE INTO players (name) SELECT ?1 WHERE ?1 > ''", {tidyName(name)});
    }
    transaction.commit();
}

void GameLog::setListedPlayers(std::span<const std::string> names) {
    Transaction transaction(*database_, Transaction::Mode::write);
    database_->run("DELETE FROM players", {});
    listPlayers(names);
    transaction.commit();
}

int GameLog::renamePlayer(const std::string& from, const std::string& to) {
    const std::string name = tidyName(to);
    if (from.empty() || name == from) {
        return 0;
    }
    Transaction transaction(*database_, Transaction::Mode::write);
    const std::vector<GameId> games = ids({.player = from});
    database_->run("UPDATE seats SET name = ? WHERE name = ?", {name, from});
    for (const GameId game : games) {
        writeSearchKey(*database_, game);
    }
    handOverProgress(*this, from, name);
    if (database_->run("DELETE FROM players WHERE name = ?", {from}) > 0) {
        listPlayers({&name, 1});
    }
    renameInTournaments(*this, from, name);
    transaction.commit();
    return static_cast<int>(games.size());
}

void GameLog::remove(std::span<const GameId> games) {
    eraseGames(*database_, games);
}

}  // namespace bellwether
