#pragma once

#include "vision/sources/bgr_converter.h"
#include "vision/sources/video_input.h"

namespace bellwether::libav {

/// The upright pictures of a file or a stream. OpenCV's own reader will not do: it garbles the frames after a
/// change of size, decodes before a size can be refused, cannot be interrupted, and opens one source at a
/// time.
class VideoDecoder {
public:
    /// A live source comes with `givesUp`, which is asked again and again during every wait. Throws
    /// `SourceError` with `name` in it: `notAVideo`, or `tooManyPixels`, as `next` does too.
    VideoDecoder(const std::string& location, const std::string& name, std::function<bool()> givesUp = {},
                 const InputOptions& options = {});

    /// False at the end. Damaged frames are passed over. A frame of another size but the same shape is scaled
    /// to the size before it, so that marked corners hold.
    [[nodiscard]] bool next(cv::Mat& picture);
    /// Of the latest picture, where it has one.
    [[nodiscard]] std::optional<Seconds> stamp() const;
    /// Whether the latest picture is garbled, or is built on one that was.
    [[nodiscard]] bool garbled() const { return garbled_; }
    [[nodiscard]] const VideoInput& input() const { return input_; }

private:
    bool decodeFrame();
    bool show(cv::Mat& picture);

    VideoInput input_;
    Turn turn_;
    Owned<AVCodecContext> codec_;
    Owned<AVPacket> packet_ = own(av_packet_alloc());
    Owned<AVFrame> frame_ = own(av_frame_alloc());
    bool draining_ = false;
    bool garbled_ = false;
    BgrConverter converter_;
    cv::Size keptSize_;
    cv::Mat unscaled_;
    cv::Mat unturned_;
};

}  // namespace bellwether::libav
