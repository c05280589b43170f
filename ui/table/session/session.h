#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "ui/storage/table_log.h"
#include "ui/table/report/reporter.h"
#include "ui/table/session/follow.h"
#include "ui/table/table.h"
#include "vision/sources/source_error.h"

namespace bellwether {

struct TablePlan {
    std::shared_ptr<const Game> game;
    std::optional<std::filesystem::path> log{};
    WeighingSettings weighing{};
    bool pictures = true;
    bool reports = true;           ///< Whether it keeps what a report of a wrong ruling needs.
    bool holdsRecordings = false;  ///< A pause holds a recording, rather than letting it run on unseen.
};

/// A table with its log and its reporter, as the terminal, the window and the game on screen all use it.
class Session {
public:
    Session(const TablePlan& plan, Table::Listener onEvent, const TableLog::Listener& onLog = {});

    [[nodiscard]] Table& table() { return table_; }
    [[nodiscard]] TableLog& log() { return log_; }
    /// Null unless the plan asked for reports.
    [[nodiscard]] const Reporter* reporter() const { return reporter_.get(); }

    /// Referees the feed, as `followGame` does.
    void follow(BoardFeed& feed, const StopFlag& stop, const AfterFrame& afterFrame);
    /// Says which of a film's games the log had already; empty if none.
    [[nodiscard]] QString remarkOnKnownGames() const;

    /// Tells the players, once each, when a live source fails and when it is back.
    void noteSource(const std::optional<SourceError>& trouble);

private:
    TableLog log_;
    Table table_;
    std::unique_ptr<Reporter> reporter_;
    bool holdsRecordings_;
    bool sourceLost_ = false;
};

}  // namespace bellwether
