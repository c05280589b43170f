#pragma once

#include <QString>

namespace bellwether {

/// A short tone that tells what happened before any word does.
enum class Cue { none, move, foul, restored, question, end };

struct Announcement {
    Cue cue = Cue::none;
    QString speech{};
    /// A ruling cuts off whatever is being said. Anything else waits until that is done.
    bool ruling = true;

    bool operator==(const Announcement&) const = default;
};

}  // namespace bellwether
