// Why a camera gives no picture. Qt does not say, so the system is asked.
#pragma once

#include <optional>
#include <string>

#include "vision/sources/source_error.h"

namespace bellwether {

/// `unplugged`, `cameraForbidden` or `cameraBusy`; unset if it is none of them, or cannot be told. This
/// program must have let go of the device.
[[nodiscard]] std::optional<SourceFault> diagnoseCamera(const std::string& device);

/// Whether the device is a codec or an image processor, which Qt lists as well.
[[nodiscard]] bool isNoCamera(const std::string& device);

/// Whether there is a camera that the user may not open. Qt leaves those out of its list.
[[nodiscard]] bool anyCameraForbidden();

}  // namespace bellwether
