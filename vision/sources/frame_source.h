#pragma once

#include <atomic>
#include <optional>

#include <chrono>
#include <filesystem>
#include <string>
#include "vision/frame.h"

namespace bellwether {

/// Set from any thread, or from a signal handler, to make a source end early.
using StopFlag = std::atomic<bool>;

/// What tells one video file from all others.
struct Recording {
    std::filesystem::path path;
    std::string fingerprint;
    std::chrono::sys_seconds began;
    int spedUp = 1;
};

/// Anything that gives pictures of a table. Opening and reading throw `SourceError`.
class FrameSource {
public:
    FrameSource() = default;
    FrameSource(const FrameSource&) = delete;
    FrameSource& operator=(const FrameSource&) = delete;
    virtual ~FrameSource() = default;

    /// Waits for the next frame; false at the end. The pixels of `frame` may be written over, so pass the
    /// same frame each time, and clone a picture that has to last.
    [[nodiscard]] virtual bool read(Frame& frame) = 0;

    /// The part that has been read, 0 to 1, where the length is known.
    [[nodiscard]] virtual std::optional<double> progress() const { return std::nullopt; }

    /// A live source keeps its own pace, and drops the frames that nobody was ready for.
    [[nodiscard]] virtual bool live() const { return false; }

    /// Set for a video file.
    [[nodiscard]] virtual std::optional<Recording> recording() const { return std::nullopt; }
};

}  // namespace bellwether
