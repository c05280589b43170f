#pragma once

#include <QString>

namespace bellwether {

/// A short tone that tells what happened before any word does.
enum class Cue { none, move, foul, restored, question, end };

struct SoundSettings {
    static constexpr int slowest = 70;
    static constexpr int fastest = 130;

    int volume = 100;  ///< In per cent, like the speed.
    int speed = 100;
    bool tonesOnly = false;
    QString voice{};  ///< One of the system's, or empty for the built-in one.

    bool operator==(const SoundSettings&) const = default;
};

struct Announcement {
    Cue cue = Cue::none;
    QString speech{};
    /// A ruling cuts off whatever is being said. Anything else waits until that is done.
    bool ruling = true;

    bool operator==(const Announcement&) const = default;
};

}  // namespace bellwether
