#pragma once

#include <future>
#include <optional>

#include "ui/base/platform.h"
#include "ui/cli/grammar.h"
#include "ui/devices/sound/announcer.h"
#include "ui/table/report/reporter.h"
#include "ui/table/table.h"

namespace bellwether {

class PhoneConsole;

/// The terminal beside a camera: it prints and speaks the events, and takes typed corrections.
class TableConsole {
public:
    /// `atTable` says that people are playing now, rather than in a recording that is read at full speed.
    /// A `phone`, which is not owned, gets the typed lines that are meant for it.
    TableConsole(const Options& options, bool atTable, PhoneConsole* phone = nullptr);

    void announce(const Event& event, const Seating& seating, bool withTime);
    /// Call it often, also while there are no pictures.
    void attend(Table& table, const Reporter* reporter);
    /// Waits for a report that is being saved.
    void awaitReport();
    /// Lets the last words be heard.
    void finish();

private:
    void saveReport(const QString& file, const Reporter* reporter);

    const Options& options_;
    PhoneConsole* phone_;
    std::optional<TypedInput> keyboard_;
    std::optional<Announcer> announcer_;
    std::future<QString> saving_;
    bool saidHowToAnswer_ = false;
};

}  // namespace bellwether
