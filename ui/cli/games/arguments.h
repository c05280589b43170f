// What the commands under `games` share.
#pragma once

#include <string>
#include <vector>

#include "db/game_log.h"
#include "ui/cli/grammar.h"

namespace bellwether {

/// The options that narrow a choice of games, as typed.
struct FilterArguments {
    GameFilter typed;  ///< With dates in local time, and the last day in `before`.

    void declare(Command command);
    /// Throws `WrongUsage` for a word or date that means nothing. A player is found in any letter case.
    [[nodiscard]] GameFilter filterFor(const GameLog* log) const;
};

/// Throws `Failure` if there is no such file.
[[nodiscard]] GameLog requiredLog(const Options& options, OnDamage onDamage = OnDamage::refuse);
/// By numbers or UUIDs, each once. Throws `Failure` for one that is not there.
[[nodiscard]] std::vector<GameId> namedGames(const GameLog& log, const std::vector<std::string>& names);
/// The stored spelling of a name, or the name itself if nobody has it.
[[nodiscard]] std::string storedName(const GameLog& log, const std::string& typed);

/// Throws `WrongUsage` for what is no date.
[[nodiscard]] std::chrono::sys_seconds typedTime(const std::string& typed);

/// The sentence, or with `--json` the number of games alone.
void printCount(const Options& options, const QString& sentence, std::size_t games);

void declareChangingCommands(Command games);
void declareCorrectingCommands(Command games);

}  // namespace bellwether
