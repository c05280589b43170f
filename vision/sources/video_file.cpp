#include "vision/sources/video_file.h"

#include <algorithm>

#include "vision/sources/input_file.h"
#include "vision/sources/source_error.h"
#include "vision/sources/video_decoder.h"

namespace bellwether {
namespace {

/// Trimming leaves up to a group of frames in the length that are never shown; more than this is damage.
constexpr Seconds longestHarmlessShortfall{12};
/// A phone leaves out frames when it is busy or the light is dim, but not for this long.
constexpr Seconds longestHarmlessGap{2};

class VideoFile final : public FrameSource {
public:
    explicit VideoFile(const std::filesystem::path& path)
        : name_(path.string()),
          // FFmpeg would take the start of a name such as `12:30.mp4` for a protocol.
          decoder_("file:" + name_, name_),
          interval_(decoder_.input().frameInterval().value_or(Seconds(1.0 / 25))) {}

    bool read(Frame& frame) override {
        if (!decoder_.next(frame.picture)) {
            refuseEarlyEnd();
            return false;
        }
        const Seconds before = time_;
        advanceClock();
        frame.damaged = decoder_.garbled() || time_ - before > std::max(longestHarmlessGap, 4 * interval_);
        frame.time = time_;
        frame.photo = false;
        ++frames_;
        return true;
    }

    [[nodiscard]] std::optional<double> progress() const override {
        const std::optional<Seconds> length = decoder_.input().lengthOfFile();
        return length ? std::optional(std::min(time_ / *length, 1.0)) : std::nullopt;
    }

private:
    /// Stamps are missing in raw streams, and begin again in joined files.
    void advanceClock() {
        const std::optional<Seconds> stamp = decoder_.stamp();
        if (frames_ == 0) {
            stampOffset_ = -stamp.value_or(Seconds(0));
        } else if (stamp && *stamp + stampOffset_ > time_) {
            time_ = *stamp + stampOffset_;
        } else {
            time_ += interval_;
            if (stamp && *stamp + stampOffset_ < time_ - Seconds(1)) {
                stampOffset_ = time_ - *stamp;
            }
        }
    }

    void refuseEarlyEnd() const {
        if (frames_ == 0) {
            throw SourceError(SourceFault::notAVideo, name_);
        }
        const Seconds shortfall =
            decoder_.input().lengthOfTrack().value_or(Seconds(0)) - std::max(time_, interval_ * frames_);
        if (decoder_.input().wasCutShort() || shortfall > longestHarmlessShortfall) {
            throw SourceError(SourceFault::brokeOff, name_);
        }
    }

    std::string name_;
    libav::VideoDecoder decoder_;
    Seconds interval_;
    int frames_ = 0;
    Seconds stampOffset_{};
    Seconds time_{};
};

}  // namespace

std::unique_ptr<FrameSource> openVideoFile(const std::filesystem::path& path) {
    requireReadable(path);
    return std::make_unique<VideoFile>(path);
}

}  // namespace bellwether
