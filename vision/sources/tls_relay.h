#pragma once

#include <mutex>
#include <optional>
#include <thread>

#include "vision/sources/source_error.h"
#include "vision/sources/tls_connection.h"

namespace bellwether {

/// Takes plain connections on loopback, and passes each on to a camera over TLS once its certificate has been
/// checked. FFmpeg cannot do that itself: its RTSP client takes no such option, and a camera's own
/// certificate seldom names its address, so it could not be trusted there.
class TlsRelay {
public:
    /// Throws `SourceError`.
    explicit TlsRelay(TlsPeer peer);
    TlsRelay(const TlsRelay&) = delete;
    TlsRelay& operator=(const TlsRelay&) = delete;
    ~TlsRelay();

    /// At 127.0.0.1.
    [[nodiscard]] int port() const { return port_; }
    /// Set once a connection was dropped for its certificate.
    [[nodiscard]] std::optional<SourceError> distrust() const;

private:
    void serve(const std::stop_token& closing);
    /// Closes that socket in the end.
    void passOn(int local, const std::stop_token& closing);

    TlsPeer peer_;
    int listener_;
    int port_ = 0;
    mutable std::mutex mutex_;
    std::optional<SourceError> distrust_;
    std::jthread thread_;
};

}  // namespace bellwether
