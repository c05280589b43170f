// The commands that read the log: list, show, stats, export, backup and check.
#include <map>

#include "db/database.h"
#include "db/replay.h"
#include "db/upkeep.h"
#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/cli/commands.h"
#include "ui/cli/console.h"
#include "ui/cli/games/arguments.h"
#include "ui/cli/games/statistics_report.h"
#include "ui/storage/game_setup.h"
#include "ui/storage/log_exchange.h"
#include "ui/table/chosen_play.h"
#include "ui/words/phrases.h"
#include "ui/words/records.h"
#include "ui/words/review_words.h"
#include "ui/words/wording.h"

namespace bellwether {
namespace {

using Key = GameOrder::Key;

const std::map<std::string, Key> sortKeys{
    {"number", Key::number}, {"date", Key::date},   {"game", Key::game},   {"players", Key::players},
    {"result", Key::result}, {"moves", Key::moves}, {"fouls", Key::fouls}, {"time", Key::duration}};

struct Listing {
    FilterArguments filter;
    std::string sort = "number";
    bool reverse = false;
    int limit = std::numeric_limits<int>::max();
};

struct Exporting {
    FilterArguments filter;
    std::vector<std::string> games;
    bool all = false;
    std::string format;
    std::string out = "-";
    std::string separator = ",";
};

void listGames(const Options& options, const Listing& listing) {
    const std::filesystem::path file = logFile(options.game);
    const std::optional<GameLog> log = existingLog(file);
    const GameFilter filter = listing.filter.filterFor(log ? &*log : nullptr);
    std::vector<GameId> games =
        log ? log->ids(filter, {sortKeys.at(listing.sort), listing.reverse}) : std::vector<GameId>();
    games.resize(std::min<std::size_t>(games.size(), listing.limit));
    if (games.empty() && !options.json) {
        console::print(filter == GameFilter()
                           ? Text::tr("There are no games in %1 yet.").arg(qt(file.string()))
                           : Text::tr("No game fits the filters."));
    }
    constexpr std::size_t batch = 500;
    for (std::size_t first = 0; first < games.size(); first += batch) {
        for (const GameSummary& game :
             log->summaries(std::span(games).subspan(first, std::min(batch, games.size() - first)))) {
            console::print(options.json ? listingJson(game) : records::listingLine(game).toStdString());
        }
    }
}

void printEvents(const GameRecord& game, const MoveRemarks& remarks) {
    console::print(records::listingLine(game.summary));
    for (const QString& line : qt(game.summary.note).split('\n', Qt::SkipEmptyParts)) {
        console::print("> " + wording::shown(line.toStdString()));
    }
    for (const Step& step : stepsOf(game.events)) {
        QStringList parts{records::sentenceFor(step.event, game.summary.seating)};
        if (game.summary.timing == Timing::seconds) {
            parts.prepend(records::durationText(step.at));
        }
        if (const auto remark = remarks.find(step.event.number); remark != remarks.end()) {
            parts << qt(remark->second.symbol + ' ' + remark->second.text);
        }
        if (!step.event.origin.empty()) {
            parts << records::originText(step.event.origin);
        }
        parts.prepend(QStringLiteral("#%1").arg(step.event.number));
        if (step.cancelled) {
            parts << Text::tr("(cancelled)");
        }
        console::print(parts.join("  "));
    }
}

void showGame(const Options& options) {
    const GameLog log = requiredLog(options);
    const GameRecord game =
        log.record(namedGames(log, {options.subject}).front(), GameLog::With::noPictures).value();
    const MoveRemarks remarks = coaching::remarksOn(game);
    if (!options.json) {
        printEvents(game, remarks);
        return;
    }
    for (const Event& event : game.events) {
        const auto remark = remarks.find(event.number);
        const std::string line = wording::jsonLine(event, game.summary.seating);
        console::print(remark == remarks.end() ? line : withRemark(line, remark->second));
    }
}

void showStatistics(const Options& options, const FilterArguments& arguments) {
    const std::optional<GameLog> log = existingLog(logFile(options.game));
    const GameFilter filter = arguments.filterFor(log ? &*log : nullptr);
    const Statistics statistics = log ? statisticsOf(*log, filter) : Statistics();
    console::print(options.json ? statisticsJson(statistics) : statisticsText(statistics).toStdString());
}

void exportChosen(const Options& options, const Exporting& exporting) {
    const bool filtered = exporting.filter.typed != GameFilter();
    if (exporting.games.empty() != (exporting.all || filtered)) {
        throw WrongUsage(
            Text::tr("Name the games to export by their numbers, or else give --all or filters."));
    }
    const std::string ending = exporting.out.substr(exporting.out.rfind('.') + 1);
    const ExportOptions how{
        .format =
            formatNamed(exporting.format.empty() ? ending : exporting.format).value_or(ExportFormat::json),
        .wholeLog = exporting.all && !filtered,
        .csvSeparator = exporting.separator.front(),
        .narrator = records::narrator(),
        .progress = exporting.out == "-" ? Progress() : console::showProgress};
    const GameLog log = requiredLog(options, OnDamage::salvage);
    const std::vector<GameId> games = exporting.games.empty() ? log.ids(exporting.filter.filterFor(&log))
                                                              : namedGames(log, exporting.games);
    const ExportReport report = exportToFile(log, games, exporting.out, how);
    if (!report.damaged.empty()) {
        throw Failure(records::describeLeftOut(report));
    }

    std::error_code unknown;
    if (exporting.out != "-" && !std::filesystem::is_symlink(exporting.out, unknown) &&
        std::filesystem::is_regular_file(exporting.out, unknown)) {
        const QString count = QString::number(report.written);
        printCount(options, Text::tr("Games exported to %1: %2.").arg(qt(exporting.out), count),
                   report.written);
    }
}

void backUp(const Options& options) {
    const GameLog log = requiredLog(options);
    const Transaction oneMoment(log.database(), Transaction::Mode::read);
    const std::size_t games = log.ids().size();
    backUpToFile(log, options.subject);
    const QString sentence = Text::tr("The log is copied to %1. Games: %2.");
    printCount(options, sentence.arg(qt(options.subject), QString::number(games)), games);
}

void check(const Options& options) {
    const qlonglong games = checkLog(requiredLog(options, OnDamage::salvage));
    printCount(options, Text::tr("The log is sound. Games: %1.").arg(games), games);
}

void declareList(Command games) {
    const auto listing = std::make_shared<Listing>();
    Command list = games.add("list", Text::tr("List the games"), listGames, listing);
    listing->filter.declare(list);
    std::vector<std::string> keys;
    keys.reserve(sortKeys.size());
    for (const auto& entry : sortKeys) {
        keys.push_back(entry.first);
    }
    list.text("--sort KEY", listing->sort, Text::tr("The order: %1").arg(wording::listed(keys))).oneOf(keys);
    list.flag("--reverse", listing->reverse, Text::tr("From the largest or latest down"));
    list.number("--limit", listing->limit, 1, listing->limit, Text::tr("No more games than this"));
}

void declareExport(Command games) {
    const auto exporting = std::make_shared<Exporting>();
    Command command = games.add("export", Text::tr("Write games to a file"), exportChosen, exporting);
    command.texts("ID", exporting->games, Text::tr("Their numbers or UUIDs"));
    command.flag("--all", exporting->all, Text::tr("The whole log"));
    command
        .text("--format FORMAT", exporting->format,
              Text::tr("json, text, csv or html; by default as the file's ending says"))
        .oneOf({"json", "text", "csv", "html"});
    command.text("--out FILE", exporting->out, Text::tr("The file; by default standard output"));
    command
        .text("--separator SIGN", exporting->separator,
              Text::tr("For csv: a comma, or the semicolon that German spreadsheets expect"))
        .oneOf({",", ";"});
    exporting->filter.declare(command);
}

}  // namespace

void declareLogCommands(Command program) {
    Command games = program.group("games", Text::tr("Look at the logged games, and export or import them"));
    declareList(games);
    games.add("show", Text::tr("Print the events of one game"), showGame)
        .takesSubject("ID", Text::tr("Its number or UUID"));
    const auto filter = std::make_shared<FilterArguments>();
    filter->declare(games.add("stats", Text::tr("Results by player and side, fouls, and the length of games"),
                              showStatistics, filter));
    declareExport(games);
    declareChangingCommands(games);
    declareCorrectingCommands(games);
    games.add("backup", Text::tr("Copy the whole log to a new file, also during play"), backUp)
        .takesSubject("FILE", Text::tr("The copy"));
    games.add("check", Text::tr("Read the whole log, and report any damage"), check);
}

}  // namespace bellwether
