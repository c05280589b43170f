#pragma once

#include "tests/support/loopback_server.h"
#include "tests/support/scratch_folder.h"

namespace bellwether {

/// Puts TLS, with a certificate of its own making, before another server on loopback.
class TlsFront {
public:
    /// `subject` is whom the certificate is for, such as IP:127.0.0.1.
    explicit TlsFront(const std::string& plainHost, const std::string& subject = "DNS:camera.invalid");

    [[nodiscard]] const std::string& host() const { return server_.host(); }
    [[nodiscard]] std::string certificateFile() const { return folder_ / "certificate.pem"; }
    /// SHA-256, in small hexadecimal digits.
    [[nodiscard]] const std::string& fingerprint() const { return fingerprint_; }
    /// Whether any client has sent anything once the connection was encrypted.
    [[nodiscard]] bool heardAnything() const { return heardAnything_; }

private:
    void serve(int client, const std::string& plainHost, const std::stop_token& closing);

    ScratchFolder folder_;
    std::string fingerprint_;
    std::atomic<bool> heardAnything_ = false;
    LoopbackServer server_;
};

}  // namespace bellwether
