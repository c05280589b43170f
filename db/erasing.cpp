#include "db/erasing.h"

#include <algorithm>

#include "db/game_log.h"
#include "db/game_rows.h"
#include "db/reserve.h"

namespace bellwether {

namespace {

bool lacksRoom(const LogError& error) {
    return error.kind() == LogError::Kind::cannotWrite;
}

/// Runs the statement for each key, with as many in a transaction as the journal has room for.
void eraseInSteps(Database& database, std::string_view sql, std::span<const SqlValue> keys) {
    for (std::size_t step = keys.size(); !keys.empty(); database.emptyJournal()) {
        step = std::min(step, keys.size());
        try {
            Transaction transaction(database, Transaction::Mode::write);
            for (const SqlValue& key : keys.first(step)) {
                database.run(sql, {key});
            }
            transaction.commit();
            keys = keys.subspan(step);
        } catch (const LogError& error) {
            if (!lacksRoom(error) || step == 1) {
                database.emptyJournal();
                throw;
            }
            step = (step + 3) / 4;
        }
    }
}

void erasePicturesOf(Database& database, const SqlValues& uuids) {
    for (const std::string table : {"replay_frames", "pictures"}) {
        SqlValues pictures;
        for (const SqlValue& uuid : uuids) {
            for (ResultRows rows = database.query(
                     "SELECT rowid FROM " + table + " WHERE game_id = (SELECT id FROM games WHERE uuid = ?)",
                     {uuid});
                 rows.next();) {
                pictures.emplace_back(rows.integer(0));
            }
        }
        eraseInSteps(database, "DELETE FROM " + table + " WHERE rowid = ?", pictures);
    }
}

void eraseGamesOf(Database& database, const SqlValues& uuids) {
    constexpr std::string_view sql = "DELETE FROM games WHERE uuid = ?";
    try {
        eraseInSteps(database, sql, uuids);
    } catch (const LogError& error) {
        if (!lacksRoom(error)) {
            throw;
        }
        erasePicturesOf(database, uuids);
        eraseInSteps(database, sql, uuids);
    }
}

/// A log that does not shrink by itself is rebuilt once as one that does.
void shrink(Database& database) {
    try {
        if (database.integer("PRAGMA auto_vacuum") == 0 && database.integer("PRAGMA freelist_count") > 0) {
            database.runScript("PRAGMA auto_vacuum = FULL; VACUUM");
        }
    } catch (const LogError& error) {
        // Without it the file keeps its size, and new games fill the room.
        if (error.kind() == LogError::Kind::damaged) {
            throw;
        }
    }
    database.emptyJournal();
}

void eraseForGood(Database& log, std::span<const GameId> games, void (*erase)(Database&, const SqlValues&)) {
    SqlValues uuids;
    for (const GameId game : games) {
        if (ResultRows row = log.query("SELECT uuid FROM games WHERE id = ?", {numberOf(game)}); row.next()) {
            uuids.emplace_back(row.text(0));
        }
    }
    const bool hadReserve = releaseReserve(log.file());
    log.emptyJournal();
    erase(log, uuids);
    shrink(log);
    if (hadReserve) {
        keepReserve(log.file());
    }
}

}  // namespace

void eraseGames(Database& log, std::span<const GameId> games) {
    eraseForGood(log, games, eraseGamesOf);
}

void erasePictures(Database& log, std::span<const GameId> games) {
    eraseForGood(log, games, erasePicturesOf);
}

}  // namespace bellwether
