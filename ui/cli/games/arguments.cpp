#include "ui/cli/games/arguments.h"

#include <QDateTime>
#include <set>

#include "db/database.h"
#include "db/identity.h"
#include "db/letters.h"
#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/cli/console.h"
#include "ui/storage/game_setup.h"
#include "ui/table/chosen_play.h"
#include "ui/words/phrases.h"

namespace bellwether {

namespace {

/// The local midnight at which that day begins, `later` days on.
std::string midnight(const std::string& typed, int later) {
    if (typed.empty()) {
        return {};
    }
    const QDate day =
        QDateTime::fromSecsSinceEpoch(typedTime(typed).time_since_epoch().count()).date().addDays(later);
    return day.startOfDay().toUTC().toString(Qt::ISODate).toStdString();
}

std::string oneOf(const std::string& typed, const std::vector<std::string>& words) {
    std::string word = lowerCase(typed);
    if (!word.empty() && std::ranges::find(words, word) == words.end()) {
        throw WrongUsage(Text::tr("\"%1\" is not known here. Choose from: %2.")
                             .arg(wording::shown(typed), wording::listed(words)));
    }
    return word;
}

}  // namespace

void FilterArguments::declare(Command command) {
    command.text("--game GAME", typed.game, Text::tr("Only games of this kind"));
    command.text("--player NAME", typed.player, Text::tr("Only games of this player"));
    command.text("--since DATE", typed.since, Text::tr("From this day on, such as 2026-01-31"));
    command.text("--until DATE", typed.before, Text::tr("Up to and with this day"));
    command.text("--result RESULT", typed.result,
                 Text::tr("The side that won, or draw, abandoned or unfinished"));
    command.text("--fouls FOULS", typed.fouls, Text::tr("any, none, or a kind of foul"));
    command.text("--search WORDS", typed.search, Text::tr("Words in the names or the note"));
}

GameFilter FilterArguments::filterFor(const GameLog* log) const {
    const std::string fouls = lowerCase(typed.fouls);
    if (!fouls.empty() && fouls != "any" && fouls != "none" &&
        !wording::hasPhrase(wording::Topic::foul, fouls)) {
        throw WrongUsage(Text::tr("There is no foul \"%1\". Write any, none, or a kind such as out-of-turn.")
                             .arg(wording::shown(typed.fouls)));
    }
    return {.game = oneOf(typed.game, gameNames()),
            .player = log != nullptr && !typed.player.empty() ? storedName(*log, typed.player) : typed.player,
            .since = midnight(typed.since, 0),
            .before = midnight(typed.before, 1),
            .result = oneOf(typed.result, resultNames()),
            .fouls = fouls,
            .search = typed.search};
}

GameLog requiredLog(const Options& options, OnDamage onDamage) {
    const std::filesystem::path file = logFile(options.game);
    std::optional<GameLog> log = existingLog(file, onDamage);
    if (!log) {
        throw Failure(Text::tr("There is no game log %1. Play a game first, or name the log with --db.")
                          .arg(qt(file.string())));
    }
    return std::move(*log);
}

std::vector<GameId> namedGames(const GameLog& log, const std::vector<std::string>& names) {
    std::vector<GameId> games;
    std::set<GameId> named;
    for (const std::string& name : names) {
        const std::optional<GameSummary> game = log.find(name);
        if (!game) {
            throw Failure(
                Text::tr("There is no game \"%1\" in %2. \"bellwether games list\" shows the numbers.")
                    .arg(qt(name), qt(log.database().file().string())));
        }
        if (named.insert(game->id).second) {
            games.push_back(game->id);
        }
    }
    return games;
}

std::string storedName(const GameLog& log, const std::string& typed) {
    std::string name = tidyName(typed);
    const std::vector<std::string> players = log.players();
    const auto alike = std::ranges::find(players, searchKey(name), searchKey);
    return std::ranges::count(players, name) > 0 || alike == players.end() ? name : *alike;
}

std::chrono::sys_seconds typedTime(const std::string& typed) {
    if (const auto time = parseTime(trimmed(typed))) {
        return *time;
    }
    throw WrongUsage(Text::tr("\"%1\" is no date. Write it like 2026-01-31.").arg(wording::shown(typed)));
}

void printCount(const Options& options, const QString& sentence, std::size_t games) {
    console::print(options.json ? QStringLiteral(R"({"games":%1})").arg(games) : sentence);
}

}  // namespace bellwether
