#include "vision/sources/exif.h"

#include <QDate>
#include <algorithm>
#include <exiv2/exiv2.hpp>
#include <mutex>

#include "vision/sources/heic_photo.h"

namespace bellwether {
namespace {

void setUpExiv2() {
    Exiv2::LogMsg::setLevel(Exiv2::LogMsg::mute);
    Exiv2::XmpParser::initialize();
}

Exiv2::ExifData tagsOf(const std::filesystem::path& photo) {
    static std::once_flag once;
    std::call_once(once, setUpExiv2);
    try {
        if (!std::filesystem::is_regular_file(photo)) {
            return {};
        }
        // Exiv2 does not find the block in every HEIC file, such as those that libheif writes.
        if (const std::string block = exifInHeic(photo); !block.empty()) {
            Exiv2::ExifData tags;
            Exiv2::ExifParser::decode(tags, reinterpret_cast<const Exiv2::byte*>(block.data()), block.size());
            return tags;
        }
        // Exiv2 would take the start of a relative name such as `data:1.jpg` for a protocol.
        const auto file = Exiv2::ImageFactory::open(std::filesystem::absolute(photo).string());
        file->readMetadata();
        return file->exifData();
    } catch (const std::exception&) {
        return {};
    }
}

}  // namespace

Exif exifOf(const std::filesystem::path& photo) {
    Exiv2::ExifData tags = tagsOf(photo);
    const auto text = [&](const char* key) { return QString::fromStdString(tags[key].toString()); };
    const auto side = [&](const char* key) {
        return static_cast<int>(std::min<qint64>(text(key).toLongLong(), mostPixelsInPicture));
    };
    // `DateTime` is that of the last edit. A camera whose clock was never set writes zeros or blanks.
    const QString taken = text("Exif.Photo.DateTimeOriginal");
    return {Turn::ofExif(text("Exif.Image.Orientation").toInt()),
            QDate::fromString(taken.left(10), "yyyy:MM:dd").isValid() ? taken.toStdString() : "",
            {side("Exif.Image.TileWidth"), side("Exif.Image.TileLength")}};
}

}  // namespace bellwether
