#include "ui/words/explain.h"

#include <algorithm>

#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/words/records.h"
#include "ui/words/wording.h"
#include "vision/sources/picture_size.h"
#include "vision/sources/source_error.h"

namespace bellwether {
namespace {

/// %1 stands for the source, and %2 for the detail.
QString sentenceFor(SourceFault fault) {
    switch (fault) {
        case SourceFault::missing:
            return Text::tr("There is no file or folder \"%1\". Check the name.");
        case SourceFault::forbidden:
            return Text::tr("\"%1\" cannot be read. Check its permissions.");
        case SourceFault::notAPhoto:
            return Text::tr("\"%1\" is not a photo. Use a JPEG, HEIC, PNG, WebP, TIFF or BMP file.");
        case SourceFault::damagedPhoto:
            return Text::tr("The photo \"%1\" is damaged or incomplete. Copy it again, or take a new one.");
        case SourceFault::heic:
            return Text::tr(
                "\"%1\" is a HEIC photo, for which libheif has no decoder here. Install "
                "libheif-plugin-libde265, or export it as JPEG.");
        case SourceFault::avif:
            return Text::tr("\"%1\" is an AVIF photo, which cannot be read. Export it as JPEG.");
        case SourceFault::tooManyPixels:
            return Text::tr("\"%2\" has more than %1 megapixels. Scale it down.").arg(mostMegapixels);
        case SourceFault::noPhotos:
            return Text::tr("The folder \"%1\" holds no photos. Choose one with JPEG or PNG files in it.");
        case SourceFault::notAVideo:
            return Text::tr(
                "\"%1\" is not a video, or is too damaged to play. Use a complete MP4, MOV, MKV, "
                "WebM or AVI file.");
        case SourceFault::brokeOff:
            return Text::tr(
                "The recording \"%1\" breaks off before its end; all that was seen until then is "
                "kept. Copy the file again to get the rest.");
        case SourceFault::unknownProtocol:
            return Text::tr(
                "%1 is not a camera stream. Give an address that begins with http://, https:// or "
                "rtsp://.");
        case SourceFault::unreachable:
            return Text::tr(
                "No video comes from %1. Check the address and password, and that the camera is on "
                "and in this network.");
        case SourceFault::untrusted:
            return Text::tr(
                "Nobody vouches for the certificate of %1, so nothing was sent there. If it is the camera's "
                "own, "
                "trust it: connect anew in the window, or add --trust %2 once.");
        case SourceFault::stillPicture:
            return Text::tr(
                "%1 gives a single picture, and no video. Use the camera's address for MJPEG or RTSP.");
        case SourceFault::stalled:
            return Text::tr("No more pictures come from %1. Check its cable or connection.");
        case SourceFault::frozen:
            return Text::tr(
                "The picture from %1 is frozen. Unplug the camera and plug it in again, or restart its app.");
        case SourceFault::unplugged:
            return Text::tr("The camera \"%1\" is not connected. Plug it in.");
        case SourceFault::phoneAway:
            return Text::tr(
                "The phone sends no pictures. Unlock it, keep its page open, and check its Wi-Fi.");
        case SourceFault::cameraBusy:
            return Text::tr(
                "Another program is using the camera \"%1\". Close that program, such as a video call.");
        case SourceFault::cameraForbidden:
            return Text::tr(
                "You are not allowed to use the camera. Have your user added to the group \"video\", and log "
                "in again.");
        case SourceFault::noCameras:
            return Text::tr(
                "There is no file or camera \"%1\", and no camera is connected. Check the name, or "
                "plug a camera in.");
        case SourceFault::noSuchCamera:
            return Text::tr(
                "There is no file or camera \"%1\". Check the name; \"bellwether cameras\" lists the "
                "cameras.");
        case SourceFault::severalCameras:
            return Text::tr(
                "\"%1\" fits several cameras. Give the number that \"bellwether cameras\" shows.");
        case SourceFault::cameraRefused:
            return Text::tr(
                "The camera \"%1\" gives no picture. Close other programs that use it, and check "
                "that you may use cameras.");
        case SourceFault::camerasHang:
            break;
    }
    return Text::tr("A camera does not answer. Unplug it, or try another one.");
}

QString sentenceFor(const std::exception& error) {
    if (const auto* source = dynamic_cast<const SourceError*>(&error)) {
        const QString sentence = sentenceFor(source->fault());
        if (!source->detail().empty()) {
            return sentence.arg(qt(source->source()), qt(source->detail()));
        }
        return sentence.contains('%') ? sentence.arg(qt(source->source())) : sentence;
    }
    if (const auto* damage = dynamic_cast<const DamagedGames*>(&error)) {
        return records::describe(*damage);
    }
    if (const auto* log = dynamic_cast<const LogError*>(&error)) {
        return qt(wording::describe(*log));
    }
    if (dynamic_cast<const Failure*>(&error) != nullptr) {
        return qt(error.what());
    }
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
        return Text::tr("The memory has run out. Close other programs, or use smaller pictures.");
    }
    return Text::tr("Something went wrong inside Bellwether (%1). Please report it, with the input.")
        .arg(qt(error.what()).simplified());
}

}  // namespace

QString explain(const std::exception& error) {
    // File names may hold line ends and terminal codes.
    QString line = sentenceFor(error);
    std::ranges::replace_if(
        line, [](QChar letter) { return letter.category() == QChar::Other_Control; }, ' ');
    return line;
}

}  // namespace bellwether
