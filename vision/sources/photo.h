#pragma once

#include <filesystem>
#include <opencv2/core/mat.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "vision/sources/picture_size.h"

namespace bellwether {

/// A JPEG, PNG, WebP, TIFF, BMP, PNM or HEIC file as 8-bit BGR, turned upright. Throws `SourceError`.
[[nodiscard]] cv::Mat loadPhoto(const std::filesystem::path& path);

/// A JPEG or PNG picture from within another file. Empty if it cannot be decoded, or has more than `most`
/// pixels. It mutes standard error meanwhile, so a live source takes `decodeJpegFrame`.
[[nodiscard]] cv::Mat decodePhoto(std::string_view bytes, std::int64_t most = mostPixelsInPicture);

/// The names of those for which Qt lacks its plug-in.
[[nodiscard]] std::vector<std::string> unreadablePhotoFormats();

/// Whether the name ends like that of a photo, in any letter case.
[[nodiscard]] bool namedLikePhoto(const std::filesystem::path& path);
/// The same for HEIC and AVIF, which people export to another format.
[[nodiscard]] bool namedLikeHeif(const std::filesystem::path& path);

}  // namespace bellwether
