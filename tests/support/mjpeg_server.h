#pragma once

#include <atomic>
#include <functional>
#include <opencv2/core/mat.hpp>
#include <string>
#include <thread>

#include "tests/support/loopback_server.h"

namespace bellwether {

/// A network camera on loopback. It sends 25 pictures a second, to one client at a time.
class MjpegServer {
public:
    enum class State { sending, stalled, hungUp, refusing };

    /// `picture` gets the number of the frame. With a `path`, there is nothing at any other.
    explicit MjpegServer(std::function<cv::Mat(int)> picture, std::string path = {});

    /// Such as 127.0.0.1:40123.
    [[nodiscard]] const std::string& host() const { return server_.host(); }
    [[nodiscard]] int framesSent() const { return framesSent_; }
    void set(State state) { state_ = state; }

private:
    void serve(int client, const std::stop_token& closing);

    std::function<cv::Mat(int)> picture_;
    std::string path_;
    std::atomic<State> state_ = State::sending;
    std::atomic<int> framesSent_ = 0;
    LoopbackServer server_;
};

}  // namespace bellwether
