// The words for logged games.
#pragma once

#include <QString>
#include <QStringList>

#include "db/exchange/export.h"
#include "db/exchange/import.h"
#include "db/recorder.h"
#include "db/replay.h"
#include "db/statistics.h"
#include "db/upkeep.h"

namespace bellwether::records {

/// A person's name or the computer's; empty for a person who gave none.
[[nodiscard]] QString playerName(const Seat& seat);
/// "Wolf: Zoë · Sheep: Ann, Max", or empty.
[[nodiscard]] QString playersText(const Seating& seating, const QString& separator = " · ");
/// For what `resultOf` gives.
[[nodiscard]] QString resultText(const std::string& result);
/// In local time.
[[nodiscard]] QString dateText(const std::string& utc);
/// 4:05, or 1:04:05.
[[nodiscard]] QString durationText(Seconds time);
/// Date, result, moves, fouls and the house rules that are not the usual ones.
[[nodiscard]] QString detailsText(const GameSummary& game);
/// One line of a list of games.
[[nodiscard]] QString listingLine(const GameSummary& game);
/// With the names of those whom it is about.
[[nodiscard]] QString sentenceFor(const Event& event, const Seating& seating);
/// For an event's `origin`.
[[nodiscard]] QString originText(const std::string& origin);

/// The move's number and times.
[[nodiscard]] QString momentText(const Step& step, Timing timing);
[[nodiscard]] Narrator narrator();

[[nodiscard]] QString withOneDecimal(double number);
[[nodiscard]] QString totalsText(const Statistics& statistics);
/// How long the finished games were; empty if there are none.
[[nodiscard]] QString lengthText(const GameResults& game);
/// The heads of a table of players, and one of its rows.
[[nodiscard]] QStringList playerColumns();
[[nodiscard]] QStringList playerCells(const PlayerTotals& totals);

/// For the games of a film that the log had already; empty if there are none.
[[nodiscard]] QString describeKnown(const std::vector<GameId>& games);

[[nodiscard]] QString megabytes(std::int64_t bytes);
[[nodiscard]] QString describe(const PictureCount& pruned);
[[nodiscard]] QString describe(const ImportReport& report);
[[nodiscard]] QString describe(const ImportRemark& remark);
[[nodiscard]] QString describe(const ImportError& error, const QString& file);
[[nodiscard]] QString describe(const DamagedGames& damage);
[[nodiscard]] QString describeLeftOut(const ExportReport& report);
/// For a log that fails while the game goes on.
[[nodiscard]] QString describeTrouble(const LogError& error);
[[nodiscard]] QString describeRecovery();
/// Empty if there are none.
[[nodiscard]] QString describe(const Recorder::Leftovers& leftovers);

}  // namespace bellwether::records
