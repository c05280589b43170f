#pragma once

#include <vector>

#include "tests/support/loopback_server.h"

namespace bellwether {

/// A network camera that sends H.264 over RTSP, at 25 pictures a second, and wants a password.
class RtspServer {
public:
    RtspServer();

    [[nodiscard]] const std::string& host() const { return server_.host(); }
    [[nodiscard]] int clients() const { return server_.clients(); }
    /// Stalled, it still answers, and gives each new client the few pictures that it has kept.
    void setStalled(bool stalled) { stalled_ = stalled; }

private:
    void serve(int client, const std::stop_token& closing) const;
    void play(int client, const std::stop_token& closing) const;

    std::vector<std::string> units_;
    std::atomic<bool> stalled_ = false;
    LoopbackServer server_;
};

}  // namespace bellwether
