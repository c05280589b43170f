#pragma once

#include <filesystem>
#include <string>

#include "vision/sources/picture_size.h"
#include "vision/sources/turn.h"

namespace bellwether {

/// What a photo says of itself. Qt tells neither its time nor, for PNG and WebP, its turn.
struct Exif {
    Turn turn;
    /// As 2026:01:31 18:05:00 by the camera's clock, so that plain comparison orders such times. May be
    /// empty.
    std::string taken;
    PictureSize tile;  ///< Of a TIFF file that is stored in tiles.
};

/// What is missing or cannot be read is left as it is by default.
[[nodiscard]] Exif exifOf(const std::filesystem::path& photo);

}  // namespace bellwether
