#include <linux/videodev2.h>
#include <poll.h>
#include <sys/mman.h>

#include <algorithm>
#include <cerrno>
#include <opencv2/imgproc.hpp>
#include <span>
#include <thread>

#include "ui/devices/cameras/camera_driver.h"
#include "ui/devices/cameras/v4l2_device.h"
#include "vision/sources/jpeg_frame.h"

namespace bellwether {
namespace {

std::optional<V4l2Mode> bestModeOf(const V4l2Device& device) {
    const std::vector<V4l2Mode> modes = device.modes();
    const auto drawbacks = [](const V4l2Mode& mode) {
        return drawbacksOf(mode.picture, mode.framesPerSecond, mode.pixelFormat == V4L2_PIX_FMT_MJPEG);
    };
    return modes.empty() ? std::nullopt : std::optional(std::ranges::min(modes, {}, drawbacks));
}

v4l2_buffer bufferNumbered(std::uint32_t index) {
    v4l2_buffer buffer{};
    buffer.type = V4L2_BUF_TYPE_VIDEO_CAPTURE;
    buffer.memory = V4L2_MEMORY_MMAP;
    buffer.index = index;
    return buffer;
}

/// NV12 and YU12: the brightness, then the colours at half the size, in pairs or one after the other.
bool decodePlanes(std::span<char> bytes, const v4l2_pix_format& format, cv::Mat& picture) {
    const cv::Size size(cv::Size_(format.width, format.height));
    const std::size_t row = std::max(format.bytesperline, format.width);
    const std::size_t plane = row * format.height;
    if (bytes.size() < plane * 3 / 2 || size.empty() || size.width % 2 != 0 || size.height % 2 != 0 ||
        row % 2 != 0) {
        return false;
    }
    cv::Mat colours(size / 2, CV_8UC2, &bytes[plane], row);
    if (format.pixelformat == V4L2_PIX_FMT_YUV420) {
        colours.release();
        cv::merge(std::vector{cv::Mat(size / 2, CV_8UC1, &bytes[plane], row / 2),
                              cv::Mat(size / 2, CV_8UC1, &bytes[plane + plane / 4], row / 2)},
                  colours);
    }
    cv::cvtColorTwoPlane(cv::Mat(size, CV_8UC1, bytes.data(), row), colours, picture, cv::COLOR_YUV2BGR_NV12);
    return true;
}

class V4l2Capture final : public Capture {
public:
    explicit V4l2Capture(const std::string& path) : device_(path) {}
    /// Closing the device ends its stream.
    ~V4l2Capture() override {
        receiver_ = {};
        for (const std::span<char> buffer : buffers_) {
            munmap(buffer.data(), buffer.size());
        }
    }

    bool start(NewestFrame& newest) {
        int type = V4L2_BUF_TYPE_VIDEO_CAPTURE;
        if (!chooseMode() || !mapBuffers() || device_.control(VIDIOC_STREAMON, &type) != 0) {
            return false;
        }
        receiver_ = std::jthread([this, &newest](const std::stop_token& stop) { receive(newest, stop); });
        return true;
    }

private:
    bool chooseMode() {
        const std::optional<V4l2Mode> mode = bestModeOf(device_);
        if (!mode) {
            return false;
        }
        v4l2_format format{};
        format.type = V4L2_BUF_TYPE_VIDEO_CAPTURE;
        format.fmt.pix.width = mode->picture.width;
        format.fmt.pix.height = mode->picture.height;
        format.fmt.pix.pixelformat = mode->pixelFormat;
        if (device_.control(VIDIOC_S_FMT, &format) != 0 || format.fmt.pix.pixelformat != mode->pixelFormat) {
            return false;
        }
        format_ = format.fmt.pix;
        // The driver takes its nearest rate. One that cannot be set keeps its own.
        v4l2_streamparm pace{};
        pace.type = V4L2_BUF_TYPE_VIDEO_CAPTURE;
        pace.parm.capture.timeperframe = {1, 30};
        device_.control(VIDIOC_S_PARM, &pace);
        return true;
    }

