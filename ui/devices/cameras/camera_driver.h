// The two ways to a camera. A driver's functions may hang, so they are called on the camera thread alone.
#pragma once

#include <cmath>
#include <tuple>

#include "ui/devices/cameras/camera.h"
#include "vision/sources/newest_frame.h"

namespace bellwether {

/// One run of a camera, which stops when this is destroyed.
class Capture {
public:
    Capture() = default;
    Capture(const Capture&) = delete;
    Capture& operator=(const Capture&) = delete;
    virtual ~Capture() = default;
};

struct CameraDriver {
    std::vector<CameraInfo> (*list)();
    /// Null if the device cannot be started.
    std::unique_ptr<Capture> (*start)(const std::string& device, NewestFrame& newest);
};

[[nodiscard]] CameraDriver qtDriver();
/// For machines on which Qt is not safe. It takes YUYV, NV12, YU12 and MJPEG.
[[nodiscard]] CameraDriver v4l2Driver();

/// Of a camera's formats, the least is the best. 720p shows discs well at little cost; a fluent picture
/// matters more than that, and raw frames less.
[[nodiscard]] inline auto drawbacksOf(cv::Size picture, float framesPerSecond, bool compressed) {
    return std::tuple(framesPerSecond < 14, std::abs(std::log(picture.area() / (1280.0 * 720))),
                      std::abs(framesPerSecond - 30), compressed);
}

}  // namespace bellwether
