#pragma once

#include <opencv2/core/mat.hpp>
#include <string>

namespace bellwether {

/// Works one of the two made-up webcams of tests/support/made_up_camera.cpp. It begins unplugged.
class TestCamera {
public:
    explicit TestCamera(int number = 0) : number_(number) {}
    TestCamera(const TestCamera&) = delete;
    TestCamera& operator=(const TestCamera&) = delete;
    ~TestCamera();

    /// The folder that stands in for /dev, for as long as the program runs.
    static std::string folder();

    void plugIn(const cv::Mat& picture, int framesPerSecond = 15) const;
    void unplug() const;
    /// Of the size that it was plugged in with.
    void see(const cv::Mat& picture) const;
    /// "busy", "forbidden" or "frozen".
    void suffer(const std::string& fault, bool on) const;

private:
    [[nodiscard]] std::string path(const std::string& name) const;
    [[nodiscard]] std::string device() const;

    int number_;
    std::string folder_ = folder();
};

}  // namespace bellwether
