#include "ui/devices/libraries.h"

#include <QCoreApplication>
#include <opencv2/core/utility.hpp>

#include "ui/base/platform.h"
#include "ui/devices/cameras/qt_camera_guard.h"
#include "vision/sources/decoder.h"

namespace bellwether {

void setUpLibraries() {
    shareOneHeap();
    silenceDecoders();
    // The pictures are small, and OpenCV's idle workers spin for longer than they work.
    cv::setNumThreads(1);
    if (qEnvironmentVariableIsEmpty("QT_MEDIA_BACKEND")) {
        qputenv("QT_MEDIA_BACKEND", "ffmpeg");  // The default, GStreamer, is unreliable for cameras.
    }
    guardQtCameras();
    QCoreApplication::setApplicationName("bellwether");  // It names the folders of settings and the log.
}

}  // namespace bellwether
