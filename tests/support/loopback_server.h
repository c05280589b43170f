#pragma once

#include <atomic>
#include <functional>
#include <string>
#include <thread>

namespace bellwether {

/// Listens on a free port of loopback, and serves one client at a time. Make it the last member of its owner.
class LoopbackServer {
public:
    using Serve = std::function<void(int client, const std::stop_token& closing)>;

    explicit LoopbackServer(Serve serve);
    LoopbackServer(const LoopbackServer&) = delete;
    LoopbackServer& operator=(const LoopbackServer&) = delete;
    ~LoopbackServer();

    /// Such as 127.0.0.1:40123.
    [[nodiscard]] const std::string& host() const { return host_; }
    [[nodiscard]] int clients() const { return clients_; }

private:
    int listener_;
    std::string host_;
    std::atomic<int> clients_ = 0;
    std::jthread thread_;
};

bool sendText(int client, const std::string& text);

}  // namespace bellwether
