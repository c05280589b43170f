#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <string>

#include "vision/sources/frame_source.h"
#include "vision/sources/source_error.h"

namespace bellwether {

/// How long a live source may take to answer, or go without a picture.
inline constexpr std::chrono::milliseconds livePatience{8000};

/// Hands pictures from the thread that receives them to the one that reads them. It holds one at most, so a
/// slow reader skips frames and never falls behind. Times count from the first picture.
class NewestFrame {
public:
    /// Takes the pixels, and leaves a buffer in `picture` that may be filled again.
    void put(cv::Mat& picture);
    /// No more pictures will come.
    void fail(SourceFault fault, const std::string& detail = {});

    /// False once `stop` is set. Throws, naming `source`, after `fail` or when `patience` has run out.
    [[nodiscard]] bool take(Frame& frame, const StopFlag& stop, std::chrono::milliseconds patience,
                            const std::string& source);
    /// False if no picture came in that time.
    [[nodiscard]] bool takeWithin(Frame& frame, std::chrono::milliseconds time);

private:
    using Clock = std::chrono::steady_clock;

    std::mutex mutex_;
    std::condition_variable changed_;
    Frame frame_;
    bool fresh_ = false;
    std::optional<Clock::time_point> began_;
    std::optional<SourceFault> fault_;
    std::string detail_;
};

}  // namespace bellwether
