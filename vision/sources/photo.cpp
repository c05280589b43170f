#include "vision/sources/photo.h"

#include <QBuffer>
#include <QFile>
#include <QImageReader>
#include <algorithm>
#include <cstdio>

#include "vision/sources/exif.h"
#include "vision/sources/heic_photo.h"
#include "vision/sources/input_file.h"
#include "vision/sources/muted_stderr.h"
#include "vision/sources/picture_codec.h"
#include "vision/sources/source_error.h"

namespace bellwether {
namespace {

/// Qt makes up the missing rows of a JPEG or BMP file that is cut short. All that shows is that it asks for
/// more.
class PhotoFile final : public QFile {
public:
    /// Opened by the C library, as Qt cannot name a file whose name is no UTF-8.
    explicit PhotoFile(const std::filesystem::path& path) {
        requireReadable(path);
        std::FILE* file = std::filesystem::is_regular_file(path) ? std::fopen(path.c_str(), "rbe") : nullptr;
        if (file == nullptr || !open(file, ReadOnly | Unbuffered, AutoCloseHandle)) {
            throw SourceError(SourceFault::notAPhoto, path.string());
        }
    }

    bool gaveLess = false;
    bool gaveNothing = false;

protected:
    qint64 readData(char* data, qint64 most) override {
        const qint64 count = QFile::readData(data, most);
        gaveLess = gaveLess || count < most;
        gaveNothing = gaveNothing || (count < most && count <= 0);
        return count;
    }
};

PictureSize sizeIn(const QImageReader& reader) {
    return {reader.size().width(), std::abs(reader.size().height())};  // BMP may count its rows downward.
}

bool endsLikeOneOf(const std::filesystem::path& path, std::initializer_list<std::string_view> endings) {
    const std::string ending = QByteArray(path.extension().c_str()).toLower().toStdString();
    return std::ranges::find(endings, ending) != endings.end();
}

}  // namespace

cv::Mat decodePhoto(std::string_view bytes, std::int64_t most) {
    const MutedStderr muted;
    QBuffer file;
    file.setData(bytes.data(), static_cast<int>(bytes.size()));
    QImageReader reader(&file);
    const bool usable = (reader.format() == "jpeg" || reader.format() == "png") && sizeIn(reader).width > 0;
    return usable && !sizeIn(reader).tooLarge(most) ? readPixels(reader) : cv::Mat();
}

cv::Mat loadPhoto(const std::filesystem::path& path) {
    const auto refusal = [&](SourceFault fault) { return SourceError(fault, path.string()); };
    const MutedStderr muted;
    PhotoFile file(path);
    const std::string start = file.peek(256).toStdString();
    if (beginsLikeAvif(start)) {
        throw refusal(SourceFault::avif);
    }
    if (beginsLikeHeic(start)) {
        return loadHeic(path);
    }
    // Qt would also draw SVG, and whatever else the machine has a plug-in for.
    const QByteArray format = QImageReader::imageFormat(&file);
    if (!QByteArrayList{"jpeg", "png", "webp", "tiff", "bmp", "ppm", "pgm"}.contains(format)) {
        throw refusal(SourceFault::notAPhoto);
    }
    file.seek(0);
    QImageReader reader(&file, format);
    const Exif exif = exifOf(path);
    if (sizeIn(reader).tooLarge()) {
        throw refusal(SourceFault::tooManyPixels);
    }
    file.gaveLess = file.gaveNothing = false;
    // A whole tile is decoded, however small the picture is.
    cv::Mat stored = sizeIn(reader).width > 0 && !exif.tile.tooLarge() ? readPixels(reader) : cv::Mat();
    if (stored.empty() || (format == "jpeg" && file.gaveNothing) || (format == "bmp" && file.gaveLess)) {
        throw refusal(SourceFault::damagedPhoto);
    }
    if (exif.turn == Turn()) {
        return stored;
    }
    cv::Mat upright;
    exif.turn.apply(stored, upright);
    return upright;
}

std::vector<std::string> unreadablePhotoFormats() {
    std::vector<std::string> formats{"JPEG", "PNG", "WebP", "TIFF"};
    std::erase_if(formats, [](const std::string& name) {
        return QImageReader::supportedImageFormats().contains(QByteArray::fromStdString(name).toLower());
    });
    return formats;
}

bool namedLikePhoto(const std::filesystem::path& path) {
    return namedLikeHeif(path) || endsLikeOneOf(path, {".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".webp",
                                                       ".tif", ".tiff", ".bmp", ".ppm", ".pgm"});
}

bool namedLikeHeif(const std::filesystem::path& path) {
    return endsLikeOneOf(path, {".heic", ".heif", ".hif", ".avif"});
}

}  // namespace bellwether
