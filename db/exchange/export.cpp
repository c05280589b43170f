#include "db/exchange/export.h"

#include "db/database.h"
#include "db/exchange/writers.h"
#include "db/upkeep.h"

namespace bellwether {

namespace {

std::unique_ptr<GameWriter> makeWriter(const GameLog& log, std::ostream& out, const ExportOptions& options) {
    switch (options.format) {
        case ExportFormat::text:
            return makeTextWriter(out, options.narrator);
        case ExportFormat::csv:
            return makeCsvWriter(out, options.narrator, options.csvSeparator);
        case ExportFormat::html:
            return makeHtmlWriter(out, options.narrator);
        case ExportFormat::json:
            break;
    }
    return makeJsonWriter(
        out, options.wholeLog ? LogExtras{progressOfAll(log), log.listedPlayers(), storedTournaments(log)}
                              : LogExtras());
}

}  // namespace

ExportReport exportGames(const GameLog& log, std::span<const GameId> games, std::ostream& out,
                         const ExportOptions& options) {
    const Transaction oneMoment(log.database(), Transaction::Mode::read);
    const bool pictures = options.format == ExportFormat::json || options.format == ExportFormat::html;
    const std::unique_ptr<GameWriter> writer = makeWriter(log, out, options);
    const bool forImport = options.format == ExportFormat::json || options.format == ExportFormat::text;
    ExportReport report;
    for (std::size_t index = 0; index < games.size() && out; ++index) {
        if (options.progress) {
            options.progress(static_cast<double>(index) / static_cast<double>(games.size()));
        }
        std::optional<GameRecord> game;
        try {
            game = log.record(games[index], pictures ? GameLog::With::pictures : GameLog::With::noPictures);
        } catch (const LogError& error) {
            if (error.kind() != LogError::Kind::damaged) {
                throw;
            }
            report.damaged.push_back(games[index]);
        }
        if (game && forImport && !isSound(*game)) {
            report.damaged.push_back(games[index]);
        } else if (game) {
            writer->write(*game);
            ++report.written;
        }
    }
    writer->finish();
    return report;
}

}  // namespace bellwether
