#include "vision/sources/newest_frame.h"

namespace bellwether {

void NewestFrame::put(cv::Mat& picture) {
    const std::scoped_lock lock(mutex_);
    const Clock::time_point now = Clock::now();
    began_ = began_.value_or(now);
    frame_.time = now - *began_;
    cv::swap(frame_.picture, picture);
    fresh_ = true;
    changed_.notify_one();
}

void NewestFrame::fail(SourceFault fault, const std::string& detail) {
    const std::scoped_lock lock(mutex_);
    fault_ = fault;
    detail_ = detail;
}

bool NewestFrame::take(Frame& frame, const StopFlag& stop, std::chrono::milliseconds patience,
                       const std::string& source) {
    // A signal handler may set `stop` but may not notify, so the flag is looked at now and then.
    constexpr std::chrono::milliseconds lookAgain{50};
    const Clock::time_point deadline = Clock::now() + patience;
    while (!stop) {
        if (takeWithin(frame, lookAgain)) {
            return true;
        }
        const std::scoped_lock lock(mutex_);
        if (!fresh_ && (fault_ || Clock::now() > deadline)) {
            throw SourceError(fault_.value_or(SourceFault::stalled), source, detail_);
        }
    }
    return false;
}

bool NewestFrame::takeWithin(Frame& frame, std::chrono::milliseconds time) {
    std::unique_lock lock(mutex_);
    if (!changed_.wait_for(lock, time, [this] { return fresh_; })) {
        return false;
    }
    std::swap(frame, frame_);
    frame.photo = false;
    fresh_ = false;
    return true;
}

}  // namespace bellwether
