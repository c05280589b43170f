#include "ui/devices/cameras/camera.h"

#include <QCoreApplication>
#include <algorithm>
#include <cstdlib>
#include <future>
#include <map>
#include <mutex>
#include <set>

#include "ui/base/worker.h"
#include "ui/devices/cameras/camera_claim.h"
#include "ui/devices/cameras/camera_diagnosis.h"
#include "ui/devices/cameras/camera_driver.h"
#include "ui/devices/cameras/qt_camera_guard.h"

namespace bellwether {
namespace {

/// All cameras are worked on one thread of their own, because a driver can hang in any call. For the same
/// reason that thread is never waited for, and so never destroyed.
Worker& cameraWorker() {
    static auto* const worker = new Worker(Worker::Ending::unawaited, cameraThreadName);
    return *worker;
}

/// In the end Qt destroys its watcher of devices on the main thread, while the camera thread would still use
/// it. So that thread is stopped for good beforehand.
void haltCameraThread() {
    static std::once_flag once;
    std::call_once(once, [] {
        const auto halted = std::make_shared<std::promise<void>>();
        const std::future<void> halting = halted->get_future();
        cameraWorker().start([halted](WindowLink& /*window*/) {
            halted->set_value();
            std::promise<void> never;
            never.get_future().wait();
        });
        halting.wait_for(std::chrono::seconds(1));
    });
}

/// Call it after Qt has made that watcher: what is registered last runs first.
void haltCameraThreadInTheEnd() {
    static std::once_flag once;
    std::call_once(once, [] {
        qAddPostRoutine(haltCameraThread);
        std::atexit(haltCameraThread);
    });
}

/// The job may outlive the call, so it must own all that it uses. The future is not ready after a hang.
template <typename Job>
auto onCameraThread(Job job) {
    const auto task = std::make_shared<std::packaged_task<decltype(job())()>>(std::move(job));
    auto result = task->get_future();
    cameraWorker().start([task](WindowLink& /*window*/) { (*task)(); });
    return result.wait_for(livePatience) == std::future_status::ready ? std::move(result)
                                                                      : decltype(result)();
}

/// On the camera thread.
CameraDriver driver() {
    return qtCamerasAreSafe() ? qtDriver() : v4l2Driver();
}

/// What a source shares with the camera thread.
struct Channel {
    NewestFrame newest;
    std::unique_ptr<Capture> capture;
};

/// On the camera thread. A source that is on its way out may still hold the device, and gives way at once.
void startCapture(const std::string& device, const std::shared_ptr<Channel>& channel) {
    static auto& holders = *new std::map<std::string, std::weak_ptr<Channel>>;  // Like its thread, it stays.
    if (const std::shared_ptr<Channel> holder = std::exchange(holders[device], channel).lock()) {
        holder->capture.reset();
    }
    if (const std::optional<SourceFault> fault = diagnoseCamera(device)) {
        channel->newest.fail(*fault);
        return;
    }
    channel->capture = driver().start(device, channel->newest);
    if (!channel->capture) {
        channel->newest.fail(SourceFault::cameraRefused);
    }
}

class CameraSource final : public FrameSource {
public:
    CameraSource(CameraInfo camera, const StopFlag& stop) : camera_(std::move(camera)), stop_(stop) {
        onCameraThread([channel = channel_, device = camera_.device] { startCapture(device, channel); });
    }
    ~CameraSource() override { close(); }

    /// Qt reports neither a busy camera nor an unplugged one; the missing frames do.
    bool read(Frame& frame) override {
        using namespace std::chrono_literals;
        try {
            delivered_ =
                channel_->newest.take(frame, stop_, delivered_ ? 2000ms : livePatience, camera_.name);
        } catch (const SourceError&) {
            close();
            const SourceFault otherwise = delivered_ ? SourceFault::stalled : SourceFault::cameraRefused;
            throw SourceError(diagnoseCamera(camera_.device).value_or(otherwise), camera_.name);
        }
        return delivered_;
    }

    [[nodiscard]] bool live() const override { return true; }

private:
    void close() {
        onCameraThread([channel = channel_] { channel->capture.reset(); });
    }

    CameraInfo camera_;
    const StopFlag& stop_;
    std::shared_ptr<Channel> channel_ = std::make_shared<Channel>();
    bool delivered_ = false;
};

/// Finds a camera again after it was unplugged, when its number and its device may be others.
class CameraFinder {
public:
    explicit CameraFinder(std::string wanted) : wanted_(std::move(wanted)) {}

    CameraInfo find() {
        const std::vector<CameraInfo> cameras = listCameras();
        if (!name_) {
            const CameraInfo& chosen = cameras[chooseCamera(cameras, wanted_)];
            name_ = chosen.name;
            for (const CameraInfo& camera : cameras) {
                if (camera.name == chosen.name && camera.device != chosen.device) {
                    twins_.insert(camera.device);
                }
            }
        }
        for (const CameraInfo& camera : cameras) {
            if (camera.name == name_ && !twins_.contains(camera.device) &&
                !(claim_ && CameraClaim::existsBeside(wanted_, camera.device))) {
                claim_.emplace(wanted_, camera.device);
                return camera;
            }
        }
        throw SourceError(anyCameraForbidden() ? SourceFault::cameraForbidden : SourceFault::unplugged,
                          *name_);
    }

private:
    std::string wanted_;
    std::optional<std::string> name_;
    std::set<std::string> twins_;  ///< The devices of other cameras of the same name.
    std::optional<CameraClaim> claim_;
};

}  // namespace

std::vector<CameraInfo> listCameras() {
    auto listing = onCameraThread([] {
        std::vector<CameraInfo> cameras = driver().list();
        std::erase_if(cameras, [](const CameraInfo& camera) { return isNoCamera(camera.device); });
        return cameras;
    });
    if (!listing.valid()) {
        throw SourceError(SourceFault::camerasHang, {});
    }
    haltCameraThreadInTheEnd();
    return listing.get();
}

std::size_t chooseCamera(const std::vector<CameraInfo>& cameras, const std::string& wanted) {
    if (cameras.empty()) {
        throw SourceError(anyCameraForbidden() ? SourceFault::cameraForbidden : SourceFault::noCameras,
                          wanted);
    }
    const QString text = QString::fromStdString(wanted);
    const bool isNumber = wanted.size() <= 2 && wanted.find_first_not_of("0123456789") == std::string::npos;
    std::vector<std::size_t> whole;
    std::vector<std::size_t> partly;
    for (std::size_t number = 0; number < cameras.size(); ++number) {
        const QString name = QString::fromStdString(cameras[number].name);
        if (wanted == std::to_string(number) || wanted == cameras[number].device ||
            name.compare(text, Qt::CaseInsensitive) == 0) {
            whole.push_back(number);
        } else if (!isNumber && name.contains(text, Qt::CaseInsensitive)) {
            partly.push_back(number);
        }
    }
    const std::vector<std::size_t>& fitting = whole.empty() ? partly : whole;
    if (fitting.size() != 1) {
        throw SourceError(fitting.empty() ? SourceFault::noSuchCamera : SourceFault::severalCameras, wanted);
    }
    return fitting.front();
}

SourceOpener cameraOpener(const std::string& wanted) {
    return [finder = std::make_shared<CameraFinder>(wanted)](const StopFlag& stop) {
        return std::make_unique<CameraSource>(finder->find(), stop);
    };
}

}  // namespace bellwether
