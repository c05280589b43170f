#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace bellwether {

enum class SourceFault {
    missing,
    forbidden,  ///< The user may not read it.
    notAPhoto,
    damagedPhoto,
    heic,  ///< This machine has no decoder for it.
    avif,
    tooManyPixels,
    noPhotos,  ///< In a folder.
    notAVideo,
    brokeOff,  ///< A recording ends before its time.
    unknownProtocol,
    unreachable,   ///< No stream answers at the address.
    untrusted,     ///< Nobody vouches for its certificate, whose fingerprint is the detail.
    stillPicture,  ///< The address gives one picture and no more.
    stalled,       ///< A live source gives no more pictures.
    frozen,        ///< A live source gives the same picture again and again.
    unplugged,
    noCameras,
    noSuchCamera,
    severalCameras,  ///< The name fits more than one.
    phoneAway,       ///< The paired phone sends nothing.
    cameraBusy,
    cameraForbidden,
    cameraRefused,  ///< For no reason that the system tells.
    camerasHang,    ///< The system does not finish listing them.
};

/// Why a source gives no pictures. It holds the facts; the wording is left to the user interface.
class SourceError : public std::runtime_error {
public:
    SourceError(SourceFault fault, const std::string& source, std::string detail = {})
        : std::runtime_error(source), fault_(fault), detail_(std::move(detail)) {}

    [[nodiscard]] SourceFault fault() const { return fault_; }
    /// The file, camera or address, with no password in it.
    [[nodiscard]] std::string source() const { return what(); }
    [[nodiscard]] const std::string& detail() const { return detail_; }

private:
    SourceFault fault_;
    std::string detail_;
};

}  // namespace bellwether
