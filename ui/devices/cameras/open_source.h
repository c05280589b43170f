#pragma once

#include <memory>
#include <string>

#include "vision/sources/steady_source.h"

namespace bellwether {

enum class Pace { fullSpeed, realTime };

/// Opens what the user named: an address, a folder, a photo, a recording, or else a camera. `stop` must
/// outlive the source. Throws `SourceError`; but with `upkeep`, a live source outlasts its faults.
[[nodiscard]] std::unique_ptr<FrameSource> openSource(const std::string& name, Pace pace,
                                                      const StopFlag& stop,
                                                      const std::optional<Upkeep>& upkeep = std::nullopt,
                                                      int spedUp = 1);

/// The name as it may be shown, with no password in it.
[[nodiscard]] std::string shownName(const std::string& source);

}  // namespace bellwether
