// Before 6.4.3, Qt Multimedia loops for ever on a video device whose sizes or rates are a range and not a
// list (QTBUG-109535). Every Raspberry Pi has such devices.
#pragma once

namespace bellwether {

/// Whether Qt may be asked for cameras. Once it is false it stays so.
[[nodiscard]] bool qtCamerasAreSafe();

/// Once asked, Qt looks at all devices again whenever one is plugged in. This keeps it from doing so when
/// that is not safe. Call it before the first thread starts.
void guardQtCameras();

/// The name of the thread on which Qt's cameras are worked.
inline constexpr const char* cameraThreadName = "cameras";

}  // namespace bellwether
