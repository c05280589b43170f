#include "vision/sources/paced_source.h"

#include <algorithm>
#include <thread>

namespace bellwether {
namespace {

class PacedSource final : public FrameSource {
public:
    PacedSource(std::unique_ptr<FrameSource> recording, const StopFlag& stop)
        : recording_(std::move(recording)), stop_(stop) {}

    bool read(Frame& frame) override {
        if (!recording_->read(frame)) {
            return false;
        }
        // After a pause it goes on from where it was, rather than race to catch up.
        constexpr Seconds mostBehind{0.5};
        const auto ifOnTime = Clock::now() - std::chrono::duration_cast<Clock::duration>(frame.time);
        const Clock::time_point began = !began_ || ifOnTime - *began_ > mostBehind ? ifOnTime : *began_;
        began_ = began;
        const auto left = [&] { return frame.time - Seconds(Clock::now() - began); };
        while (!stop_ && left() > Seconds(0)) {
            std::this_thread::sleep_for(std::min(left(), Seconds(0.05)));
        }
        return !stop_;
    }

    [[nodiscard]] std::optional<double> progress() const override { return recording_->progress(); }
    [[nodiscard]] std::optional<Recording> recording() const override { return recording_->recording(); }

private:
    using Clock = std::chrono::steady_clock;

    std::unique_ptr<FrameSource> recording_;
    const StopFlag& stop_;
    std::optional<Clock::time_point> began_;
};

}  // namespace

std::unique_ptr<FrameSource> atItsOwnPace(std::unique_ptr<FrameSource> recording, const StopFlag& stop) {
    return std::make_unique<PacedSource>(std::move(recording), stop);
}

}  // namespace bellwether
