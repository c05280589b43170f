// Every format in which Qt may hand over a camera's frame or want a sound, with no graphical application.
#include <gtest/gtest.h>

#include <QVideoFrame>
#include <opencv2/core.hpp>

#include "ui/devices/cameras/video_frame.h"
#include "ui/devices/sound/device_format.h"

namespace bellwether {
namespace {

using Format = QVideoFrameFormat;

/// Each plane is filled with its bytes again and again.
QVideoFrame frameOf(Format::PixelFormat format, const std::vector<std::vector<uchar>>& planes) {
    QVideoFrame frame(Format({64, 48}, format));
    EXPECT_TRUE(frame.map(QVideoFrame::WriteOnly));
    for (int plane = 0; plane < std::ssize(planes); ++plane) {
        for (int at = 0; at < frame.mappedBytes(plane); ++at) {
            frame.bits(plane)[at] = planes[plane][at % planes[plane].size()];
        }
    }
    frame.unmap();
    return frame;
}

void expectColour(const QVideoFrame& frame, const cv::Scalar& bgr) {
    cv::Mat picture;
    ASSERT_TRUE(convertToBgr(frame, picture)) << frame.pixelFormat();
    EXPECT_LE(cv::norm(picture, cv::Mat(48, 64, CV_8UC3, bgr), cv::NORM_INF), 2) << frame.pixelFormat();
}

TEST(CameraFormats, ThoseOfLinuxCamerasKeepTheirColours) {
    constexpr uchar r = 200, g = 100, b = 50;
    constexpr uchar y = 123, u = 91, v = 175;  // The same by BT.601.
    const cv::Scalar orange(b, g, r);
    expectColour(frameOf(Format::Format_YUYV, {{y, u, y, v}}), orange);
    expectColour(frameOf(Format::Format_UYVY, {{u, y, v, y}}), orange);
    expectColour(frameOf(Format::Format_NV12, {{y}, {u, v}}), orange);
    expectColour(frameOf(Format::Format_NV21, {{y}, {v, u}}), orange);
    expectColour(frameOf(Format::Format_YUV420P, {{y}, {u}, {v}}), orange);
    expectColour(frameOf(Format::Format_BGRX8888, {{b, g, r, 255}}), orange);
    expectColour(frameOf(Format::Format_RGBA8888, {{r, g, b, 255}}), orange);
    expectColour(frameOf(Format::Format_XRGB8888, {{255, r, g, b}}), orange);
    expectColour(frameOf(Format::Format_ABGR8888, {{255, b, g, r}}), orange);
    expectColour(frameOf(Format::Format_Y8, {{90}}), cv::Scalar::all(90));
    expectColour(frameOf(Format::Format_Y16, {{90}}), cv::Scalar::all(90));
}

TEST(CameraFormats, PlanesThatAreTooSmallAreNotReadPastTheirEnd) {
    // Qt 6.4 makes frames of this format with too little room for their colours; a driver does not.
    QVideoFrame frame = frameOf(Format::Format_YUV422P, {{123}, {91}, {175}});
    ASSERT_TRUE(frame.map(QVideoFrame::ReadOnly));
    const bool whole = frame.mappedBytes(2) >= 32 * 48;
    frame.unmap();
    if (cv::Mat picture; whole) {
        expectColour(frame, {50, 100, 200});
    } else {
        EXPECT_FALSE(convertToBgr(frame, picture));
    }
}

TEST(CameraFormats, AnotherOneOrNoneGivesNoPictureAndNoCrash) {
    cv::Mat picture;
    EXPECT_FALSE(convertToBgr(frameOf(Format::Format_P010, {{1}, {1}}), picture));
    EXPECT_FALSE(convertToBgr(QVideoFrame(), picture));
}

TEST(SoundFormats, ASoundKeepsItsLengthAndLoudnessInEach) {
    const Samples second(samplesPerSecond, -16384);
    for (const auto numbers :
         {QAudioFormat::UInt8, QAudioFormat::Int16, QAudioFormat::Int32, QAudioFormat::Float}) {
        QAudioFormat format;
        format.setSampleRate(48000);
        format.setChannelCount(2);
        format.setSampleFormat(numbers);
        const QByteArray bytes = inFormat(second, format);
        ASSERT_EQ(format.durationForBytes(static_cast<qint32>(bytes.size())), 1'000'000) << numbers;
        if (numbers == QAudioFormat::UInt8) {
            EXPECT_EQ(bytes.back(), 64);
        } else {
            EXPECT_NEAR(format.normalizedSampleValue(bytes.end() - format.bytesPerSample()), -0.5, 0.01)
                << numbers;
        }
    }
}

}  // namespace
}  // namespace bellwether
