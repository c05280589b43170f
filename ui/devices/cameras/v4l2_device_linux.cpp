#include <fcntl.h>
#include <linux/videodev2.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <QDir>
#include <algorithm>
#include <array>
#include <cerrno>

#include "ui/devices/cameras/v4l2_device.h"

namespace bellwether {

V4l2Device::V4l2Device(const std::string& path)
    : file_(open(path.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC)), openError_(file_ < 0 ? errno : 0) {}

V4l2Device::~V4l2Device() {
    if (file_ >= 0) {
        close(file_);
    }
}

int V4l2Device::control(unsigned long request, void* argument) const {
    if (file_ < 0) {
        return openError_;
    }
    while (ioctl(file_, request, argument) != 0) {
        if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

std::optional<std::string> V4l2Device::cameraName() const {
    constexpr std::uint32_t needed = V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_STREAMING;
    v4l2_capability about{};
    if (control(VIDIOC_QUERYCAP, &about) != 0 || (about.device_caps & needed) != needed) {
        return std::nullopt;
    }
    // The last of these gives nothing until another program has wired it to a sensor.
    constexpr std::uint32_t ofConverters = V4L2_CAP_VIDEO_M2M | V4L2_CAP_VIDEO_M2M_MPLANE | V4L2_CAP_IO_MC;
    const bool onChip =
        std::string(std::begin(about.bus_info), std::end(about.bus_info)).starts_with("platform:");
    v4l2_input first{};
    if ((about.device_caps & ofConverters) != 0 || (onChip && control(VIDIOC_ENUMINPUT, &first) != 0)) {
        return std::nullopt;
    }
    return std::string(std::begin(about.card), std::ranges::find(about.card, 0));
}

std::vector<std::uint32_t> V4l2Device::pixelFormats() const {
    std::vector<std::uint32_t> all;
    v4l2_fmtdesc format{};
    format.type = V4L2_BUF_TYPE_VIDEO_CAPTURE;
    for (; control(VIDIOC_ENUM_FMT, &format) == 0; ++format.index) {
        all.push_back(format.pixelformat);
    }
    return all;
}

std::vector<V4l2Mode> V4l2Device::modes() const {
    constexpr std::array readable{V4L2_PIX_FMT_YUYV, V4L2_PIX_FMT_NV12, V4L2_PIX_FMT_YUV420,
                                  V4L2_PIX_FMT_MJPEG};
    std::vector<V4l2Mode> all;
    for (const std::uint32_t format : pixelFormats()) {
        if (std::ranges::count(readable, format) == 0) {
            continue;
        }
        for (const cv::Size size : sizesOf(format)) {
            all.push_back({format, size, fastestRateOf(format, size)});
        }
    }
    return all;
}

bool V4l2Device::hasRanges() const {
    for (const std::uint32_t format : pixelFormats()) {
        v4l2_frmsizeenum size{};
        size.pixel_format = format;
        for (; control(VIDIOC_ENUM_FRAMESIZES, &size) == 0; ++size.index) {
            v4l2_frmivalenum interval{};
            interval.pixel_format = format;
            interval.width = size.discrete.width;
            interval.height = size.discrete.height;
            if (size.type != V4L2_FRMSIZE_TYPE_DISCRETE ||
                (control(VIDIOC_ENUM_FRAMEINTERVALS, &interval) == 0 &&
                 interval.type != V4L2_FRMIVAL_TYPE_DISCRETE)) {
                return true;
            }
        }
    }
    return false;
}

std::vector<cv::Size> V4l2Device::sizesOf(std::uint32_t pixelFormat) const {
    std::vector<cv::Size> sizes;
    v4l2_frmsizeenum size{};
    size.pixel_format = pixelFormat;
    for (; control(VIDIOC_ENUM_FRAMESIZES, &size) == 0; ++size.index) {
        if (size.type != V4L2_FRMSIZE_TYPE_DISCRETE) {
            // The driver rounds this to a size of its range.
            return {cv::Size_<std::uint32_t>(std::min(size.stepwise.max_width, 1280U),
                                             std::min(size.stepwise.max_height, 720U))};
        }
        sizes.emplace_back(size.discrete.width, size.discrete.height);
    }
    return sizes;
}

float V4l2Device::fastestRateOf(std::uint32_t pixelFormat, cv::Size picture) const {
    float fastest = 0;
    v4l2_frmivalenum interval{};
    interval.pixel_format = pixelFormat;
    interval.width = picture.width;
    interval.height = picture.height;
    for (; control(VIDIOC_ENUM_FRAMEINTERVALS, &interval) == 0; ++interval.index) {
        const v4l2_fract time =
            interval.type == V4L2_FRMIVAL_TYPE_DISCRETE ? interval.discrete : interval.stepwise.min;
        fastest = std::max(fastest, static_cast<float>(time.denominator) / std::max(time.numerator, 1U));
    }
    return fastest;
}

std::vector<std::string> videoDevices() {
    std::vector<std::string> paths;
    for (const QString& name : QDir("/dev").entryList({"video*"}, QDir::System, QDir::Name)) {
        paths.push_back("/dev/" + name.toStdString());
    }
    std::ranges::stable_sort(paths, {}, &std::string::size);
    return paths;
}

}  // namespace bellwether
