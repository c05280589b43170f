#pragma once

#include <QString>
#include <functional>
#include <memory>

#include "referee/weighing_settings.h"

namespace bellwether {

class BoardFeed;
class Table;
struct Observation;

/// Keeps what it takes to report a wrong ruling at one table, in a few megabytes. It learns neither the
/// source's name nor the players'. Use it from the table's thread.
class Reporter {
public:
    /// The table must be new, and outlive it.
    Reporter(Table& table, const WeighingSettings& weighing, bool withPictures);
    ~Reporter();

    /// After the table has ruled on the feed's frame.
    void see(const BoardFeed& feed, const Observation& observation);

    /// Saves the report in a file, and says so in a sentence or throws `Failure`. It may take seconds, and
    /// may be called on any thread.
    using Saver = std::function<QString(const QString& file)>;
    /// For the report as it stands now.
    [[nodiscard]] Saver report() const;

private:
    struct Memory;
    Table& table_;
    bool withPictures_;
    std::unique_ptr<Memory> memory_;
};

}  // namespace bellwether
