// Photo files with what OpenCV's writers cannot put in them.
#pragma once

#include <cstdint>
#include <map>
#include <opencv2/core.hpp>
#include <string>

namespace bellwether::photo_bytes {

inline std::string little(std::uint64_t number, int width) {
    std::string bytes;
    for (int byte = 0; byte < width; ++byte) {
        bytes += static_cast<char>(number >> 8 * byte);
    }
    return bytes;
}

inline std::string big(std::uint64_t number, int width) {
    const std::string bytes = little(number, width);
    return {bytes.rbegin(), bytes.rend()};
}

/// The beginning of a TIFF file, and all of an EXIF block. Each tag is a number of 32 bits.
inline std::string tiffDirectory(const std::map<int, std::uint64_t>& tags) {
    std::string bytes = "II" + little(42, 2) + little(8, 4) + little(tags.size(), 2);
    for (const auto& [tag, value] : tags) {
        bytes += little(tag, 2) + little(4, 2) + little(1, 4) + little(value, 4);
    }
    return bytes + little(0, 4);
}

inline std::string exif(int orientation) {
    return "MM" + big(42, 2) + big(8, 4) + big(1, 2) + big(274, 2) + big(3, 2) + big(1, 4) +
           big(orientation, 2) + big(0, 6);
}

/// An EXIF block with the time at which a photo was taken, such as 2026:01:31 18:05:00.
inline std::string exifTaken(const std::string& time) {
    return tiffDirectory({{34665, 26}}) + little(1, 2) + little(36867, 2) + little(2, 2) + little(20, 4) +
           little(44, 4) + little(0, 4) + time + '\0';
}

inline std::string jpegSegment(int marker, const std::string& content) {
    return big(0xFF00 + marker, 2) + big(content.size() + 2, 2) + content;
}

inline std::string pngChunk(const std::string& nameAndContent) {
    std::uint32_t sum = ~0U;
    for (const char byte : nameAndContent) {
        sum ^= static_cast<unsigned char>(byte);
        for (int bit = 0; bit < 8; ++bit) {
            sum = sum >> 1U ^ (sum & 1U) * 0xEDB88320;
        }
    }
    return big(nameAndContent.size() - 4, 4) + nameAndContent + big(~sum, 4);
}

inline std::string extendedWebp(cv::Size size, const std::string& chunks, const std::string& exifBlock) {
    const std::string body = "WEBPVP8X" + little(10, 4) + little(8, 4) + little(size.width - 1, 3) +
                             little(size.height - 1, 3) + chunks + "EXIF" + little(exifBlock.size(), 4) +
                             exifBlock;
    return "RIFF" + little(body.size(), 4) + body;
}

/// The first channel as grey.
inline std::string greyTiff(const cv::Mat& picture, int orientation) {
    cv::Mat grey;
    cv::extractChannel(picture, grey, 0);
    constexpr std::size_t pixelsAt = 256;
    std::string bytes = tiffDirectory({{256, grey.cols},
                                       {257, grey.rows},
                                       {258, 8},
                                       {262, 1},
                                       {273, pixelsAt},
                                       {274, orientation},
                                       {279, grey.total()}});
    bytes.resize(pixelsAt);
    return bytes.append(grey.ptr<char>(), grey.total());
}

/// A JPEG with another size in its header.
inline std::string claiming(cv::Size size, std::string jpeg) {
    return jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, big(size.height, 2) + big(size.width, 2));
}

}  // namespace bellwether::photo_bytes
