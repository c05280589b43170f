#pragma once

#include <cstdint>
#include <string_view>

namespace bellwether {

/// Of a photo, and of a frame of a recording or a stream.
inline constexpr int mostMegapixels = 120;
inline constexpr std::int64_t mostPixelsInPicture = std::int64_t{mostMegapixels} * 1'000'000;

struct PictureSize {
    int width = 0;
    int height = 0;

    [[nodiscard]] bool tooLarge(std::int64_t most = mostPixelsInPicture) const {
        return width > 0 && std::int64_t{width} * height > most;
    }
};

/// By its header alone. Not positive if that is damaged.
[[nodiscard]] PictureSize sizeOfJpeg(std::string_view bytes);

}  // namespace bellwether
