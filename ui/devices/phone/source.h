#pragma once

#include <memory>

#include "vision/sources/steady_source.h"

namespace bellwether::phone {

class Link;

/// The pictures of a link's phone from now on. It waits for the phone however long it stays away, and tells
/// `upkeep` meanwhile. `stop` must outlive the source.
[[nodiscard]] std::unique_ptr<FrameSource> picturesFrom(std::shared_ptr<Link> link, const StopFlag& stop,
                                                        Upkeep upkeep);

}  // namespace bellwether::phone
