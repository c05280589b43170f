#pragma once

#include <memory>

#include "ui/table/evidence/evidence.h"
#include "ui/table/setup_adviser.h"
#include "ui/table/table.h"
#include "vision/watcher.h"

namespace bellwether {

/// Puts a camera over a table: frames go in, and the table's listener hears the rulings and set-up advice.
class TableCamera {
public:
    /// The table must outlive the camera.
    explicit TableCamera(Table& table, const WatcherOptions& options = {});
    ~TableCamera();

    /// The result holds until the next call. Its pose places the cells of `Table::snapshot` in the picture.
    const Observation& observe(const Frame& frame);

private:
    /// With the other game filled in, if the board has been away for a while and that game's is there.
    const Observation& withOtherGame(const Frame& frame, const Observation& seen);

    Table& table_;
    std::unique_ptr<Watcher> watcher_;
    SetupAdviser adviser_;
    Evidence evidence_;
    std::optional<Seconds> lookForOtherAt_;
    Observation withOther_;
};

}  // namespace bellwether
