#include "vision/sources/steady_source.h"

#include <gtest/gtest.h>

#include <opencv2/core.hpp>
#include <thread>

namespace bellwether {
namespace {

using namespace std::chrono_literals;

/// Every pixel holds the frame's number, unless it is frozen.
class Counting final : public FrameSource {
public:
    Counting(std::atomic<int>& count, const std::atomic<bool>& frozen, const StopFlag& stop)
        : count_(count), frozen_(frozen), stop_(stop) {}

    bool read(Frame& frame) override {
        std::this_thread::sleep_for(2ms);
        frame.picture = cv::Mat(4, 4, CV_32SC1, cv::Scalar(frozen_ ? count_.load() : ++count_));
        return !stop_;
    }

private:
    std::atomic<int>& count_;
    const std::atomic<bool>& frozen_;
    const StopFlag& stop_;
};

class SteadySource : public testing::Test {
protected:
    std::unique_ptr<FrameSource> open() {
        Upkeep upkeep{[this](const std::optional<SourceError>& error) {
            trouble = error ? std::optional(error->fault()) : std::nullopt;
        }};
        upkeep.frozenAfter = 100ms;
        upkeep.retryAfter = 1ms;
        const auto opener = [this](const StopFlag& closing) {
            if (absent) {
                throw SourceError(SourceFault::unplugged, "camera");
            }
            ++openings;
            return std::make_unique<Counting>(count, frozen, closing);
        };
        return keptSteady(opener, "camera", upkeep, stop);
    }

    template <typename Condition>
    bool readUntil(FrameSource& source, Condition condition) {
        for (const auto end = std::chrono::steady_clock::now() + 60s;
             std::chrono::steady_clock::now() < end;) {
            if (source.read(frame) && condition()) {
                return true;
            }
        }
        return false;
    }

    std::atomic<int> count = 0;
    std::atomic<int> openings = 0;
    std::atomic<bool> frozen = false;
    std::atomic<bool> absent = false;
    StopFlag stop = false;
    std::optional<SourceFault> trouble;
    Frame frame;
};

TEST_F(SteadySource, AFrozenPictureIsReportedAndItsCameraOpenedAfresh) {
    const auto source = open();
    frozen = true;
    EXPECT_TRUE(readUntil(*source, [&] { return trouble == SourceFault::frozen && openings > 1; }));
    frozen = false;
    EXPECT_TRUE(readUntil(*source, [&] { return !trouble; }));
}

TEST_F(SteadySource, ASlowReaderGetsTheNewestFrame) {
    const auto source = open();
    while (count < 50) {
        std::this_thread::sleep_for(5ms);
    }
    ASSERT_TRUE(source->read(frame));
    EXPECT_GE(frame.picture.at<int>(0, 0), 49);
}

TEST_F(SteadySource, OneThatNeverGaveAPictureFails) {
    absent = true;
    EXPECT_THROW(static_cast<void>(open()->read(frame)), SourceError);
}

}  // namespace
}  // namespace bellwether
