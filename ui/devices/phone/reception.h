#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "ui/devices/phone/message.h"

namespace bellwether::phone {

using Clock = std::chrono::steady_clock;

inline constexpr std::size_t mostFramesPerSecond = 60;

enum class Verdict {
    taken,
    broken,
    tooLarge,
    tooFast,
    waiting,     ///< It is a second phone, and the user has not answered yet.
    turnedAway,  ///< The user said no to this phone, or put another in its place.
};

struct Receipt {
    Verdict verdict{};
    int callNumber = 0;  ///< For a phone that waits.
    PhoneId phone{};     ///< Whose picture was taken.
};

struct Picture {
    std::uint64_t number = 0;  ///< Counts from 1.
    std::string jpeg;
    Clock::time_point time;             ///< When it was taken. It never runs backwards.
    std::chrono::milliseconds taken{};  ///< The same by the phone's own clock.
};

/// The number that a second phone shows, so that the user can tell which one is asking.
[[nodiscard]] int callNumberOf(const PhoneId& phone);

/// Decides whose pictures count, and keeps the newest. The first phone is let in; any other needs consent.
/// Any thread may use it.
class Reception {
public:
    [[nodiscard]] Receipt receive(std::string_view message, Clock::time_point now = Clock::now());

    /// The newest picture, once there is one after that number; null if none comes in that time.
    [[nodiscard]] std::shared_ptr<const Picture> pictureAfter(std::uint64_t number,
                                                              std::chrono::milliseconds patience = {}) const;
    /// The phone whose pictures are coming in.
    [[nodiscard]] std::optional<PhoneId> sender(Clock::time_point now = Clock::now()) const;

    [[nodiscard]] bool isCamera(const PhoneId& phone) const;

    /// A second phone that waits for the user's answer.
    [[nodiscard]] std::optional<PhoneId> caller(Clock::time_point now = Clock::now()) const;
    /// If it is allowed, it takes the place of the first.
    void answer(const PhoneId& caller, bool allowed, Clock::time_point now = Clock::now());

private:
    [[nodiscard]] Receipt receiveFromOther(const PhoneId& phone, Clock::time_point now);
    [[nodiscard]] bool withinRate(Clock::time_point now);
    [[nodiscard]] Clock::time_point timeOf(const FrameMessage& frame, Clock::time_point now);

    mutable std::mutex mutex_;
    mutable std::condition_variable arrived_;
    std::shared_ptr<const Picture> newest_;

    std::optional<PhoneId> paired_;
    Clock::time_point usableFrom_;
    std::deque<Clock::time_point> arrivals_;  ///< Of the paired phone's latest pictures.
    /// Our clock less the phone's, as the picture that travelled fastest had it.
    std::optional<Clock::duration> clockOffset_;

    std::optional<PhoneId> caller_;
    Clock::time_point calledAt_;
    std::map<PhoneId, Clock::time_point> turnedAwayUntil_;
};

}  // namespace bellwether::phone
