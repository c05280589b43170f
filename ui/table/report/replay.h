#pragma once

#include <functional>
#include <memory>

#include "ui/table/report/report.h"
#include "ui/table/table.h"

namespace bellwether {

/// A table that stands where a report begins, and is given its inputs again. It throws `ReportError`.
class Replay {
public:
    /// The report must outlive it. The listener hears the events that come of the inputs.
    explicit Replay(const Report& report, Table::Listener listener = {});
    Replay(const Replay&) = delete;
    Replay& operator=(const Replay&) = delete;

    /// Is offered each sighting first, and returns whether it has dealt with it.
    using StandIn = std::function<bool(const BoardSighting&)>;
    void run(const StandIn& standIn = {});

    [[nodiscard]] Table& table() { return table_; }
    /// The first point at which the rulings, questions and corrections of the two part ways.
    struct Difference {
        std::optional<Event> reported;
        std::optional<Event> replayed;
    };
    enum class Times { count, doNotCount };
    [[nodiscard]] std::optional<Difference> difference(Times times) const;

private:
    void observe(const Sighting& sighting);

    const Report& report_;
    Events events_;
    Table table_;
};

}  // namespace bellwether
