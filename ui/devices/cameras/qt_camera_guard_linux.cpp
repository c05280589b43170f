#include <QEvent>
#include <QLibraryInfo>
#include <QSocketNotifier>
#include <QThread>
#include <QVersionNumber>
#include <algorithm>
#include <atomic>

#include "ui/devices/cameras/qt_camera_guard.h"
#include "ui/devices/cameras/v4l2_device.h"

namespace bellwether {
namespace {

bool qtHasTheLoop() {
    return QLibraryInfo::version() < QVersionNumber(6, 4, 3);
}

/// Gets the receiver and the event, in any thread. True swallows the event.
bool beforeEvent(void** delivery) {
    auto* receiver = static_cast<QObject*>(delivery[0]);
    if (static_cast<const QEvent*>(delivery[1])->type() != QEvent::SockAct || receiver->parent() == nullptr ||
        !receiver->parent()->inherits("QFileSystemWatcherEngine") ||
        QThread::currentThread()->objectName() != cameraThreadName || qtCamerasAreSafe()) {
        return false;
    }
    static_cast<QSocketNotifier*>(receiver)->setEnabled(false);
    return true;
}

}  // namespace

bool qtCamerasAreSafe() {
    static std::atomic<bool> safe = true;
    const auto hasRanges = [](const std::string& path) { return V4l2Device(path).hasRanges(); };
    if (safe && qtHasTheLoop() && std::ranges::any_of(videoDevices(), hasRanges)) {
        safe = false;
    }
    return safe;
}

void guardQtCameras() {
    // An event filter would need the watcher, which Qt keeps to itself.
    if (qtHasTheLoop()) {
        QInternal::registerCallback(QInternal::EventNotifyCallback, beforeEvent);
    }
}

}  // namespace bellwether
