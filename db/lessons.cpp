#include "db/lessons.h"

#include "db/database.h"
#include "db/identity.h"
#include "db/letters.h"

namespace bellwether {

namespace {

constexpr const char* adding =
    "tries = tries + excluded.tries, solved = solved + excluded.solved, clean = clean + excluded.clean";
constexpr const char* keepingLarger =
    "tries = max(tries, excluded.tries), solved = max(solved, excluded.solved), "
    "clean = max(clean, excluded.clean)";

void write(GameLog& log, const DrillProgress& progress, const std::string& combining) {
    log.database().run(
        "INSERT INTO drills (player, lesson, drill, tries, solved, clean, last_at) "
        "VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET last_at = max(last_at, excluded.last_at), " +
            combining,
        {tidyName(progress.player), progress.lesson, progress.drill, progress.tries, progress.solved,
         progress.clean, progress.lastAt});
}

std::vector<DrillProgress> read(const GameLog& log, const std::string& condition, const SqlValues& values) {
    const std::string sql = "SELECT player, lesson, drill, tries, solved, clean, last_at FROM drills ";
    return log.database().all(sql + condition + " ORDER BY player, lesson, drill", values,
                              [](const ResultRows& row) {
                                  return DrillProgress{row.text(0),  row.text(1),  row.text(2), row.count(3),
                                                       row.count(4), row.count(5), row.text(6)};
                              });
}

}  // namespace

void recordTry(GameLog& log, const std::string& player, const std::string& lesson, const std::string& drill,
               DrillResult result) {
    const int solved = result == DrillResult::failed ? 0 : 1;
    const int clean = result == DrillResult::clean ? 1 : 0;
    write(log, {player, lesson, drill, 1, solved, clean, utcNow()}, adding);
}

std::vector<DrillProgress> progressOf(const GameLog& log, const std::string& player) {
    return read(log, "WHERE player = ?", {tidyName(player)});
}

std::vector<DrillProgress> progressOfAll(const GameLog& log) {
    return read(log, "", {});
}

void mergeProgress(GameLog& log, const DrillProgress& progress) {
    write(log, progress, keepingLarger);
}

void handOverProgress(GameLog& log, const std::string& from, const std::string& to) {
    Transaction transaction(log.database(), Transaction::Mode::write);
    std::vector<DrillProgress> drills = progressOf(log, from);
    log.database().run("DELETE FROM drills WHERE player = ?", {tidyName(from)});
    for (DrillProgress& progress : drills) {
        progress.player = to;
        write(log, progress, adding);
    }
    transaction.commit();
}

}  // namespace bellwether
