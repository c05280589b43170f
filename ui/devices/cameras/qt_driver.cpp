#include <QCamera>
#include <QCameraDevice>
#include <QMediaCaptureSession>
#include <QMediaDevices>
#include <QVideoFrame>
#include <QVideoSink>

#include "ui/devices/cameras/camera_driver.h"
#include "ui/devices/cameras/video_frame.h"

namespace bellwether {
namespace {

cv::Size sizeOf(const QCameraFormat& format) {
    return {format.resolution().width(), format.resolution().height()};
}

QCameraFormat bestFormat(const QCameraDevice& device) {
    const auto drawbacks = [](const QCameraFormat& format) {
        return drawbacksOf(sizeOf(format), format.maxFrameRate(),
                           format.pixelFormat() == QVideoFrameFormat::Format_Jpeg);
    };
    const QList<QCameraFormat> formats = device.videoFormats();
    return formats.empty() ? QCameraFormat() : std::ranges::min(formats, {}, drawbacks);
}

/// A `QCamera` does not start cleanly a second time.
class QtCapture final : public Capture {
public:
    QtCapture(const QCameraDevice& device, NewestFrame& newest) : camera_(device) {
        QObject::connect(&sink_, &QVideoSink::videoFrameChanged, &sink_,
                         [this, &newest](const QVideoFrame& frame) {
                             if (convertToBgr(frame, picture_)) {
                                 newest.put(picture_);
                             }
                         });
        QObject::connect(&camera_, &QCamera::errorOccurred, &sink_, [&newest](QCamera::Error error) {
            if (error != QCamera::NoError) {
                newest.fail(SourceFault::cameraRefused);
            }
        });
        camera_.setCameraFormat(bestFormat(device));
        session_.setCamera(&camera_);
        session_.setVideoSink(&sink_);
        camera_.start();
        // What went wrong in its constructor had nobody to be signalled to.
        if (camera_.error() != QCamera::NoError) {
            newest.fail(SourceFault::cameraRefused);
        }
    }
    ~QtCapture() override { camera_.stop(); }

private:
    cv::Mat picture_;
    QVideoSink sink_;
    QCamera camera_;
    QMediaCaptureSession session_;
};

std::vector<CameraInfo> list() {
    std::vector<CameraInfo> cameras;
    for (const QCameraDevice& device : QMediaDevices::videoInputs()) {
        const QCameraFormat format = bestFormat(device);
        cameras.push_back({device.description().toStdString(), device.id().toStdString(), sizeOf(format),
                           format.maxFrameRate()});
    }
    return cameras;
}

std::unique_ptr<Capture> start(const std::string& device, NewestFrame& newest) {
    const QList<QCameraDevice> devices = QMediaDevices::videoInputs();
    const auto found = std::ranges::find(devices, QByteArray::fromStdString(device), &QCameraDevice::id);
    // Qt lists a camera of which it knows no format, such as one with H.264 alone, but cannot start it.
    if (found == devices.end() || found->videoFormats().empty()) {
        return nullptr;
    }
    return std::make_unique<QtCapture>(*found, newest);
}

}  // namespace

CameraDriver qtDriver() {
    return {list, start};
}

}  // namespace bellwether
