// Games that the log could not take when they were played.
#pragma once

#include "db/game_log.h"

namespace bellwether {

/// If two programs went on from the same game, the later one's version becomes a game of its own.
GameId storeOrBranch(GameLog& log, GameRecord& record, std::size_t trusted);

/// Moves into the log what recorders had to leave beside it. What it cannot move now stays for the next time.
void takeInWaitingGames(GameLog& log);

/// The last resort: an export among the temporary files. Unset if that cannot be written either.
[[nodiscard]] std::optional<std::filesystem::path> saveRescueFile(std::span<const GameRecord> games);
/// Version 0.1 left them readable by all.
void makeRescueFilesPrivate();

}  // namespace bellwether
