// Through FFmpeg, like the frames of streams: libjpeg complains of each frame of many a webcam.
#include "vision/sources/jpeg_frame.h"

#include <algorithm>
#include <limits>

#include "vision/sources/bgr_converter.h"
#include "vision/sources/picture_size.h"

namespace bellwether {

cv::Mat decodeJpegFrame(std::string_view bytes) {
    const AVCodec* jpeg = avcodec_find_decoder(AV_CODEC_ID_MJPEG);
    if (jpeg == nullptr || bytes.size() > std::numeric_limits<int>::max()) {
        return {};
    }
    const auto codec = libav::own(avcodec_alloc_context3(jpeg));
    const auto packet = libav::own(av_packet_alloc());
    const auto frame = libav::own(av_frame_alloc());
    codec->max_pixels = mostPixelsInPicture;
    // The decoder reads a little past the end, so it needs a copy with room there.
    if (avcodec_open2(codec.get(), jpeg, nullptr) < 0 ||
        av_new_packet(packet.get(), static_cast<int>(bytes.size())) < 0) {
        return {};
    }
    std::ranges::copy(bytes, reinterpret_cast<char*>(packet->data));
    cv::Mat picture;
    const bool decoded = avcodec_send_packet(codec.get(), packet.get()) == 0 &&
                         avcodec_receive_frame(codec.get(), frame.get()) == 0 &&
                         libav::BgrConverter().convert(*frame, picture);
    return decoded ? picture : cv::Mat();
}

}  // namespace bellwether
