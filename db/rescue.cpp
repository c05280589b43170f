#include "db/rescue.h"

#include <fstream>

#include "db/exchange/writers.h"
#include "db/identity.h"
#include "db/log_files.h"

namespace bellwether {
namespace {

constexpr std::string_view rescuePrefix = "bellwether-";
constexpr std::string_view rescueSuffix = ".json";
constexpr std::size_t rescueDigits = 8;

}  // namespace

GameId storeOrBranch(GameLog& log, GameRecord& record, std::size_t trusted) {
    const Stored stored = log.store(record, trusted);
    if (stored.outcome != Stored::Outcome::differs) {
        return stored.id;
    }
    record.summary.uuid = randomUuid();
    return log.store(record).id;
}

void takeInWaitingGames(GameLog& log) {
    for (const std::filesystem::path& file : waitingLogs(log.database().file())) {
        try {
            GameLog spare(file);
            // Its recorder may still be running, and must add nothing between the copy and the removal.
            Transaction moving(log.database(), Transaction::Mode::write);
            const Transaction holding(spare.database(), Transaction::Mode::write);
            for (const GameId game : spare.ids()) {
                GameRecord record = spare.record(game).value();
                record.summary.film ? log.store(record).id : storeOrBranch(log, record, 0);
            }
            moving.commit();
            removeLog(file);
        } catch (const LogError& error) {
            if (error.file() != file) {
                return;
            }
        }
    }
}

std::optional<std::filesystem::path> saveRescueFile(std::span<const GameRecord> games) {
    std::error_code failure;
    std::filesystem::path file =
        std::filesystem::temp_directory_path(failure) /
        std::string(rescuePrefix).append(randomUuid().substr(0, rescueDigits)).append(rescueSuffix);
    if (!createPrivately(file)) {
        return std::nullopt;
    }
    std::ofstream out(file, std::ios::binary);
    const std::unique_ptr<GameWriter> writer = makeJsonWriter(out, {});
    for (const GameRecord& game : games) {
        writer->write(game);
    }
    writer->finish();
    out.close();
    if (!out) {
        std::filesystem::remove(file, failure);
        return std::nullopt;
    }
    return file;
}

void makeRescueFilesPrivate() {
    std::error_code failure;
    for (const auto& file :
         filesNamed(std::filesystem::temp_directory_path(failure), rescuePrefix, rescueSuffix)) {
        const std::string name = utf8Name(file.stem()).substr(rescuePrefix.size());
        if (name.size() == rescueDigits && name.find_first_not_of("0123456789abcdef") == std::string::npos) {
            makePrivate(file);
        }
    }
}

}  // namespace bellwether
