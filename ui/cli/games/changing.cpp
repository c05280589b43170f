// The commands that change the log: import, delete, rename, note and prune.

#include <QJsonObject>
#include <iostream>

#include "db/letters.h"
#include "db/rescue.h"
#include "db/upkeep.h"
#include "ui/base/failure.h"
#include "ui/base/platform.h"
#include "ui/base/text.h"
#include "ui/cli/console.h"
#include "ui/cli/games/arguments.h"
#include "ui/storage/game_setup.h"
#include "ui/storage/log_exchange.h"
#include "ui/storage/player_list.h"
#include "ui/table/chosen_play.h"
#include "ui/words/phrases.h"
#include "ui/words/records.h"

namespace bellwether {
namespace {

void importFile(const Options& options) {
    requireImportable(options.subject, logFile(options.game));
    GameLog log(logFile(options.game));
    takeInWaitingGames(log);
    const ImportReport report = importFromFile(log, options.subject, console::showProgress);
    for (const ImportRemark& remark : report.remarks) {
        console::remark(records::describe(remark));
    }
    console::print(options.json ? QStringLiteral(R"({"added":%1,"completed":%2,"known":%3,"differing":%4})")
                                      .arg(report.added)
                                      .arg(report.completed)
                                      .arg(report.known)
                                      .arg(report.differing + report.otherwiseNamed)
                                : records::describe(report));
}

struct Deleting {
    std::vector<std::string> games;
    bool unasked = false;
};

bool agreesToDelete(const std::vector<GameSummary>& games) {
    for (const GameSummary& game : games) {
        console::remark(records::listingLine(game));
    }
    console::remark(Text::tr("Delete for good, with the pictures? Type yes or no."));
    std::string answer;
    std::getline(std::cin, answer);
    return QStringList{"yes", "y", "ja", "j"}.contains(qt(answer).trimmed(), Qt::CaseInsensitive);
}

void deleteGames(const Options& options, const Deleting& deleting) {
    GameLog log = requiredLog(options);
    const std::vector<GameId> games = namedGames(log, deleting.games);
    if (!deleting.unasked && stdinIsTerminal() && !agreesToDelete(log.summaries(games))) {
        throw Failure(Text::tr("Stopped. Nothing was changed."));
    }
    log.remove(games);
    printCount(options, Text::tr("Games deleted: %1.").arg(games.size()), games.size());
}

void renamePlayer(const Options& options, const std::string& newName) {
    if (tidyName(newName).empty() || letterCount(tidyName(newName)) > longestName) {
        throw WrongUsage(Text::tr("Give a name of 1 to %1 letters.").arg(longestName));
    }
    GameLog log = requiredLog(options);
    const std::string name = storedName(log, options.subject);
    if (std::ranges::count(log.players(), name) == 0) {
        throw Failure(
            Text::tr("Nobody in the log is called \"%1\". \"bellwether games stats\" shows the names.")
                .arg(wording::shown(name)));
    }
    const int games = log.renamePlayer(name, newName);
    printCount(options, Text::tr("Games in which the name was changed: %1.").arg(games), games);
}

void listPlayers(const Options& options, const std::string& file) {
    if (!file.empty()) {
        const std::vector<std::string> names = playersInFile(file);
        GameLog(logFile(options.game)).listPlayers(names);
    }
    const std::optional<GameLog> log = existingLog(logFile(options.game));
    for (const std::string& name : log ? log->players() : std::vector<std::string>()) {
        options.json ? console::printJson({{"name", qt(name)}}) : console::print(wording::shown(name));
    }
}

void writeNote(const Options& options, const std::string& note) {
    const std::string text = qt(note).toStdString();  // Mends what is not UTF-8.
    if (letterCount(text) > longestNote) {
        throw WrongUsage(Text::tr("A note may have %1 letters at most. Shorten it.").arg(longestNote));
    }
    GameLog log = requiredLog(options);
    log.setNote(namedGames(log, {options.subject}).front(), text);
}

void prune(const Options& options, const int& days) {
    GameLog log = requiredLog(options);
    const PictureCount pruned = prunePictures(log, olderThan(days));
    console::print(
        options.json ? QStringLiteral(R"({"pictures":%1,"bytes":%2})").arg(pruned.pictures).arg(pruned.bytes)
                     : records::describe(pruned));
}

}  // namespace

void declareChangingCommands(Command games) {
    games.add("import", Text::tr("Add the games of a JSON or text export"), importFile)
        .takesSubject("FILE", Text::tr("The file, or - for standard input"));

    const auto deleting = std::make_shared<Deleting>();
    Command deletion = games.add("delete", Text::tr("Delete games for good"), deleteGames, deleting);
    deletion.texts("ID", deleting->games, Text::tr("Their numbers or UUIDs")).required();
    deletion.flag("--yes", deleting->unasked, Text::tr("Do not ask, even at a terminal"));

    const auto text = std::make_shared<std::string>();
    Command renaming = games.add("rename", Text::tr("Rename a player in all games"), renamePlayer, text);
    renaming.takesSubject("OLD", Text::tr("The present name"));
    renaming.text("NEW", *text, Text::tr("The new name; if it is in use, the two become one player"))
        .required();

    games.add("players", Text::tr("List the players, and add those of a file"), listPlayers, text)
        .text("FILE", *text, Text::tr("A text or CSV file with a name a line"));

    Command noting = games.add("note", Text::tr("Set the note of a game"), writeNote, text);
    noting.takesSubject("ID", Text::tr("Its number or UUID"));
    noting.text("TEXT", *text, Text::tr("The note; an empty one removes it")).required();

    constexpr int century = 36500;
    const auto days = std::make_shared<int>();
    games.add("prune", Text::tr("Delete the pictures of old games, and keep their events"), prune, days)
        .number("--older-than", *days, 0, century, Text::tr("In days; 0 means all games"))
        .required();
}

}  // namespace bellwether
