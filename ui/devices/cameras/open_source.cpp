#include "ui/devices/cameras/open_source.h"

#include <QRegularExpression>
#include <filesystem>

#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/devices/cameras/app_stream.h"
#include "ui/devices/cameras/camera.h"
#include "vision/sources/network_stream.h"
#include "vision/sources/paced_source.h"
#include "vision/sources/photo.h"
#include "vision/sources/photo_series.h"
#include "vision/sources/video_file.h"

namespace bellwether {
namespace {

namespace fs = std::filesystem;

fs::file_status statusOf(const fs::path& path) {
    std::error_code ignored;
    return fs::status(path, ignored);
}

/// An address with its protocol left out or mistyped must not be echoed as a file name, password and all.
bool meantAsAddress(const std::string& name) {
    const std::size_t at = name.rfind('@');
    const bool hasSecret = (at != std::string::npos && name.find(':') < at) ||
                           name.find('=', std::min(name.find('?'), name.size())) != std::string::npos;
    static const QRegularExpression beginsLikeOne(
        R"(^(?:(?:https?|rtsps?):|(?:[^/]*@)?(?:\d+(?:\.\d+){3}|[\w.-]+:\d+)[:/]))",
        QRegularExpression::CaseInsensitiveOption);
    const bool hasHost = beginsLikeOne.match(QString::fromStdString(name)).hasMatch();
    return isAddress(name) || ((hasSecret || hasHost || isBareAddress(name)) && !fs::exists(statusOf(name)));
}

bool meantAsCamera(const fs::path& name) {
    const fs::file_status status = statusOf(name);
    if (fs::exists(status)) {
        return fs::is_character_file(status);
    }
    // "USB 2.0 Camera" has a dot, but no ending.
    const std::string ending = name.extension().string();
    return !name.has_parent_path() &&
           (ending.empty() || ending.size() > 5 || ending.find(' ') != std::string::npos);
}

std::unique_ptr<FrameSource> openRecorded(const fs::path& path, int spedUp) {
    if (fs::is_directory(statusOf(path))) {
        return std::make_unique<PhotoSeries>(photosIn(path));
    }
    if (namedLikePhoto(path)) {
        return std::make_unique<PhotoSeries>(std::vector{path});
    }
    return openVideoFile(path, spedUp);
}

}  // namespace

std::unique_ptr<FrameSource> openSource(const std::string& name, Pace pace, const StopFlag& stop,
                                        const std::optional<Upkeep>& upkeep, int spedUp) {
    if (spedUp != 1 && (meantAsAddress(name) || meantAsCamera(name) || fs::is_directory(statusOf(name)) ||
                        namedLikePhoto(name))) {
        throw WrongUsage(Text::tr("--sped-up is for a video file. Name one, or leave it out."));
    }
    if (meantAsAddress(name) || meantAsCamera(name)) {
        const SourceOpener open = meantAsAddress(name) ? appStreamOpener(name) : cameraOpener(name);
        return upkeep ? keptSteady(open, shownName(name), *upkeep, stop) : open(stop);
    }
    return pace == Pace::realTime ? atItsOwnPace(openRecorded(name, spedUp), stop)
                                  : openRecorded(name, spedUp);
}

std::string shownName(const std::string& source) {
    return meantAsAddress(source) ? withoutSecrets(source) : source;
}

}  // namespace bellwether
