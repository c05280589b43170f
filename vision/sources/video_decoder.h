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
    // The two halves of `next`, as a frame that is only passed on the way to another needs no colours.
    [[nodiscard]] bool decodeFrame();
    [[nodiscard]] bool show(cv::Mat& picture);

    /// To the last key frame before that stamp. False if the file does not allow it.
    [[nodiscard]] bool seek(Seconds stamp);
    /// Leaves out the frames that no other is built on.
    void hurry(bool on) { codec_->skip_frame = on ? AVDISCARD_NONREF : AVDISCARD_DEFAULT; }

    /// Of the latest picture, where it has one.
    [[nodiscard]] std::optional<Seconds> stamp() const;
    /// Whether the latest picture is garbled, or is built on one that was.
    [[nodiscard]] bool garbled() const { return garbled_; }
    [[nodiscard]] const VideoInput& input() const { return input_; }

private:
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
