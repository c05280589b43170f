#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include "ui/devices/sound/loudspeaker.h"

namespace bellwether {

/// Plays tones and speech, one announcement after another, on a thread of its own.
class Announcer {
public:
    /// `complain` is told, once each and on that thread, if there is no voice or no sound device.
    explicit Announcer(std::function<void(const QString&)> complain,
                       LoudspeakerMaker makeLoudspeaker = systemLoudspeaker);
    ~Announcer();

    /// Returns at once, on any thread. A ruling cuts off and replaces only what was meant for its own table.
    /// Tables wait for each other, and a foul or a question goes ahead of the others' lesser news.
    void announce(const Announcement& announcement, int table = 0);
    void setSettings(const SoundSettings& settings);

    /// Cuts off all tables.
    void hush();
    /// Waits until all has been said, but no longer than that.
    void finish(std::chrono::seconds atMost);

private:
    class Speaker;
    std::unique_ptr<Speaker> speaker_;
};

}  // namespace bellwether
