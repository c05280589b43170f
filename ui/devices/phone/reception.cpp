#include "ui/devices/phone/reception.h"

#include <algorithm>

namespace bellwether::phone {
namespace {

using namespace std::chrono_literals;

constexpr auto silentAfter = 3s;
constexpr auto callLasts = 10s;
constexpr auto refusalLasts = 30s;
/// After a gap this long the referee knows that it may have missed something, and asks rather than accuses.
constexpr auto gapBetweenPhones = 1200ms;

}  // namespace

int callNumberOf(const PhoneId& phone) {
    return 1000 + (phone[0] * 256 + phone[1]) % 9000;
}

Receipt Reception::receive(std::string_view message, Clock::time_point now) {
    const auto parsed = parseMessage(message);
    if (const auto* fault = std::get_if<MessageFault>(&parsed)) {
        return {*fault == MessageFault::tooLarge ? Verdict::tooLarge : Verdict::broken};
    }
    const auto& frame = std::get<FrameMessage>(parsed);
    const std::scoped_lock lock(mutex_);
    paired_ = paired_.value_or(frame.phone);
    if (frame.phone != *paired_) {
        return receiveFromOther(frame.phone, now);
    }
    if (!withinRate(now)) {
        return {Verdict::tooFast};
    }
    if (now >= usableFrom_) {
        newest_ = std::make_shared<const Picture>(Picture{
            newest_ ? newest_->number + 1 : 1, std::string(frame.jpeg), timeOf(frame, now), frame.taken});
        arrived_.notify_all();
    }
    return {Verdict::taken, 0, frame.phone};
}

Receipt Reception::receiveFromOther(const PhoneId& phone, Clock::time_point now) {
    std::erase_if(turnedAwayUntil_, [now](const auto& entry) { return entry.second <= now; });
    if (turnedAwayUntil_.contains(phone)) {
        return {Verdict::turnedAway};
    }
    if (!caller_ || caller_ == phone || now - calledAt_ > callLasts) {
        caller_ = phone;
        calledAt_ = now;
    }
    return {Verdict::waiting, callNumberOf(phone)};
}

bool Reception::withinRate(Clock::time_point now) {
    if (arrivals_.size() == mostFramesPerSecond) {
        if (now - arrivals_.front() < 1s) {
            return false;
        }
        arrivals_.pop_front();
    }
    arrivals_.push_back(now);
    return true;
}

/// A picture that was held up on its way keeps its own time, so the referee sees the gap where it was.
Clock::time_point Reception::timeOf(const FrameMessage& frame, Clock::time_point now) {
    const Clock::duration offset = now.time_since_epoch() - frame.taken;
    const bool clockWasSetBack = newest_ && frame.taken < newest_->taken;
    clockOffset_ = clockOffset_ && !clockWasSetBack ? std::min(*clockOffset_, offset) : offset;
    const Clock::time_point time(frame.taken + *clockOffset_);
    return newest_ ? std::max(time, newest_->time) : time;
}

std::shared_ptr<const Picture> Reception::pictureAfter(std::uint64_t number,
                                                       std::chrono::milliseconds patience) const {
    std::unique_lock lock(mutex_);
    return arrived_.wait_for(lock, patience, [&] { return newest_ && newest_->number > number; }) ? newest_
                                                                                                  : nullptr;
}

std::optional<PhoneId> Reception::sender(Clock::time_point now) const {
    const std::scoped_lock lock(mutex_);
    return !arrivals_.empty() && now - arrivals_.back() < silentAfter ? paired_ : std::nullopt;
}

bool Reception::isCamera(const PhoneId& phone) const {
    const std::scoped_lock lock(mutex_);
    return paired_ == phone;
}

std::optional<PhoneId> Reception::caller(Clock::time_point now) const {
    const std::scoped_lock lock(mutex_);
    return now - calledAt_ <= callLasts ? caller_ : std::nullopt;
}

void Reception::answer(const PhoneId& caller, bool allowed, Clock::time_point now) {
    const std::scoped_lock lock(mutex_);
    if (caller_ != caller) {
        return;
    }
    caller_.reset();
    turnedAwayUntil_[allowed ? *paired_ : caller] = now + refusalLasts;
    if (allowed) {
        paired_ = caller;
        usableFrom_ = now + gapBetweenPhones;
        arrivals_.clear();
        clockOffset_.reset();
    }
}

}  // namespace bellwether::phone
