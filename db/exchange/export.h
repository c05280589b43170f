// Games out of the log, one at a time, so that the memory needed does not grow with their number.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <ostream>
#include <span>
#include <string>

#include "db/game_log.h"

namespace bellwether {

/// Of the formats `json` and `text`.
inline constexpr int exchangeVersion = 1;

enum class ExportFormat { json, text, csv, html };

/// What the coach says of a move.
struct MoveRemark {
    std::string symbol;
    std::string text;
    std::string betterFrom;
    std::string betterTo;
};

/// By the number of the move's event.
using MoveRemarks = std::map<int, MoveRemark>;

/// A game's heading, in words.
struct GameHeading {
    std::string title;
    std::string players;
    std::string details;
};

/// The words of an export, which the log does not have. What is unset is left out.
struct Narrator {
    std::function<std::string(const Event&, const Seating&)> sentence{};
    std::function<GameHeading(const GameSummary&)> heading{};
    /// The same without notation, for somebody who sees the board.
    std::function<std::string(const Event&, const Seating&)> plainSentence{};
    std::function<MoveRemarks(const GameRecord&)> remarks{};
    std::string language{};
    std::map<std::string, std::string> labels{};  ///< For the `data-label` names of page/page.html.
};

/// Hears the part that is done, from 0 to 1. It may throw to stop the work.
using Progress = std::function<void(double)>;

struct ExportOptions {
    ExportFormat format = ExportFormat::json;
    bool wholeLog =
        false;  ///< With lessons, the list of players and tournaments, for which only JSON has room.
    char csvSeparator = ',';  ///< With a semicolon, numbers get a decimal comma.
    Narrator narrator{};
    Progress progress{};
};

struct ExportReport {
    std::size_t written = 0;
    std::vector<GameId> damaged{};  ///< Left out, as an import would refuse the whole file for them.
};

/// It stops early if the stream fails, which the caller has to check.
ExportReport exportGames(const GameLog& log, std::span<const GameId> games, std::ostream& out,
                         const ExportOptions& options);

/// The line of `games list --json`.
[[nodiscard]] std::string listingJson(const GameSummary& game);
/// An event's JSON with the key "mark" added.
[[nodiscard]] std::string withRemark(std::string eventJson, const MoveRemark& remark);

/// Text as a cell of CSV, which no spreadsheet takes for a formula.
[[nodiscard]] std::string csvCell(std::string text);

/// The script that draws positions in the HTML export, for other pages to use.
[[nodiscard]] std::string boardsScript();

}  // namespace bellwether
