// Pictures as the bytes of files, through Qt's image formats. Any number of threads may call these at once.
#pragma once

#include <opencv2/core/mat.hpp>
#include <string>

class QImageReader;

namespace bellwether {

/// Both take 8-bit BGR or grey. The quality is from 1 to 100.
[[nodiscard]] std::string encodeJpeg(const cv::Mat& picture, int quality);
[[nodiscard]] std::string encodePng(const cv::Mat& picture);

/// With what saving it as JPEG does to it.
[[nodiscard]] cv::Mat degradedByJpeg(const cv::Mat& picture, int quality);

/// As 8-bit BGR, not turned. Empty if it cannot be decoded. The caller has checked its size.
[[nodiscard]] cv::Mat readPixels(QImageReader& reader);

/// From 8-bit BGRA, as a viewer shows it. To drop the alpha would bring out the colours under it.
[[nodiscard]] cv::Mat overWhite(const cv::Mat4b& picture);

}  // namespace bellwether
