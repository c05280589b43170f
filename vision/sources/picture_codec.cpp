#include "vision/sources/picture_codec.h"

#include <QBuffer>
#include <QImageReader>
#include <QImageWriter>
#include <algorithm>
#include <bit>
#include <mutex>
#include <opencv2/imgproc.hpp>

#include "vision/sources/picture_size.h"

namespace bellwether {
namespace {

QByteArray encoded(const cv::Mat& picture, const char* format, int quality) {
    cv::Mat pixels;
    cv::cvtColor(picture, pixels, picture.channels() == 1 ? cv::COLOR_GRAY2RGB : cv::COLOR_BGR2RGB);
    QBuffer file;
    QImageWriter writer(&file, format);
    writer.setQuality(quality);
    writer.setOptimizedWrite(true);
    writer.write(QImage(pixels.data, pixels.cols, pixels.rows, static_cast<qsizetype>(pixels.step),
                        QImage::Format_RGB888));
    return file.data();
}

}  // namespace

std::string encodeJpeg(const cv::Mat& picture, int quality) {
    return encoded(picture, "jpeg", quality).toStdString();
}

std::string encodePng(const cv::Mat& picture) {
    return encoded(picture, "png", -1).toStdString();
}

cv::Mat degradedByJpeg(const cv::Mat& picture, int quality) {
    QBuffer file;
    file.setData(encoded(picture, "jpeg", quality));
    QImageReader reader(&file, "jpeg");
    return readPixels(reader);
}

PictureSize sizeOfJpeg(std::string_view bytes) {
    QBuffer file;
    const QByteArrayView view(bytes);
    file.setData(QByteArray::fromRawData(view.data(), view.size()));
    QImageReader reader(&file, "jpeg");
    reader.setAutoDetectImageFormat(false);
    const QSize size = reader.size();
    return {size.width(), size.height()};
}

cv::Mat readPixels(QImageReader& reader) {
    constexpr int mostBytesInPixel = 8;
    static std::once_flag once;
    std::call_once(once, QImageReader::setAllocationLimit, mostMegapixels * mostBytesInPixel);

    QImage image = reader.read();
    const bool alpha = image.hasAlphaChannel();
    static_assert(std::endian::native == std::endian::little, "which makes the bytes of these formats BGRA");
    image.convertTo(alpha ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    if (image.isNull()) {
        return {};
    }
    const cv::Mat pixels(image.height(), image.width(), CV_8UC4, image.bits(), image.bytesPerLine());
    if (alpha) {
        return overWhite(pixels);
    }
    cv::Mat picture;
    cv::cvtColor(pixels, picture, cv::COLOR_BGRA2BGR);
    return picture;
}

cv::Mat overWhite(const cv::Mat4b& picture) {
    cv::Mat3b blend(picture.size());
    for (int row = 0; row < picture.rows; ++row) {
        std::transform(picture[row], picture[row] + picture.cols, blend[row], [](const cv::Vec4b& pixel) {
            const auto blended = [&](int channel) { return 255 - (255 - pixel[channel]) * pixel[3] / 255; };
            return cv::Vec3b(blended(0), blended(1), blended(2));
        });
    }
    return blend;
}

}  // namespace bellwether
