#include "vision/sources/steady_source.h"

#include <opencv2/core.hpp>
#include <thread>
#include <utility>

#include "vision/reading/repeat_watch.h"
#include "vision/sources/newest_frame.h"

namespace bellwether {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds tick{50};

/// Tells how long a picture has been the same to the last bit.
class FreezeWatch {
public:
    Clock::duration follow(const cv::Mat& picture) {
        if (!repeats_.isRepeat(picture)) {
            since_ = Clock::now();
        }
        return Clock::now() - since_;
    }

private:
    RepeatWatch repeats_;
    Clock::time_point since_ = Clock::now();
};

class SteadySource final : public FrameSource {
public:
    SteadySource(SourceOpener open, std::string name, Upkeep upkeep, const StopFlag& stop)
        : open_(std::move(open)),
          name_(std::move(name)),
          upkeep_(std::move(upkeep)),
          stop_(stop),
          pump_([this] { pump(); }) {}
    ~SteadySource() override { closing_ = true; }

    bool read(Frame& frame) override {
        const Clock::time_point began = Clock::now();
        while (!stop_) {
            const bool fresh = newest_.takeWithin(frame, tick);
            delivered_ = delivered_ || fresh;
            std::optional<SourceError> trouble = currentTrouble();
            if (trouble && !delivered_ && !upkeep_.awaitFirstPicture) {
                throw SourceError(*trouble);
            }
            if (!trouble && !fresh && delivered_ && Clock::now() - began > upkeep_.stalledAfter) {
                trouble.emplace(SourceFault::stalled, name_);
            }
            upkeep_.attend(trouble);
            if (fresh) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool live() const override { return true; }

private:
    void pump() {
        while (!closing_) {
            try {
                pass(*open_(closing_));
            } catch (const SourceError& error) {
                setTrouble(error);
            } catch (const std::exception&) {
                setTrouble(SourceError(SourceFault::stalled, name_));
            }
            for (const auto again = Clock::now() + upkeep_.retryAfter; !closing_ && Clock::now() < again;) {
                std::this_thread::sleep_for(tick);
            }
        }
    }

    /// A frozen picture is still passed on, but its source is opened afresh now and then.
    void pass(FrameSource& source) {
        const Clock::time_point opened = Clock::now();
        const bool afterFault = currentTrouble().has_value();
        std::optional<Clock::time_point> firstPicture;
        for (Frame frame; source.read(frame);) {
            firstPicture = firstPicture.value_or(Clock::now());
            if (afterFault && Clock::now() - *firstPicture < upkeep_.provenAfter) {
                continue;
            }
            const bool frozen = freeze_.follow(frame.picture) > upkeep_.frozenAfter;
            setTrouble(frozen ? std::optional(SourceError(SourceFault::frozen, name_)) : std::nullopt);
            newest_.put(frame.picture);
            if (frozen && Clock::now() - opened > upkeep_.frozenAfter) {
                return;
            }
        }
    }

    void setTrouble(const std::optional<SourceError>& trouble) {
        const std::scoped_lock lock(mutex_);
        trouble_ = trouble;
    }

    std::optional<SourceError> currentTrouble() {
        const std::scoped_lock lock(mutex_);
        return trouble_;
    }

    SourceOpener open_;
    std::string name_;
    Upkeep upkeep_;
    const StopFlag& stop_;
    bool delivered_ = false;

    NewestFrame newest_;
    FreezeWatch freeze_;
    std::mutex mutex_;
    std::optional<SourceError> trouble_;
    StopFlag closing_ = false;
    std::jthread pump_;  // Last, so that it ends before the rest goes.
};

}  // namespace

std::unique_ptr<FrameSource> keptSteady(SourceOpener open, std::string name, Upkeep upkeep,
                                        const StopFlag& stop) {
    return std::make_unique<SteadySource>(std::move(open), std::move(name), std::move(upkeep), stop);
}

}  // namespace bellwether
