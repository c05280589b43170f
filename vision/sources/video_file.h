#pragma once

#include <filesystem>
#include <memory>

#include "vision/sources/frame_source.h"

namespace bellwether {

/// A recording in which one can jump. Its times are those of the table, also in a time-lapse.
class Film : public FrameSource {
public:
    /// The next frame will be the one nearest to that time.
    virtual void seek(Seconds time) = 0;
    [[nodiscard]] virtual std::optional<Seconds> length() const = 0;
    [[nodiscard]] virtual Seconds frameInterval() const = 0;
};

/// Every frame of a recording, upright, with the recording's own times. One that breaks off gives the frames
/// that it has, and then throws `SourceFault::brokeOff`.
[[nodiscard]] std::unique_ptr<Film> openVideoFile(const std::filesystem::path& path, int spedUp = 1);

/// Of its size and of a megabyte at each end, so that it takes no time. Empty for what is no regular file.
[[nodiscard]] std::string fingerprintOf(const std::filesystem::path& file);

}  // namespace bellwether