    bool mapBuffers() {
        v4l2_requestbuffers request{};
        request.type = V4L2_BUF_TYPE_VIDEO_CAPTURE;
        request.memory = V4L2_MEMORY_MMAP;
        request.count = 4;
        if (device_.control(VIDIOC_REQBUFS, &request) != 0) {
            return false;
        }
        for (std::uint32_t index = 0; index < request.count; ++index) {
            v4l2_buffer buffer = bufferNumbered(index);
            if (device_.control(VIDIOC_QUERYBUF, &buffer) != 0) {
                return false;
            }
            void* memory = mmap(nullptr, buffer.length, PROT_READ | PROT_WRITE, MAP_SHARED, device_.file(),
                                buffer.m.offset);
            if (memory == MAP_FAILED) {
                return false;
            }
            buffers_.emplace_back(static_cast<char*>(memory), buffer.length);
            if (device_.control(VIDIOC_QBUF, &buffer) != 0) {
                return false;
            }
        }
        return !buffers_.empty();
    }

    void receive(NewestFrame& newest, const std::stop_token& stop) const {
        constexpr int waitMilliseconds = 50;
        for (cv::Mat picture; !stop.stop_requested();) {
            pollfd ready{device_.file(), POLLIN, 0};
            poll(&ready, 1, waitMilliseconds);
            v4l2_buffer buffer = bufferNumbered(0);
            int error = device_.control(VIDIOC_DQBUF, &buffer);
            if (error == 0) {
                if (decode(buffer, picture)) {
                    newest.put(picture);
                }
                error = device_.control(VIDIOC_QBUF, &buffer);
            }
            if (error != 0 && error != EAGAIN) {
                newest.fail(SourceFault::cameraRefused);
                return;
            }
        }
    }

    /// False for a frame that was damaged on its way.
    bool decode(const v4l2_buffer& buffer, cv::Mat& picture) const {
        const std::span<char> bytes = buffers_.at(buffer.index);
        const std::size_t used = std::min<std::size_t>(buffer.bytesused, bytes.size());
        if ((buffer.flags & V4L2_BUF_FLAG_ERROR) != 0) {
            return false;
        }
        if (format_.pixelformat == V4L2_PIX_FMT_MJPEG) {
            picture = decodeJpegFrame({bytes.data(), used});
            return !picture.empty();
        }
        if (format_.pixelformat != V4L2_PIX_FMT_YUYV) {
            return decodePlanes(bytes.first(used), format_, picture);
        }
        const std::size_t row = std::max(format_.bytesperline, 2 * format_.width);
        if (used < row * format_.height || format_.width % 2 != 0) {
            return false;
        }
        const cv::Mat packed(cv::Size_(format_.width, format_.height), CV_8UC2, bytes.data(), row);
        cv::cvtColor(packed, picture, cv::COLOR_YUV2BGR_YUYV);
        return true;
    }

    V4l2Device device_;
    v4l2_pix_format format_{};
    std::vector<std::span<char>> buffers_;
    std::jthread receiver_;
};

std::vector<CameraInfo> listDevices() {
    std::vector<CameraInfo> cameras;
    for (const std::string& path : videoDevices()) {
        const V4l2Device device(path);
        if (const std::optional<std::string> name = device.cameraName()) {
            const V4l2Mode mode = bestModeOf(device).value_or(V4l2Mode());
            cameras.push_back({*name, path, mode.picture, mode.framesPerSecond});
        }
    }
    return cameras;
}

std::unique_ptr<Capture> startDevice(const std::string& device, NewestFrame& newest) {
    auto capture = std::make_unique<V4l2Capture>(device);
    return capture->start(newest) ? std::move(capture) : nullptr;
}

}  // namespace

CameraDriver v4l2Driver() {
    return {listDevices, startDevice};
}

}  // namespace bellwether
