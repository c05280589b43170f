#include "tests/ui/window/test_camera.h"

#include <sys/stat.h>

#include <cstdio>
#include <opencv2/imgproc.hpp>

#include "tests/support/scratch_folder.h"

namespace bellwether {
namespace {

cv::Mat toYuyv(const cv::Mat& picture) {
    // By BT.601, with the headroom that webcams leave.
    const cv::Matx34f matrix(0.098F, 0.504F, 0.257F, 16, 0.439F, -0.291F, -0.148F, 128, -0.071F, -0.368F,
                             0.439F, 128);
    cv::Mat yuv;
    cv::transform(picture, yuv, matrix);
    const cv::Mat pairs = yuv.reshape(6);
    cv::Mat packed(pairs.size(), CV_8UC4);
    cv::mixChannels(pairs, packed, {0, 0, 1, 1, 3, 2, 2, 3});
    return packed;
}

}  // namespace

TestCamera::~TestCamera() {
    unplug();
    for (const char* fault : {"busy", "forbidden", "frozen"}) {
        suffer(fault, false);
    }
}

std::string TestCamera::folder() {
    static const ScratchFolder dev;
    return dev.path();
}

std::string TestCamera::path(const std::string& name) const {
    return folder_ + "/" + name + (number_ == 0 ? "" : "1");
}

std::string TestCamera::device() const {
    return folder_ + "/video" + std::to_string(number_);
}

void TestCamera::plugIn(const cv::Mat& picture, int framesPerSecond) const {
    std::ofstream(path("mode")) << picture.cols << ' ' << picture.rows << ' ' << framesPerSecond;
    see(picture);
    mkfifo(device().c_str(), S_IRUSR | S_IWUSR);
}

void TestCamera::unplug() const {
    std::remove(device().c_str());
    std::remove(path("picture").c_str());
}

void TestCamera::see(const cv::Mat& picture) const {
    const cv::Mat packed = toYuyv(picture);
    std::ofstream(path("next"), std::ios::binary)
        .write(packed.ptr<char>(), static_cast<std::streamsize>(packed.total() * packed.elemSize()));
    std::rename(path("next").c_str(), path("picture").c_str());
}

void TestCamera::suffer(const std::string& fault, bool on) const {
    if (on) {
        std::ofstream(path(fault)).put('\n');
    } else {
        std::remove(path(fault).c_str());
    }
}

}  // namespace bellwether
