#include "vision/sources/video_file.h"

#include <gtest/gtest.h>

#include <opencv2/imgcodecs.hpp>

#include "tests/support/photo_bytes.h"
#include "tests/support/process.h"
#include "tests/support/source_fault.h"
#include "vision/sources/decoder.h"
#include "vision/sources/paced_source.h"

namespace bellwether {
namespace {

class VideoFileTest : public testing::Test {
protected:
    VideoFileTest() { silenceDecoders(); }

    /// Four seconds at ten frames a second, unless the options say otherwise.
    std::string film(const std::string& name, std::vector<std::string> options = {}) {
        options.insert(options.begin(), {"-f", "lavfi", "-i", "testsrc2=size=160x96:rate=10:duration=4"});
        options.push_back(folder / name);
        ffmpeg(options);
        return folder / name;
    }

    /// Reads to the end, and keeps the frames.
    std::optional<SourceFault> play(const std::string& path) {
        times.clear();
        pictures.clear();
        return faultOf([&] {
            const auto video = openVideoFile(path);
            for (Frame frame; video->read(frame);) {
                times.push_back(frame.time.count());
                pictures.push_back(frame.picture.clone());
            }
        });
    }

    ScratchFolder folder;
    std::vector<double> times;
    std::vector<cv::Mat> pictures;
};

TEST_F(VideoFileTest, EveryFrameComesWithItsTime) {
    for (const char* name :
         {"film.mp4", "film.mov", "film.mkv", "film.webm", "film.avi", "film.ts", "12:30 ü.mp4"}) {
        SCOPED_TRACE(name);
        EXPECT_EQ(play(film(name)), std::nullopt);
        ASSERT_EQ(times.size(), 40);
        for (int i = 0; i < 40; ++i) {
            EXPECT_NEAR(times[i], i / 10.0, 0.002);
        }
    }
}

TEST_F(VideoFileTest, EveryCodecGivesTheRightColours) {
    const std::vector<std::pair<std::string, std::vector<std::string>>> kinds{
        {"h264.mp4", {"-c:v", "libx264"}},
        {"h264.avi", {"-c:v", "libx264"}},
        {"hd.mp4", {"-vf", "scale=out_color_matrix=bt709", "-colorspace", "bt709", "-color_range", "tv"}},
        {"hevc.mov", {"-c:v", "libx265", "-tag:v", "hvc1"}},
        {"ten-bits.mkv", {"-c:v", "libx265", "-pix_fmt", "yuv420p10le"}},
        {"vp8.webm", {"-c:v", "libvpx"}},
        {"full-range.webm", {"-c:v", "libvpx-vp9", "-vf", "scale=out_range=pc", "-color_range", "pc"}},
        {"mjpeg.avi", {"-c:v", "mjpeg"}}};
    for (auto [name, words] : kinds) {
        SCOPED_TRACE(name);
        words.insert(words.begin(), {"-f", "lavfi", "-i", "color=0x20C040:size=100x64:rate=10:duration=1"});
        words.push_back(folder / name);
        ffmpeg(words);
        EXPECT_EQ(play(folder / name), std::nullopt);
        ASSERT_EQ(times.size(), 10);
        EXPECT_NEAR(times.back(), 0.9, 0.002);
        EXPECT_LT(cv::norm(pictures.back(), cv::Mat(64, 100, CV_8UC3, {0x40, 0xC0, 0x20}), cv::NORM_INF), 6);
    }
}

TEST_F(VideoFileTest, AChangeOfSizeKeepsThePictureWhole) {
    // Too small to be kept, then kept, smaller and larger, and last of another shape.
    const std::vector<std::pair<std::string, cv::Size>> parts{{"320x180", {320, 180}},
                                                              {"640x360", {640, 360}},
                                                              {"320x180", {640, 360}},
                                                              {"960x540", {640, 360}},
                                                              {"180x320", {180, 320}}};
    for (const char* codec : {"libx264", "libx265"}) {
        SCOPED_TRACE(codec);
        std::string joined;
        for (const auto& part : parts) {
            ffmpeg({"-f", "lavfi", "-i", "color=black:rate=10:duration=0.3:size=" + part.first, "-vf",
                    "drawbox=iw/2:ih/2:iw/2:ih/2:white:fill", "-c:v", codec, "-preset", "ultrafast",
                    folder / "part.ts"});
            joined += folder.read("part.ts");
        }
        EXPECT_EQ(play(folder.write("joined.ts", joined)), std::nullopt);
        ASSERT_EQ(pictures.size(), 3 * parts.size());
        EXPECT_TRUE(std::ranges::is_sorted(times));
        for (std::size_t index = 0; index < pictures.size(); ++index) {
            const cv::Mat& picture = pictures[index];
            ASSERT_EQ(picture.size(), parts[index / 3].second) << index;
            EXPECT_NEAR(cv::mean(picture)[1], 255 / 4.0, 3) << index;
            EXPECT_GT(cv::mean(picture({picture.size() / 2, picture.size() / 2}))[1], 245) << index;
        }
    }
}

TEST_F(VideoFileTest, FramesWithTooManyPixelsAreRefusedAtTheStartOrLater) {
    film("film.mjpeg");
    const std::string frames = folder.read("film.mjpeg");
    const std::string huge = photo_bytes::claiming({12000, 10001}, frames);
    EXPECT_EQ(play(folder.write("first.mjpeg", huge)), SourceFault::tooManyPixels);
    EXPECT_EQ(times.size(), 0);
    EXPECT_EQ(play(folder.write("later.mjpeg", frames + huge)), SourceFault::tooManyPixels);
    EXPECT_EQ(times.size(), 40);
    EXPECT_EQ(play(folder.write("raw.y4m", "YUV4MPEG2 W12000 H10002 F10:1 C420\nFRAME\n")),
              SourceFault::tooManyPixels);
}

TEST_F(VideoFileTest, H264ThatGrowsPastTheLimitIsNotTakenForDamage) {
    using photo_bytes::big;
    // The parameter sets of a picture of 11008x11008, and the beginning of its first slice.
    const std::string huge = big(1, 4) + big(0x6742C03EDA002B00, 8) + big(0x0561B01100000300, 8) +
                             big(0x0100000300140F08, 8) + big(0x042A, 2) + big(0x0168CE0FC8, 8) +
                             big(0x016588843A, 8) + big(0x26280C9C9C9C9C9C, 8);
    film("film.h264", {"-preset", "ultrafast"});
    const std::string grown = folder.write("grown.h264", folder.read("film.h264") + huge);
    ffmpeg({"-probesize", "1000", "-r", "10", "-i", grown, "-c", "copy", folder / "grown.mp4"});
    for (const char* name : {"grown.h264", "grown.mp4"}) {
        EXPECT_EQ(play(folder / name), SourceFault::tooManyPixels) << name;
        EXPECT_GT(times.size(), 30) << name;
    }
    EXPECT_EQ(play(folder.write("first.h264", huge)), SourceFault::tooManyPixels);
}

TEST_F(VideoFileTest, SoundThatGoesOnAfterThePictureIsNoDamage) {
    EXPECT_EQ(play(film("film.mkv", {"-f", "lavfi", "-i", "anullsrc=r=8000:d=30", "-c:a", "flac"})),
              std::nullopt);
    EXPECT_EQ(times.size(), 40);
}

TEST_F(VideoFileTest, AVariableFrameRateKeepsItsTimes) {
    for (const char* name : {"film.mp4", "film.mkv"}) {
        EXPECT_EQ(play(film(name, {"-vf", "select='lt(n,10)+not(mod(n,5))'", "-vsync", "vfr"})),
                  std::nullopt);
        ASSERT_EQ(times.size(), 16);
        for (int i = 0; i < 16; ++i) {
            EXPECT_NEAR(times[i], i < 10 ? i / 10.0 : 1 + (i - 10) / 2.0, 0.002) << name;
        }
    }
}

TEST_F(VideoFileTest, AllFourRotationTagsAgreeWithFfmpeg) {
    const std::string plain = film("plain.mp4");
    for (const int degrees : {0, 90, 180, 270}) {
        SCOPED_TRACE(degrees);
        const std::string angle = std::to_string(degrees);
        try {
            ffmpeg({"-display_rotation", angle, "-i", plain, "-c", "copy", folder / "turned.mp4"});
        } catch (const std::runtime_error&) {  // Before version 6.
            ffmpeg({"-i", plain, "-c", "copy", "-metadata:s:v", "rotate=" + angle, folder / "turned.mp4"});
        }
        ffmpeg({"-i", folder / "turned.mp4", "-frames:v", "1", folder / "first.png"});
        const cv::Mat expected = cv::imread(folder / "first.png");
        Frame frame;
        ASSERT_TRUE(openVideoFile(folder / "turned.mp4")->read(frame));
        EXPECT_EQ(frame.picture.cols, degrees % 180 == 0 ? 160 : 96);
        ASSERT_EQ(frame.picture.size(), expected.size());
        EXPECT_LT(cv::norm(frame.picture, expected, cv::NORM_L1) / static_cast<double>(expected.total()), 6);
    }
}

TEST_F(VideoFileTest, TheFrameBufferIsUsedAgain) {
    const auto video = openVideoFile(film("film.mp4"));
    Frame frame;
    ASSERT_TRUE(video->read(frame));
    const cv::Mat first = frame.picture;
    ASSERT_TRUE(video->read(frame));
    EXPECT_EQ(frame.picture.data, first.data);
}

TEST_F(VideoFileTest, ARecordingThatBreaksOffGivesWhatItHasAndSaysSo) {
    for (const char* name : {"film.mp4", "film.mkv", "film.avi"}) {
        SCOPED_TRACE(name);
        const std::string path = film(name, {"-movflags", "faststart"});
        std::filesystem::resize_file(path, std::filesystem::file_size(path) * 2 / 3);
        testing::internal::CaptureStderr();
        EXPECT_EQ(play(path), SourceFault::brokeOff);
        EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
        EXPECT_GT(times.size(), 10);
        EXPECT_LT(times.size(), 40);
    }
}

TEST_F(VideoFileTest, ACutIsNoticedWhereverItFalls) {
    for (const char* name : {"film.mp4", "film.mov", "film.mkv", "film.webm", "film.avi"}) {
        film(name, {"-f", "lavfi", "-i", "sine=d=4", "-movflags", "faststart", "-g", "5"});
        const std::string bytes = folder.read(name);
        for (std::size_t percent = 30; percent <= 65; percent += 5) {
            EXPECT_EQ(play(folder.write(name, bytes.substr(0, bytes.size() * percent / 100))),
                      SourceFault::brokeOff)
                << name << ' ' << percent;
        }
    }
}

TEST_F(VideoFileTest, SlowLateAndStreamedRecordingsAreWhole) {
    for (const char* name : {"film.mp4", "film.mkv", "film.avi", "film.flv"}) {
        EXPECT_EQ(play(film(name, {"-vf", "setpts=50*PTS", "-r", "0.2"})), std::nullopt) << name;
        EXPECT_EQ(play(film(name, {"-output_ts_offset", "5"})), std::nullopt) << name;
    }
    EXPECT_EQ(play(film("live.webm", {"-live", "1"})), std::nullopt);
    EXPECT_EQ(play(film("parts.mp4", {"-movflags", "frag_keyframe+empty_moov", "-g", "5"})), std::nullopt);
    const std::string stream = film("film.ts");
    std::filesystem::resize_file(stream, std::filesystem::file_size(stream) * 2 / 3);
    EXPECT_EQ(play(stream), std::nullopt);
}

TEST_F(VideoFileTest, DamageInTheMiddleIsPassedOver) {
    film("film.mp4", {"-g", "5"});
    std::string bytes = folder.read("film.mp4");
    bytes.replace(bytes.size() / 2, 3000, 3000, '\0');
    EXPECT_EQ(play(folder.write("film.mp4", bytes)), std::nullopt);
    ASSERT_FALSE(times.empty());
    EXPECT_NEAR(times.back(), 3.9, 0.01);
}

TEST_F(VideoFileTest, ATrimmedRecordingIsWhole) {
    ffmpeg({"-ss", "2.5", "-i", film("film.mp4"), "-c", "copy", folder / "trimmed.mp4"});
    EXPECT_EQ(play(folder / "trimmed.mp4"), std::nullopt);
    EXPECT_EQ(times.size(), 15);
}

TEST_F(VideoFileTest, WhatIsNoVideoIsRefused) {
    EXPECT_EQ(play(folder / "none.mp4"), SourceFault::missing);
    EXPECT_EQ(play(folder.write("empty.mp4", "")), SourceFault::notAVideo);
    EXPECT_EQ(play(folder.write("words.mp4", "only words")), SourceFault::notAVideo);
    EXPECT_EQ(play(folder.write("words.txt", std::string(5000, 'x'))), SourceFault::notAVideo);
}

TEST_F(VideoFileTest, AtItsOwnPaceNoFrameComesEarly) {
    StopFlag stop = false;
    const auto video = atItsOwnPace(openVideoFile(film("film.mp4")), stop);
    const auto began = std::chrono::steady_clock::now();
    Frame frame;
    for (int i = 0; i < 5; ++i) {
        ASSERT_TRUE(video->read(frame));
        EXPECT_NEAR(frame.time.count(), i / 10.0, 0.002);
        EXPECT_GE(std::chrono::steady_clock::now() - began, frame.time);
    }
    stop = true;
    EXPECT_FALSE(video->read(frame));
}

}  // namespace
}  // namespace bellwether
