#pragma once

#include <functional>
#include <memory>
#include <string>

struct bio_st;

namespace bellwether {

/// A camera that speaks TLS.
struct TlsPeer {
    std::string host;
    int port = 0;
    std::string trusted{};  ///< The fingerprint of a certificate that will do although nobody vouches for it.
    std::string name{};     ///< What faults call it.
};

/// An encrypted connection whose certificate has been checked. It never blocks once it is made. From then on
/// its thread gets no SIGPIPE, as a camera that hangs up must not end the program.
class TlsConnection {
public:
    /// `givesUp` is asked again and again while it waits. Throws `SourceError`: `unreachable`, or `untrusted`
    /// with the certificate's SHA-256 fingerprint, in small hexadecimal digits, as its detail.
    TlsConnection(const TlsPeer& peer, const std::function<bool()>& givesUp);

    [[nodiscard]] bio_st* stream() const { return stream_.get(); }
    [[nodiscard]] int socket() const;

private:
    std::unique_ptr<bio_st, void (*)(bio_st*)> stream_;
};

}  // namespace bellwether
