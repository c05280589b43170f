#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include "vision/sources/frame_source.h"
#include "vision/sources/source_error.h"

namespace bellwether {

/// Opens a source, again and again if need be. The flag outlives the source.
using SourceOpener = std::function<std::unique_ptr<FrameSource>(const StopFlag&)>;

/// How a live source is kept going.
struct Upkeep {
    /// Called by `read` before each frame, and 20 times a second while there is none, with what is wrong.
    std::function<void(const std::optional<SourceError>&)> attend;
    /// Whether to keep trying a source that has never given a picture, rather than throw.
    bool awaitFirstPicture = false;

    std::chrono::milliseconds stalledAfter{3000};
    /// No sensor gives the same pixels twice, but a video codec may until its next key frame.
    std::chrono::milliseconds frozenAfter{15000};
    std::chrono::milliseconds retryAfter{700};
    /// After a fault, how long pictures must keep coming to count. A stalled camera may send its last ones
    /// again to whoever connects.
    std::chrono::milliseconds provenAfter{500};
};

/// A live source that outlasts its faults: it is opened again until it works, and its time runs on
/// meanwhile. `name` is what faults call it.
[[nodiscard]] std::unique_ptr<FrameSource> keptSteady(SourceOpener open, std::string name, Upkeep upkeep,
                                                      const StopFlag& stop);

}  // namespace bellwether
