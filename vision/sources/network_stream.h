#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "vision/sources/newest_frame.h"
#include "vision/sources/steady_source.h"

namespace bellwether {

[[nodiscard]] bool isAddress(std::string_view source);

/// An address cut down to its protocol, host and port. Cameras take passwords before the host, in the path
/// and in the query, so only this form may be shown or stored.
[[nodiscard]] std::string withoutSecrets(std::string_view address);

/// MJPEG over HTTP, or RTSP. A failure to connect is thrown by the first `read`. `stop` must outlive the
/// source. No proxy is ever used. With `https` and `rtsps` nothing is sent unless the system vouches for the
/// camera's certificate, or `trusted` is its fingerprint.
[[nodiscard]] std::unique_ptr<FrameSource> openStream(const std::string& address, const StopFlag& stop,
                                                      std::chrono::milliseconds patience = livePatience,
                                                      const std::string& trusted = {});
[[nodiscard]] SourceOpener streamOpener(const std::string& address, const std::string& trusted);

/// The fingerprint of the certificate for which `openStream` would refuse that address, or nothing. It waits
/// for the camera.
[[nodiscard]] std::string untrustedCertificateAt(const std::string& address, const std::string& trusted,
                                                 const StopFlag& stop);

}  // namespace bellwether
