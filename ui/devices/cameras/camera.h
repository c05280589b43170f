// Cameras. They need a `QCoreApplication`, but no display. These functions wait for
// the system, so keep them off the window's thread. They throw `SourceError`.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "vision/sources/steady_source.h"

namespace bellwether {

struct CameraInfo {
    std::string name;
    std::string device;  ///< The system's name for it, such as /dev/video0.
    cv::Size picture;    ///< Of the format that would be used.
    float framesPerSecond = 0;
};

/// A camera's number is its index here.
[[nodiscard]] std::vector<CameraInfo> listCameras();

/// The number of the camera that is meant by a number, a device, a name or a part of one.
[[nodiscard]] std::size_t chooseCamera(const std::vector<CameraInfo>& cameras, const std::string& wanted);

/// Each call opens the camera that the first one found, even if it has another number by then.
[[nodiscard]] SourceOpener cameraOpener(const std::string& wanted);

}  // namespace bellwether
