#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "vision/sources/frame_source.h"

namespace bellwether {

/// Orders names as people do: `2.jpg` before `10.jpg`, whatever the letter case.
[[nodiscard]] bool naturallyBefore(std::string_view left, std::string_view right);

/// The photos of a folder in the order in which they were taken, where all of them say so, and else in
/// natural order, without hidden and other files. Throws if there are none.
[[nodiscard]] std::vector<std::filesystem::path> photosIn(const std::filesystem::path& folder);

/// Photos, each a resting position, with its index as its time. A photo that cannot be read ends the series
/// with an error: to skip it would make two moves look like one foul.
class PhotoSeries final : public FrameSource {
public:
    explicit PhotoSeries(std::vector<std::filesystem::path> photos) : photos_(std::move(photos)) {}

    [[nodiscard]] bool read(Frame& frame) override;
    [[nodiscard]] std::optional<double> progress() const override;

private:
    std::vector<std::filesystem::path> photos_;
    std::size_t next_ = 0;
};

}  // namespace bellwether
