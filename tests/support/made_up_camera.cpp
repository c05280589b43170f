// Loaded with LD_PRELOAD or linked in, this answers the V4L2 calls for made-up webcams, so that the real
// QCamera can be tested, and hides the machine's own cameras. MADE_UP_DEV names a folder that stands in for
// /dev:
//   video0     a FIFO; without it there is no camera
//   picture    what the camera sees, in YUYV, read for every frame; remove it to unplug
//   mode       width, height and frames a second, if not "640 480 15"
//   busy       if present, another program has the camera
//   forbidden  if present, the user may not open it
//   frozen     if present, frames have no noise
//   stepwise   if present, its sizes are a range, and its format is the one named there: YUYV, NV12 or YU12,
//              which `picture` is then in
//   any-rate   if present, its rates are a range
//   processor  if present, it is no camera but the image processor of a Raspberry Pi
// A second camera, video1, has the same files with a 1 after their names.
#undef _FORTIFY_SOURCE

#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <linux/videodev2.h>
#include <sys/inotify.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/timerfd.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdarg>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <mutex>
#include <string>

namespace {

template <typename Function>
Function* real(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

std::string inMadeUpDev(const char* name) {
    const char* folder = std::getenv("MADE_UP_DEV");
    return std::string(folder != nullptr ? folder : "") + "/" + name;
}

/// One opening of a camera. Its file is a timer, which is readable whenever a frame is due.
struct Device {
    std::atomic<int> file = -1;
    bool second = false;
    unsigned width = 0;
    unsigned height = 0;
    unsigned framesPerSecond = 0;
    std::uint32_t format = V4L2_PIX_FMT_YUYV;
    unsigned framesSent = 0;
    std::array<char*, 4> buffers{};
    std::array<unsigned, 4> queued{};
    unsigned queuedCount = 0;

    [[nodiscard]] unsigned frameBytes() const {
        return width * height * (format == V4L2_PIX_FMT_YUYV ? 4 : 3) / 2;
    }
    [[nodiscard]] std::string path(const char* name) const { return inMadeUpDev(name) + (second ? "1" : ""); }
    [[nodiscard]] bool has(const char* name) const { return access(path(name).c_str(), F_OK) == 0; }
};

// Other libraries close files before this one's constructors have run.
constinit std::array<Device, 8> devices;
constinit std::mutex mutex;

Device* deviceWith(int file) {
    auto* found = std::ranges::find_if(devices, [file](const Device& device) { return device.file == file; });
    return found == devices.end() ? nullptr : found;
}

void setStreaming(const Device& device, bool on) {
    const timespec interval{0, on ? 999'999'999 / device.framesPerSecond : 0};
    const itimerspec timer{interval, interval};
    timerfd_settime(device.file, 0, &timer, nullptr);
}

int nextFrame(Device& device, v4l2_buffer& buffer) {
    std::uint64_t due = 0;
    if (read(device.file, &due, sizeof due) < 0 || device.queuedCount == 0) {
        return EAGAIN;
    }
    char* pixels = device.buffers.at(device.queued.front());
    if (!std::ifstream(device.path("picture")).read(pixels, device.frameBytes())) {
        return ENODEV;
    }
    if (!device.has("frozen")) {
        pixels[0] = static_cast<char>(64 + ++device.framesSent % 8 * 2);
    }
    buffer.index = device.queued.front();
    buffer.bytesused = device.frameBytes();
    std::shift_left(device.queued.begin(), device.queued.end(), 1);
    --device.queuedCount;
    return 0;
}

/// Returns an error number, or 0.
int answer(Device& device, unsigned request, void* argument) {
    switch (request) {
        case VIDIOC_QUERYCAP: {
            constexpr unsigned abilities = V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_STREAMING;
            *static_cast<v4l2_capability*>(argument) = {"made-up", "", "", 0, abilities, abilities, {}};
            std::ranges::copy(std::string_view(device.second ? "Laptop Cam" : "Table Cam"),
                              static_cast<v4l2_capability*>(argument)->card);
            std::ranges::copy(std::string_view(device.has("stepwise") ? "platform:made-up" : "usb-made-up"),
                              static_cast<v4l2_capability*>(argument)->bus_info);
            return 0;
        }
        case VIDIOC_ENUMINPUT:
            return device.has("processor") ? ENOTTY : 0;
        case VIDIOC_ENUM_FMT: {
            auto& format = *static_cast<v4l2_fmtdesc*>(argument);
            format.pixelformat = device.format;
            return format.index == 0 ? 0 : EINVAL;
        }
        case VIDIOC_ENUM_FRAMESIZES: {
            auto& size = *static_cast<v4l2_frmsizeenum*>(argument);
            if (device.has("stepwise")) {
                size.type = V4L2_FRMSIZE_TYPE_STEPWISE;
                size.stepwise = {32, device.width, 2, 32, device.height, 2};
                return size.index == 0 ? 0 : EINVAL;
            }
            size.type = V4L2_FRMSIZE_TYPE_DISCRETE;
            size.discrete = size.index == 0 ? v4l2_frmsize_discrete{160, 120}
                                            : v4l2_frmsize_discrete{device.width, device.height};
            return size.index < 2 ? 0 : EINVAL;
        }
        case VIDIOC_ENUM_FRAMEINTERVALS: {
            auto& interval = *static_cast<v4l2_frmivalenum*>(argument);
            interval.type =
                device.has("any-rate") ? V4L2_FRMIVAL_TYPE_CONTINUOUS : V4L2_FRMIVAL_TYPE_DISCRETE;
            interval.stepwise = {
                {1, device.framesPerSecond}, {1, 1}, {1, 1}};  // A single rate lies where the least does.
            return interval.index == 0 ? 0 : EINVAL;
        }
        case VIDIOC_S_FMT: {
            v4l2_pix_format& format = static_cast<v4l2_format*>(argument)->fmt.pix;
            format.bytesperline = device.width * (device.format == V4L2_PIX_FMT_YUYV ? 2 : 1);
            format.sizeimage = device.frameBytes();
            if (device.has("busy")) {
                return EBUSY;
            }
            return format.width == device.width ? 0 : EINVAL;
        }
        case VIDIOC_REQBUFS:
            // Newer Qt offers its own memory first, and maps the driver's if that is refused.
            if (static_cast<v4l2_requestbuffers*>(argument)->memory != V4L2_MEMORY_MMAP) {
                return EINVAL;
            }
            static_cast<v4l2_requestbuffers*>(argument)->count = device.buffers.size();
            device.queuedCount = 0;
            return device.has("busy") ? EBUSY : 0;
        case VIDIOC_QUERYBUF: {
            auto& buffer = *static_cast<v4l2_buffer*>(argument);
            buffer.length = device.frameBytes();
            buffer.m.offset = buffer.index * device.frameBytes();
            return 0;
        }
        case VIDIOC_QBUF:
            device.queued.at(device.queuedCount++ % device.queued.size()) =
                static_cast<v4l2_buffer*>(argument)->index;
            return 0;
        case VIDIOC_DQBUF:
            return nextFrame(device, *static_cast<v4l2_buffer*>(argument));
        case VIDIOC_STREAMON:
        case VIDIOC_STREAMOFF:
            setStreaming(device, request == VIDIOC_STREAMON);
            return 0;
        default:
            return EINVAL;
    }
}

/// Returns an error number, or 0.
int openCamera(Device& device, const std::string& path) {
    device.second = path.back() == '1';
    if (access(inMadeUpDev(path.substr(path.rfind('/') + 1).c_str()).c_str(), F_OK) != 0) {
        return ENOENT;
    }
    if (device.has("forbidden")) {
        return EACCES;
    }
    std::ifstream mode(device.path("mode"));
    if (!(mode >> device.width >> device.height >> device.framesPerSecond)) {
        device.width = 640;
        device.height = 480;
        device.framesPerSecond = 15;
    }
    std::array<char, 4> code{'Y', 'U', 'Y', 'V'};
    std::ifstream(device.path("stepwise")).read(code.data(), code.size());
    device.format = v4l2_fourcc(code[0], code[1], code[2], code[3]);
    device.file = timerfd_create(CLOCK_MONOTONIC, TFD_NONBLOCK | TFD_CLOEXEC);
    return 0;
}

int openFile(const char* path, int flags, mode_t mode) {
    if (!std::string_view(path).starts_with("/dev/video")) {
        return real<int(const char*, int, ...)>("open64")(path, flags, mode);
    }
    const std::scoped_lock lock(mutex);
    Device* device = deviceWith(-1);
    errno = device == nullptr ? EMFILE : openCamera(*device, path);
    return errno == 0 ? device->file.load() : -1;
}

std::string redirected(const char* path) {
    return std::strcmp(path, "/dev") == 0 || std::strcmp(path, "/dev/") == 0 ? inMadeUpDev("") : path;
}

}  // namespace

// The system's headers give the parameters reserved names.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {

DIR* opendir(const char* path) {
    return real<DIR*(const char*)>("opendir")(redirected(path).c_str());
}

int inotify_add_watch(int watcher, const char* path, std::uint32_t mask) noexcept {
    return real<int(int, const char*, std::uint32_t)>("inotify_add_watch")(watcher, redirected(path).c_str(),
                                                                           mask);
}

int open64(const char* path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    const mode_t mode = va_arg(rest, mode_t);
    va_end(rest);
    return openFile(path, flags, mode);
}
[[gnu::alias("open64")]] int open(const char* path, int flags, ...);

int close(int file) {
    if (Device* device = deviceWith(file)) {
        device->file = -1;
    }
    return real<int(int)>("close")(file);
}

int ioctl(int file, unsigned long request, ...) noexcept {
    va_list rest;
    va_start(rest, request);
    void* argument = va_arg(rest, void*);
    va_end(rest);
    Device* device = deviceWith(file);
    if (file < 0 || device == nullptr) {
        return real<int(int, unsigned long, ...)>("ioctl")(file, request, argument);
    }
    const std::scoped_lock lock(mutex);
    errno = answer(*device, static_cast<unsigned>(request), argument);
    return errno == 0 ? 0 : -1;
}

void* mmap64(void* address, size_t length, int access, int flags, int file, off64_t offset) noexcept {
    auto* const map = real<void*(void*, size_t, int, int, int, off64_t)>("mmap64");
    Device* device = deviceWith(file);
    if (file < 0 || device == nullptr) {
        return map(address, length, access, flags, file, offset);
    }
    void* memory = map(nullptr, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    device->buffers[offset / device->frameBytes()] = static_cast<char*>(memory);
    return memory;
}
[[gnu::alias("mmap64")]] void* mmap(void*, size_t, int, int, int, off_t) noexcept;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
