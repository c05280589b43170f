// Not through FFmpeg's `sws_scale`. For a 720p frame in YUYV, the usual format of webcams, that takes 2.7 ms
// against 0.8 ms, which at 30 frames a second is 6 % of a core more for each table.
#include "ui/devices/cameras/video_frame.h"

#include <QVideoFrame>
#include <opencv2/imgproc.hpp>

#include "vision/sources/jpeg_frame.h"

namespace bellwether {
namespace {

/// Qt reports the size that it asked for, and a driver may have chosen a smaller one.
cv::Mat planeOf(QVideoFrame& frame, int index, cv::Size size, int type) {
    CV_Assert(frame.bits(index) != nullptr && frame.bytesPerLine(index) >= size.width * CV_ELEM_SIZE(type) &&
              frame.mappedBytes(index) / frame.bytesPerLine(index) >= size.height);
    return {size, type, frame.bits(index), static_cast<std::size_t>(frame.bytesPerLine(index))};
}

/// All formats that Qt takes from a camera on Linux. False for any other.
bool convertMapped(QVideoFrame& frame, cv::Mat& picture) {
    using Format = QVideoFrameFormat;
    const cv::Size size(frame.width(), frame.height());
    const auto packed = [&](int type, cv::ColorConversionCodes code) {
        cv::cvtColor(planeOf(frame, 0, size, type), picture, code);
        return true;
    };
    const auto withColours = [&](const cv::Mat& colours, cv::ColorConversionCodes code) {
        cv::cvtColorTwoPlane(planeOf(frame, 0, size, CV_8UC1), colours, picture, code);
        return true;
    };
    const auto threePlanes = [&](cv::Size colourSize) {
        cv::Mat colours;
        cv::merge(std::vector{planeOf(frame, 1, colourSize, CV_8UC1), planeOf(frame, 2, colourSize, CV_8UC1)},
                  colours);
        cv::resize(colours, colours, size / 2, 0, 0, cv::INTER_AREA);
        return withColours(colours, cv::COLOR_YUV2BGR_NV12);
    };
    const auto fourBytes = [&](int blue, int green, int red) {
        picture.create(size, CV_8UC3);
        cv::mixChannels(planeOf(frame, 0, size, CV_8UC4), picture, {blue, 0, green, 1, red, 2});
        return true;
    };
    switch (frame.pixelFormat()) {
        case Format::Format_Jpeg:
            picture = decodeJpegFrame({reinterpret_cast<const char*>(frame.bits(0)),
                                       static_cast<std::size_t>(frame.mappedBytes(0))});
            return true;
        case Format::Format_YUYV:
            return packed(CV_8UC2, cv::COLOR_YUV2BGR_YUYV);
        case Format::Format_UYVY:
            return packed(CV_8UC2, cv::COLOR_YUV2BGR_UYVY);
        case Format::Format_Y8:
            return packed(CV_8UC1, cv::COLOR_GRAY2BGR);
        case Format::Format_Y16:
            packed(CV_16UC1, cv::COLOR_GRAY2BGR);
            picture.convertTo(picture, CV_8U, 1. / 257);
            return true;
        case Format::Format_NV12:
            return withColours(planeOf(frame, 1, size / 2, CV_8UC2), cv::COLOR_YUV2BGR_NV12);
        case Format::Format_NV21:
            return withColours(planeOf(frame, 1, size / 2, CV_8UC2), cv::COLOR_YUV2BGR_NV21);
        case Format::Format_YUV420P:
            return threePlanes(size / 2);
        case Format::Format_YUV422P:
            return threePlanes({size.width / 2, size.height});
        case Format::Format_BGRA8888:
        case Format::Format_BGRX8888:
            return fourBytes(0, 1, 2);
        case Format::Format_RGBA8888:
        case Format::Format_RGBX8888:
            return fourBytes(2, 1, 0);
        case Format::Format_ARGB8888:
        case Format::Format_XRGB8888:
            return fourBytes(3, 2, 1);
        case Format::Format_ABGR8888:
        case Format::Format_XBGR8888:
            return fourBytes(1, 2, 3);
        default:
            return false;
    }
}

}  // namespace

bool convertToBgr(const QVideoFrame& frame, cv::Mat& picture) {
    QVideoFrame mapped = frame;
    if (!mapped.map(QVideoFrame::ReadOnly)) {
        return false;
    }
    try {
        if (!convertMapped(mapped, picture)) {
            picture.release();
        }
    } catch (const std::exception&) {
        picture.release();  // No exception may pass through Qt's event loop.
    }
    mapped.unmap();
    return !picture.empty();
}

}  // namespace bellwether
