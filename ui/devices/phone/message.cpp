#include "ui/devices/phone/message.h"

#include <QtEndian>
#include <algorithm>

#include <QJsonDocument>
#include <QJsonObject>
#include "vision/sources/picture_size.h"

namespace bellwether::phone {
namespace {

constexpr std::string_view magic = "BWF1";
constexpr std::size_t timeAt = magic.size() + std::tuple_size_v<PhoneId>;
constexpr std::size_t timeBytes = 8;
constexpr std::size_t jpegAt = timeAt + timeBytes;
/// In the year 2248. Differences of earlier times can be counted in nanoseconds.
constexpr std::uint64_t latestTime = std::uint64_t{1} << 43U;

/// Whether one scan runs on to the picture's end, as browsers write it. The header does not tell, and the
/// many scans of a progressive JPEG could keep the decoder busy for minutes.
bool isOneWholeScan(std::string_view jpeg) {
    constexpr unsigned restarts = 0xD0 >> 3U;
    const std::size_t scan = jpeg.find(std::string_view("\xFF\xDA\0", 3));
    for (std::size_t at = scan; at < jpeg.size() - 1; at = jpeg.find('\xFF', at + 1)) {
        const unsigned next = static_cast<unsigned char>(jpeg[at + 1]);
        if (at > scan && next != 0 && next >> 3U != restarts) {
            return jpeg.substr(at) == "\xFF\xD9";
        }
    }
    return false;
}

}  // namespace

std::variant<FrameMessage, MessageFault> parseMessage(std::string_view bytes) {
    constexpr int shortestSide = 64;
    if (bytes.size() > mostMessageBytes) {
        return MessageFault::tooLarge;
    }
    if (bytes.size() < jpegAt || !bytes.starts_with(magic)) {
        return MessageFault::broken;
    }
    const auto taken = qFromBigEndian<quint64>(bytes.data() + timeAt);
    const std::string_view jpeg = bytes.substr(jpegAt);
    const PictureSize size = sizeOfJpeg(jpeg);
    if (taken > latestTime || std::min(size.width, size.height) < shortestSide || !isOneWholeScan(jpeg)) {
        return MessageFault::broken;
    }
    if (size.tooLarge(mostPixels)) {
        return MessageFault::tooLarge;
    }
    FrameMessage frame{{}, std::chrono::milliseconds(taken), size.width, size.height, jpeg};
    std::ranges::copy(bytes.substr(magic.size(), frame.phone.size()), frame.phone.begin());
    return frame;
}

std::optional<NoteMessage> parseNote(std::string_view bytes) {
    if (bytes.size() < timeAt || bytes.size() > mostNoteBytes || !bytes.starts_with("BWN1")) {
        return std::nullopt;
    }
    const QJsonDocument json = QJsonDocument::fromJson(QByteArrayView(bytes.substr(timeAt)).toByteArray());
    const auto text = [&](const char* key) { return json[key].toString().toStdString(); };
    NoteMessage note{
        {}, text("ticket"), text("wish"), text("moment"), json["tones"].toBool(), json["voice"].toBool()};
    std::ranges::copy(bytes.substr(magic.size(), note.phone.size()), note.phone.begin());
    return json.isObject() ? std::optional(note) : std::nullopt;
}

}  // namespace bellwether::phone
