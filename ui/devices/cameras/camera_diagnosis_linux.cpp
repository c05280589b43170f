#include <linux/videodev2.h>

#include <algorithm>
#include <cerrno>

#include "ui/devices/cameras/camera_diagnosis.h"
#include "ui/devices/cameras/v4l2_device.h"

namespace bellwether {
namespace {

bool isRefusal(int error) {
    return error == EACCES || error == EPERM;
}

}  // namespace

std::optional<SourceFault> diagnoseCamera(const std::string& device) {
    // Any program may open a camera, but only one may ask for buffers, even for none.
    v4l2_requestbuffers none{};
    none.type = V4L2_BUF_TYPE_VIDEO_CAPTURE;
    none.memory = V4L2_MEMORY_MMAP;
    const int error = V4l2Device(device).control(VIDIOC_REQBUFS, &none);
    if (error == ENOENT || error == ENODEV || error == ENXIO) {
        return SourceFault::unplugged;
    }
    if (isRefusal(error)) {
        return SourceFault::cameraForbidden;
    }
    return error == EBUSY ? std::optional(SourceFault::cameraBusy) : std::nullopt;
}

bool isNoCamera(const std::string& device) {
    const V4l2Device opened(device);
    return opened.openError() == 0 && !opened.cameraName();
}

bool anyCameraForbidden() {
    return std::ranges::any_of(
        videoDevices(), [](const std::string& path) { return isRefusal(V4l2Device(path).openError()); });
}

}  // namespace bellwether
