#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "ui/base/choices.h"
#include "ui/base/worker.h"
#include "ui/table/session/session.h"
#include "ui/window/live/live_view.h"
#include "ui/window/live/source_choice.h"

namespace bellwether {

struct TableNews {
    Events events;  ///< Since the last news.
    Events history;
    TableSnapshot table;
};

/// A table on a thread of its own. It lasts through any number of sources, and takes corrections without one.
/// No call waits.
class TableThread {
public:
    /// Each is called on the window's thread.
    struct Listener {
        std::function<void(const TableNews&)> table;
        std::function<void(const LiveView&)> view;
        std::function<void(const SourceState&)> source;
        std::function<void(const QString&)> remark;
    };

    TableThread(const TablePlan& plan, const Listener& listener);
    ~TableThread();

    /// With no source, it lets go of the one that it has.
    void watch(const std::optional<SourceChoice>& source, const ViewChoices& view);
    /// The devices of that link show the game, and may act on it. It may be null.
    void showOn(std::shared_ptr<phone::Link> link);

    /// Runs on the table's thread. What it returns is remarked, unless that is empty.
    void run(std::function<QString(Table&)> task);
    /// Saves a report of the last rulings in that folder, and remarks on it.
    void saveReport(const QString& folder);
    /// In device pixels; empty while nobody looks.
    void setPictureSize(QSize size);

private:
    struct Orders;
    class Attendant;
    std::shared_ptr<Orders> orders_;
    Worker job_;
};

}  // namespace bellwether
