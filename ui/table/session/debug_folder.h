#pragma once

#include <filesystem>

#include "vision/stage_log.h"

namespace bellwether {

/// Writes the picture of every stage of recognition to a folder, and their times when it is destroyed.
class DebugFolder {
public:
    /// Throws `Failure` if the folder cannot be written to.
    explicit DebugFolder(std::filesystem::path folder);
    DebugFolder(const DebugFolder&) = delete;
    DebugFolder& operator=(const DebugFolder&) = delete;
    ~DebugFolder();

    [[nodiscard]] StageLog& stages() { return stages_; }
    /// The pictures that follow are named after the next frame.
    void nextFrame() { ++frame_; }

private:
    void write(std::string_view stage, const cv::Mat& picture) const;
    [[nodiscard]] bool writeTimes() const;
    [[noreturn]] void refuse() const;

    std::filesystem::path folder_;
    StageLog stages_;
    int frame_ = -1;
};

}  // namespace bellwether
