#include "db/upkeep.h"

#include "db/erasing.h"
#include "db/exchange/record_builder.h"
#include "db/identity.h"
#include "db/tournaments.h"

namespace bellwether {

std::string olderThan(int days) {
    const auto now = std::chrono::ceil<std::chrono::seconds>(std::chrono::system_clock::now());
    return utcText(now - std::chrono::days(days));
}

PictureCount countPictures(const GameLog& log, const std::string& before) {
    PictureCount count;
    for (const std::string table : {"pictures", "replay_frames"}) {
        ResultRows row =
            log.database().query("SELECT count(*), sum(length(jpeg)) FROM " + table +
                                     " WHERE game_id IN (SELECT id FROM games WHERE started < ?)",
                                 {before});
        row.next();
        count = {count.pictures + row.integer(0), count.bytes + row.integer(1)};
    }
    return count;
}

PictureCount prunePictures(GameLog& log, const std::string& before) {
    const PictureCount pruned = countPictures(log, before);
    erasePictures(log.database(), log.ids({.before = before}));
    return pruned;
}

bool isSound(const GameRecord& game) {
    try {
        RecordBuilder builder(game.summary, 0);
        for (const Event& event : game.events) {
            builder.add(event, 0);
        }
        for (const Picture& picture : game.pictures) {
            builder.add(picture, 0);
        }
        static_cast<void>(builder.finish(0));
        return true;
    } catch (const ImportError&) {
        return false;
    }
}

std::int64_t checkLog(const GameLog& log) {
    const Database& database = log.database();
    const Transaction looking(database, Transaction::Mode::read);
    const std::vector<GameId> games = log.ids();
    std::vector<GameId> damaged;
    for (const GameId game : games) {
        try {
            if (const std::optional<GameRecord> record = log.record(game); !record || !isSound(*record)) {
                damaged.push_back(game);
            }
        } catch (const LogError& error) {
            if (error.kind() != LogError::Kind::damaged) {
                throw;
            }
            damaged.push_back(game);
        }
    }
    if (!damaged.empty()) {
        throw DamagedGames(database.file(), std::move(damaged));
    }
    if (ResultRows findings = database.query("PRAGMA integrity_check(1)");
        findings.next() && findings.text(0) != "ok") {
        throw database.error(LogError::Kind::damaged, findings.text(0));
    }
    static_cast<void>(storedTournaments(log));
    if (database.query("PRAGMA foreign_key_check").next()) {
        throw database.error(LogError::Kind::damaged, "a row belongs to no game");
    }
    return static_cast<std::int64_t>(games.size());
}

}  // namespace bellwether
