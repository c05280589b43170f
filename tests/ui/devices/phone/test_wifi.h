#pragma once

#include <QString>
#include <atomic>
#include <thread>

namespace bellwether {

/// A relay on loopback between a phone and its page's server, which can be made slow or dead.
class TestWifi {
public:
    explicit TestWifi(const QString& pageUrl);

    /// The page, through the relay.
    [[nodiscard]] const QString& url() const { return url_; }
    /// From the phone to the computer; 0 for no limit.
    void setBitsPerSecond(double bits) { bitsPerSecond_ = bits; }
    /// Neither end is told. The connections that it finds dead stay so.
    void setDead(bool dead) { dead_ = dead; }

private:
    class Relay;

    QString url_;
    std::atomic<double> bitsPerSecond_ = 0;
    std::atomic<bool> dead_ = false;
    std::jthread thread_;
};

}  // namespace bellwether
