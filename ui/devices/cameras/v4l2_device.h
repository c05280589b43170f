#pragma once

#include <cstdint>
#include <opencv2/core/types.hpp>
#include <optional>
#include <string>
#include <vector>

namespace bellwether {

struct V4l2Mode {
    std::uint32_t pixelFormat = 0;
    cv::Size picture;
    float framesPerSecond = 0;
};

/// An open video device of Linux.
class V4l2Device {
public:
    explicit V4l2Device(const std::string& path);
    V4l2Device(const V4l2Device&) = delete;
    V4l2Device& operator=(const V4l2Device&) = delete;
    ~V4l2Device();

    /// Why it could not be opened, or 0.
    [[nodiscard]] int openError() const { return openError_; }
    [[nodiscard]] int file() const { return file_; }
    /// The error number, or 0.
    int control(unsigned long request, void* argument) const;

    /// Unset unless it streams pictures of its own. A webcam has a second device for its metadata, and a
    /// Raspberry Pi has a dozen that convert pictures.
    [[nodiscard]] std::optional<std::string> cameraName() const;
    /// Those in YUYV, NV12, YU12 and MJPEG.
    [[nodiscard]] std::vector<V4l2Mode> modes() const;
    /// Whether any of its formats has a range of sizes or of rates.
    [[nodiscard]] bool hasRanges() const;

private:
    [[nodiscard]] std::vector<std::uint32_t> pixelFormats() const;
    [[nodiscard]] std::vector<cv::Size> sizesOf(std::uint32_t pixelFormat) const;
    [[nodiscard]] float fastestRateOf(std::uint32_t pixelFormat, cv::Size picture) const;

    int file_;
    int openError_;
};

/// In the order of their numbers.
[[nodiscard]] std::vector<std::string> videoDevices();

}  // namespace bellwether
