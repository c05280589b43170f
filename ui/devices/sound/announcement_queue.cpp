#include "ui/devices/sound/announcement_queue.h"

#include <algorithm>

namespace bellwether {

void AnnouncementQueue::add(const Announcement& announcement, int table) {
    constexpr int mostWaiting = 3;  // More would be stale by the time they are heard.
    if (announcement.ruling) {
        std::erase_if(entries_, [table](const Entry& entry) { return entry.table == table; });
    }
    const Entry entry{announcement, table};
    const bool silent = announcement.cue == Cue::none && announcement.speech.isEmpty();
    if (!silent && std::ranges::count(entries_, entry) == 0) {
        entries_.push_back(entry);
    }
    if (std::ranges::count(entries_, table, &Entry::table) > mostWaiting) {
        const auto first = std::ranges::find(entries_, table, &Entry::table);  // It may be a ruling.
        entries_.erase(std::ranges::find(first + 1, entries_.end(), table, &Entry::table));
    }
}

std::optional<AnnouncementQueue::Entry> AnnouncementQueue::take() {
    if (entries_.empty()) {
        return std::nullopt;
    }
    const auto holdsUpPlay = std::ranges::find_if(entries_, [](const Entry& entry) {
        return entry.announcement.cue == Cue::foul || entry.announcement.cue == Cue::question;
    });
    const int table = (holdsUpPlay != entries_.end() ? holdsUpPlay : entries_.begin())->table;
    const auto next = std::ranges::find(entries_, table, &Entry::table);
    Entry entry = std::move(*next);
    entries_.erase(next);
    return entry;
}

}  // namespace bellwether
