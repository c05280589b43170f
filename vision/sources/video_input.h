#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "vision/frame.h"
#include "vision/sources/libav.h"
#include "vision/sources/turn.h"

namespace bellwether::libav {

/// For FFmpeg's protocols and demuxers, by their names.
using InputOptions = std::map<std::string, std::string>;

/// The picture track of a file or a stream, as packets that are still compressed.
class VideoInput {
public:
    /// Both throw `SourceError` with `name` in it: `notAVideo`, or `tooManyPixels`. See `VideoDecoder`.
    VideoInput(const std::string& location, std::string name, std::function<bool()> givesUp,
               const InputOptions& wishes);
    VideoInput(const VideoInput&) = delete;
    VideoInput& operator=(const VideoInput&) = delete;
    /// False at the end.
    [[nodiscard]] bool read(AVPacket& packet);
    [[nodiscard]] bool seek(Seconds stamp);

    /// In ISO 8601; empty if the file does not say.
    [[nodiscard]] std::string creationTime() const;

    /// At the end: whether a file was shorter than it says it is.
    [[nodiscard]] bool wasCutShort() const;

    /// Throws `tooManyPixels`. A decoder refuses such frames by itself, but in the same words as damaged
    /// ones.
    void refuseIfTooLarge(int width, int height) const;

    [[nodiscard]] const AVStream& track() const { return *track_; }
    [[nodiscard]] Turn turn() const;
    [[nodiscard]] std::optional<Seconds> frameInterval() const;
    [[nodiscard]] std::optional<Seconds> lengthOfTrack() const;
    /// That of the longest track, which may be the sound.
    [[nodiscard]] std::optional<Seconds> lengthOfFile() const;

private:
    void probe();
    void refuseIfTooLarge(const AVStream& stream) const;
    [[nodiscard]] bool givenUp() const { return givesUp_ && givesUp_(); }

    std::string name_;
    std::function<bool()> givesUp_;  // Before the input, which asks it while it closes.
    Owned<AVFormatContext> input_;
    AVStream* track_ = nullptr;
    Seconds reached_{};  ///< By the packets of any track.
    bool endsInFault_ = false;
};

}  // namespace bellwether::libav
