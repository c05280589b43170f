#include "vision/sources/video_decoder.h"

#include <algorithm>
#include <cmath>
#include <opencv2/core/utility.hpp>
#include <opencv2/imgproc.hpp>

#include "vision/sources/picture_size.h"
#include "vision/sources/source_error.h"

namespace bellwether::libav {
namespace {

/// A video call begins with pictures that are too small to read, and is not held to those.
cv::Size sizeToKeep(cv::Size kept, cv::Size frame) {
    constexpr int fewestPixels = 640 * 360;
    constexpr double roundingOfSizes = 0.01;  // 854x480 counts as 16:9.
    const bool outgrown = kept.area() < fewestPixels && frame.area() > kept.area();
    return outgrown || std::abs(frame.aspectRatio() / kept.aspectRatio() - 1) > roundingOfSizes ? frame
                                                                                                : kept;
}

}  // namespace

VideoDecoder::VideoDecoder(const std::string& location, const std::string& name,
                           std::function<bool()> givesUp, const InputOptions& options)
    : input_(location, name, std::move(givesUp), options), turn_(input_.turn()) {
    const AVStream& track = input_.track();
    const AVCodec* decoder = avcodec_find_decoder(track.codecpar->codec_id);
    codec_ = own(avcodec_alloc_context3(decoder));
    codec_->max_pixels = mostPixelsInPicture;
    codec_->pkt_timebase = track.time_base;
    codec_->thread_count = std::min(cv::getNumberOfCPUs(), 4);  // Each thread holds frames of its own.
    if (decoder == nullptr || avcodec_parameters_to_context(codec_.get(), track.codecpar) < 0 ||
        avcodec_open2(codec_.get(), decoder, nullptr) < 0) {
        throw SourceError(SourceFault::notAVideo, name);
    }
}

bool VideoDecoder::next(cv::Mat& picture) {
    while (decodeFrame()) {
        if (show(picture)) {
            return true;
        }
    }
    return false;
}

bool VideoDecoder::seek(Seconds stamp) {
    if (!input_.seek(stamp)) {
        return false;
    }
    avcodec_flush_buffers(codec_.get());
    draining_ = false;
    return true;
}

bool VideoDecoder::decodeFrame() {
    constexpr int mostFaultsInARow = 50;
    for (int faults = 0;;) {
        const int status = avcodec_receive_frame(codec_.get(), frame_.get());
        if (status == 0) {
            garbled_ = (garbled_ && frame_->pict_type != AV_PICTURE_TYPE_I) ||
                       frame_->decode_error_flags != 0 || (frame_->flags & AV_FRAME_FLAG_CORRUPT) != 0;
            return true;
        }
        input_.refuseIfTooLarge(codec_->width, codec_->height);  // The input may miss a change of size.
        // Frames may wait behind a damaged one, and nothing is taken in until they are out.
        if (status != AVERROR(EAGAIN) && status != AVERROR_EOF && ++faults < mostFaultsInARow) {
            continue;
        }
        if (draining_) {
            return false;
        }
        faults = 0;
        draining_ = !input_.read(*packet_);
        avcodec_send_packet(codec_.get(), draining_ ? nullptr : packet_.get());  // It fails for damage alone.
    }
}

bool VideoDecoder::show(cv::Mat& picture) {
    const cv::Size size(frame_->width, frame_->height);
    keptSize_ = sizeToKeep(keptSize_, size);
    const bool turns = turn_ != Turn();
    cv::Mat& scaled = turns ? unturned_ : picture;
    if (!converter_.convert(*frame_, size == keptSize_ ? scaled : unscaled_)) {
        return false;
    }
    if (size != keptSize_) {
        cv::resize(unscaled_, scaled, keptSize_, 0, 0,
                   size.width > keptSize_.width ? cv::INTER_AREA : cv::INTER_LINEAR);
    }
    if (turns) {
        turn_.apply(scaled, picture);
    }
    return true;
}

std::optional<Seconds> VideoDecoder::stamp() const {
    const std::int64_t ticks = frame_->best_effort_timestamp;
    return ticks == AV_NOPTS_VALUE
               ? std::nullopt
               : std::optional(Seconds(static_cast<double>(ticks) * av_q2d(input_.track().time_base)));
}

}  // namespace bellwether::libav
