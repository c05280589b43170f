// Keeping a log small and sound.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "db/game_log.h"

namespace bellwether {

struct PictureCount {
    std::int64_t pictures = 0;
    std::int64_t bytes = 0;
};

/// The `before` of games that are older than so many days. With none, it takes in this very second.
[[nodiscard]] std::string olderThan(int days);

/// Of the games begun before that time, which is in UTC like `GameSummary::started`.
[[nodiscard]] PictureCount countPictures(const GameLog& log, const std::string& before);
/// Deletes those pictures, and shrinks the file. Events stay.
PictureCount prunePictures(GameLog& log, const std::string& before);

/// Whether a referee can have logged it, and so whether an import would take it.
[[nodiscard]] bool isSound(const GameRecord& game);

class DamagedGames : public LogError {
public:
    DamagedGames(const std::filesystem::path& log, std::vector<GameId> games)
        : LogError(Kind::damaged, log, "some games do not add up"), games_(std::move(games)) {}

    [[nodiscard]] const std::vector<GameId>& games() const { return games_; }

private:
    std::vector<GameId> games_;
};

/// Replays every game and reads the whole file. Throws `DamagedGames`, or for damage that belongs to no game
/// a plain `LogError`. Returns the number of games.
std::int64_t checkLog(const GameLog& log);

}  // namespace bellwether
