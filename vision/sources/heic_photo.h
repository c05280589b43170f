// HEIC, as iPhones save their photos. Debian's Qt does not read it.
#pragma once

#include <filesystem>
#include <opencv2/core/mat.hpp>
#include <string>
#include <string_view>

namespace bellwether {

/// libheif may have its decoder as a plug-in, in a package of its own.
[[nodiscard]] bool canDecodeHeic();

/// An AVIF file may begin like both.
[[nodiscard]] bool beginsLikeHeic(std::string_view bytes);
[[nodiscard]] bool beginsLikeAvif(std::string_view bytes);

/// The main picture, upright, as 8-bit BGR. Throws `SourceError`.
[[nodiscard]] cv::Mat loadHeic(const std::filesystem::path& path);

/// The main picture's EXIF block, from its TIFF header on. Empty if there is none, or it is no HEIC file.
[[nodiscard]] std::string exifInHeic(const std::filesystem::path& path);

}  // namespace bellwether
