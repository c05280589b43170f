#pragma once

#include <deque>
#include <optional>

#include "ui/base/announcement.h"

namespace bellwether {

/// What waits to be said, to any number of tables.
class AnnouncementQueue {
public:
    struct Entry {
        Announcement announcement;
        int table = 0;

        bool operator==(const Entry&) const = default;
    };

    /// A ruling replaces what waits for its own table.
    void add(const Announcement& announcement, int table);
    /// From the table whose foul or question has waited longest, or else the oldest of all. What is meant for
    /// one table stays in its order.
    [[nodiscard]] std::optional<Entry> take();

private:
    std::deque<Entry> entries_;
};

}  // namespace bellwether
