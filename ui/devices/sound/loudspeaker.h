#pragma once

#include <functional>
#include <memory>

#include "ui/base/announcement.h"
#include "ui/devices/sound/samples.h"

namespace bellwether {

/// Plays one sound at a time. It is made, used and destroyed on one thread, which has an event loop.
class Loudspeaker {
public:
    virtual ~Loudspeaker() = default;

    /// Begins to play `sound`, which says `what`, and returns. False if there is no device to play it on.
    [[nodiscard]] virtual bool play(const Samples& sound, const Announcement& what) = 0;
    [[nodiscard]] virtual bool playing() const = 0;
    virtual void stop() = 0;
};

using LoudspeakerMaker = std::function<std::unique_ptr<Loudspeaker>()>;

/// Whatever the system's default output is at the time, through Qt Multimedia.
[[nodiscard]] std::unique_ptr<Loudspeaker> systemLoudspeaker();

}  // namespace bellwether
