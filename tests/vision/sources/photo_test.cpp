#include "vision/sources/photo.h"

#include <gtest/gtest.h>
#include <libheif/heif_cxx.h>

#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include "tests/support/photo_bytes.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/source_fault.h"
#include "vision/sources/exif.h"
#include "vision/sources/jpeg_frame.h"
#include "vision/sources/photo_series.h"
#include "vision/sources/picture_codec.h"

namespace bellwether {
namespace {

using namespace std::string_literals;
using namespace photo_bytes;

/// Grey, so that every format can hold it, and different under every turn and mirroring.
cv::Mat marked() {
    cv::Mat picture(48, 80, CV_8UC3, cv::Scalar::all(60));
    picture(cv::Rect(0, 0, 32, 16)) = cv::Scalar::all(220);
    return picture;
}

std::string encoded(const std::string& ending, const cv::Mat& picture,
                    const std::vector<int>& settings = {}) {
    std::vector<uchar> bytes;
    cv::imencode(ending, picture, bytes, settings);
    return {bytes.begin(), bytes.end()};
}

/// In HEVC, with an EXIF block if there is one.
std::string heic(const cv::Mat& picture, const std::string& exifBlock = {}) {
    heif::Image image;
    image.create(picture.cols, picture.rows, heif_colorspace_RGB, heif_chroma_interleaved_RGB);
    image.add_plane(heif_channel_interleaved, picture.cols, picture.rows, 8);
    int stride = 0;
    std::uint8_t* pixels = image.get_plane(heif_channel_interleaved, &stride);
    cv::cvtColor(picture, cv::Mat(picture.size(), CV_8UC3, pixels, stride), cv::COLOR_BGR2RGB);
    heif::Context context;
    heif::Encoder encoder(heif_compression_HEVC);
    encoder.set_lossy_quality(95);
    const heif::ImageHandle handle = context.encode_image(image, encoder);
    if (!exifBlock.empty()) {
        context.add_exif_metadata(handle, exifBlock.data(), static_cast<int>(exifBlock.size()));
    }
    const ScratchFolder folder;
    context.write_to_file(folder / "photo.heic");
    return folder.read("photo.heic");
}

void expectMarked(const cv::Mat& picture) {
    ASSERT_EQ(picture.type(), CV_8UC3);
    ASSERT_EQ(picture.size(), marked().size());
    EXPECT_LT(cv::norm(picture, marked(), cv::NORM_INF), 20);
}

TEST(Photo, EveryFormatIsRead) {
    const ScratchFolder folder;
    const std::vector<std::pair<std::string, std::vector<int>>> kinds{
        {".jpg", {}},
        {".jpg", {cv::IMWRITE_JPEG_PROGRESSIVE, 1}},
        {".png", {}},
        {".webp", {}},
        {".webp", {cv::IMWRITE_WEBP_QUALITY, 95}},
        {".tif", {}},
        {".bmp", {}},
        {".ppm", {}}};
    for (const auto& [ending, settings] : kinds) {
        SCOPED_TRACE(ending);
        const std::string bytes = encoded(ending, marked(), settings);
        expectMarked(loadPhoto(folder.write("Brett für zwei" + ending, bytes)));
        expectMarked(
            loadPhoto(folder.write("Brett f\xFCr zwei, with more at its end", bytes + "\xFF\xDA more")));
        const std::string half = folder.write("half", bytes.substr(0, bytes.size() * 9 / 10));
        EXPECT_EQ(faultOf([&] { return loadPhoto(half); }), SourceFault::damagedPhoto);
    }
}

TEST(Photo, ABitmapMayHaveItsTopRowFirst) {
    cv::Mat stored;
    cv::flip(marked(), stored, 0);
    const ScratchFolder folder;
    expectMarked(
        loadPhoto(folder.write("photo.bmp", encoded(".bmp", stored).replace(22, 4, little(-48, 4)))));
}

TEST(Photo, HeicIsReadInItsColours) {
    const ScratchFolder folder;
    expectMarked(loadPhoto(folder.write("Brett für zwei.HEIC", heic(marked()))));
    const cv::Mat orange(64, 96, CV_8UC3, cv::Scalar(10, 130, 245));
    EXPECT_LT(cv::norm(loadPhoto(folder.write("orange.jpg", heic(orange))), orange, cv::NORM_INF), 10);
    std::string huge = heic(orange);
    huge.replace(huge.find("ispe") + 8, 8, big(12000, 4) + big(10001, 4));
    EXPECT_EQ(faultOf([&] { return loadPhoto(folder.write("huge.heic", huge)); }),
              SourceFault::tooManyPixels);
}

TEST(Photo, GreyAlphaAndSixteenBitsBecomePlainColour) {
    const ScratchFolder folder;
    std::vector<cv::Mat> variants(5);
    cv::cvtColor(marked(), variants[0], cv::COLOR_BGR2GRAY);
    cv::cvtColor(marked(), variants[1], cv::COLOR_BGR2BGRA);
    marked().convertTo(variants[2], CV_16U, 257);
    variants[0].convertTo(variants[3], CV_16U, 257);
    variants[1].convertTo(variants[4], CV_16U, 257);
    for (const cv::Mat& variant : variants) {
        for (const std::string ending : {".png", ".tif"}) {
            expectMarked(loadPhoto(folder.write("photo" + ending, encoded(ending, variant))));
        }
    }
}

TEST(Photo, WhatIsTransparentIsWhite) {
    const ScratchFolder folder;
    cv::Mat4b picture(8, 8, cv::Vec4b(10, 20, 30, 255));
    picture(0, 0)[3] = 0;
    picture(0, 1)[3] = 128;
    for (const std::string ending : {".png", ".webp"}) {
        const cv::Mat3b read = loadPhoto(folder.write("photo", encoded(ending, picture)));
        ASSERT_FALSE(read.empty());
        EXPECT_EQ(read(0, 0), cv::Vec3b(255, 255, 255));
        EXPECT_EQ(read(0, 1), cv::Vec3b(133, 138, 143));
        EXPECT_EQ(read(0, 2), cv::Vec3b(10, 20, 30));
    }
}

TEST(Photo, AllEightExifTurnsComeOutUprightInEveryFormat) {
    const ScratchFolder folder;
    for (char orientation = 1; orientation <= 8; ++orientation) {
        SCOPED_TRACE(int{orientation});
        // The tag says which side of the upright picture the stored rows and columns begin at.
        cv::Mat stored = marked();
        const bool fromRight = orientation == 2 || orientation == 3 || orientation == 6 || orientation == 7;
        const bool fromBottom = orientation == 3 || orientation == 4 || orientation == 7 || orientation == 8;
        if (fromRight) {
            cv::flip(stored, stored, 1);
        }
        if (fromBottom) {
            cv::flip(stored, stored, 0);
        }
        stored = orientation > 4 ? cv::Mat(stored.t()) : stored;
        const std::string block = exif(orientation);
        const std::string segment = jpegSegment(0xE1, "Exif\0\0"s + block);
        const std::map<std::string, std::string> files{
            {"jpeg", encoded(".jpg", stored).insert(2, segment)},
            {"jpeg with XMP first",
             encoded(".jpg", stored).insert(2, jpegSegment(0xE1, "http://ns") + segment)},
            {"png", encoded(".png", stored).insert(33, pngChunk("eXIf" + block))},
            {"webp", extendedWebp(stored.size(), encoded(".webp", stored).substr(12), block)},
            {"tiff", greyTiff(stored, orientation)}};
        for (const auto& [name, bytes] : files) {
            SCOPED_TRACE(name);
            expectMarked(loadPhoto(folder.write(name, bytes)));
        }
    }
}

/// None of these has its pixels, so only the header can have told.
TEST(Photo, TooManyPixelsAreRefusedByTheHeaderOfEveryFormat) {
    const ScratchFolder folder;
    const cv::Size size(12000, 10001);
    const std::string jpeg = claiming(size, encoded(".jpg", marked()));
    const std::string png =
        encoded(".png", marked())
            .replace(8, 25, pngChunk("IHDR" + big(12000, 4) + big(10001, 4) + big(8, 1) + big(0, 4)));
    for (const std::string& bytes :
         {jpeg, std::string(jpeg).insert(2, "\xFF\xD0"), png,
          encoded(".webp", marked(), {cv::IMWRITE_WEBP_QUALITY, 95})
              .replace(26, 4, little(12000, 2) + little(10001, 2)),
          tiffDirectory({{256, 12000}, {257, 10001}, {258, 8}, {262, 1}, {273, 8}, {279, 8}}),
          encoded(".bmp", marked()).replace(18, 8, little(12000, 4) + little(-10001, 4)),
          "P5 # 1 1\n12000 10001\n255\n"s}) {
        EXPECT_EQ(faultOf([&] { return loadPhoto(folder.write("photo", bytes)); }),
                  SourceFault::tooManyPixels)
            << bytes.substr(0, 4);
        EXPECT_TRUE(decodePhoto(bytes).empty());
    }
    EXPECT_TRUE(decodeJpegFrame(jpeg).empty());
    EXPECT_EQ(exifOf(folder.write("tiled", tiffDirectory({{256, 8}, {257, 8}, {322, 16000}, {323, 16000}})))
                  .tile.width,
              16000);
    EXPECT_TRUE(decodePhoto(encoded(".png", marked()), marked().total() - 1).empty());
    expectMarked(decodePhoto(encoded(".png", marked()), marked().total()));
}

TEST(Photo, IsWrittenAsOpenCvReadsIt) {
    cv::Mat picture(33, 71, CV_8UC3);
    cv::randu(picture, 0, 256);
    const auto read = [](const std::string& bytes) {
        return cv::imdecode(std::vector<uchar>(bytes.begin(), bytes.end()), cv::IMREAD_COLOR);
    };
    EXPECT_EQ(cv::norm(read(encodePng(picture)), picture), 0);
    const cv::Mat expected = read(encoded(".jpg", picture, {cv::IMWRITE_JPEG_QUALITY, 72}));
    EXPECT_EQ(cv::norm(read(encodeJpeg(picture, 72)), expected), 0);
    EXPECT_EQ(cv::norm(degradedByJpeg(picture, 72), expected), 0);
}

TEST(JpegFrame, IsDecodedInItsColoursWhateverItsWidth) {
    for (const int width : {64, 70, 71}) {
        const cv::Mat picture(33, width, CV_8UC3, cv::Scalar(10, 130, 245));
        const cv::Mat frame = decodeJpegFrame(encoded(".jpg", picture));
        ASSERT_EQ(frame.size(), picture.size());
        EXPECT_LT(cv::norm(frame, picture, cv::NORM_INF), 5);
    }
    EXPECT_TRUE(decodeJpegFrame(encoded(".png", marked())).empty());
}

TEST(Photo, BadFilesAreRefusedByCauseAndInSilence) {
    const ScratchFolder folder;
    const auto faultWith = [&](const std::string& content) {
        return faultOf([&] { return loadPhoto(folder.write("photo.jpg", content)); });
    };
    const std::string jpeg = encoded(".jpg", marked());
    const std::string png = encoded(".png", marked());
    testing::internal::CaptureStderr();
    EXPECT_EQ(faultOf([&] { return loadPhoto(folder / "none.jpg"); }), SourceFault::missing);
    EXPECT_EQ(faultOf([&] { return loadPhoto(folder.path()); }), SourceFault::notAPhoto);
    EXPECT_EQ(faultWith(""), SourceFault::notAPhoto);
    EXPECT_EQ(faultWith("a shopping list, not a photo"), SourceFault::notAPhoto);
    EXPECT_EQ(faultWith(R"(<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>)"),
              SourceFault::notAPhoto);
    EXPECT_EQ(faultWith("\0\0\0\x18"s + "ftypheic"), SourceFault::damagedPhoto);
    const std::string whole = heic(marked());
    EXPECT_EQ(faultWith(whole.substr(0, whole.size() - 20)), SourceFault::damagedPhoto);
    EXPECT_EQ(faultWith(jpeg.substr(0, jpeg.size() - 20)), SourceFault::damagedPhoto);
    EXPECT_EQ(faultWith(png.substr(0, png.size() / 2)), SourceFault::damagedPhoto);
    EXPECT_EQ(faultWith("P6\n# huge\n12000 10001\n255\n"), SourceFault::tooManyPixels);
    EXPECT_EQ(faultWith("P6\n12000 10000\n255\n"), SourceFault::damagedPhoto);
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

TEST(PhotoSeries, GoesThroughAFolderInNaturalOrderAndPastStrayFiles) {
    const ScratchFolder folder;
    const std::vector<std::string> names{"move.png", "Move 2.PNG", "move 03.png", "move 10.Png"};
    for (int i = 0; i < std::ssize(names); ++i) {
        folder.write(names[i], encoded(".png", cv::Mat(8, 8, CV_8UC3, cv::Scalar::all(i))));
    }
    for (const char* stray : {"Thumbs.db", "notes.txt", "._move.png", "move 03.HEIC", "move.mov"}) {
        folder.write(stray, "no photo");
    }
    std::filesystem::create_directory(folder / "old.jpg");

    PhotoSeries series(photosIn(folder.path()));
    int count = 0;
    for (Frame frame; series.read(frame); ++count) {
        EXPECT_EQ(frame.picture.at<cv::Vec3b>(0, 0)[0], count);
        EXPECT_EQ(frame.time, Seconds(count));
        EXPECT_TRUE(frame.photo);
    }
    EXPECT_EQ(count, 4);
    EXPECT_EQ(series.progress(), 1);
}

TEST(PhotoSeries, GoesByTheTimesOfThePhotosIfAllHaveOne) {
    const ScratchFolder folder;
    const auto jpeg = [](const std::string& time) {
        return encoded(".jpg", marked()).insert(2, jpegSegment(0xE1, "Exif\0\0"s + exifTaken(time)));
    };
    std::vector<std::filesystem::path> order{
        folder.write("IMG_9999.JPG", jpeg("2025:12:31 23:59:59")),
        folder.write("IMG_E0001.HEIC", heic(marked(), exifTaken("2026:01:01 00:00:04"))),
        folder.write("IMG_0002.JPG", jpeg("2026:01:01 00:00:09")),
        folder.write(
            "IMG_0003.png",
            encoded(".png", marked()).insert(33, pngChunk("eXIf" + exifTaken("2026:01:01 00:00:09"))))};
    EXPECT_EQ(photosIn(folder.path()), order);
    order.emplace_back(folder.write("IMG_0004.JPG", jpeg("0000:00:00 00:00:00")));
    std::ranges::sort(order);
    EXPECT_EQ(photosIn(folder.path()), order);
}

TEST(PhotoSeries, AFolderWithoutPhotosIsRefused) {
    const ScratchFolder folder;
    folder.write("notes.txt", "no photo");
    EXPECT_EQ(faultOf([&] { return photosIn(folder.path()); }), SourceFault::noPhotos);
}

}  // namespace
}  // namespace bellwether
