// The libraries and the log. The devices are in device_checks.cpp.
#include "ui/cli/doctor/checks.h"

#include <QFileInfo>
#include <opencv2/core/utility.hpp>

extern "C" {
#include <libavcodec/avcodec.h>
}

#include "db/upkeep.h"
#include "referee/catalogue.h"
#include "ui/base/text.h"
#include "ui/table/games/game_kit.h"
#include "ui/words/phrases.h"
#include "vision/sources/heic_photo.h"
#include "vision/sources/photo.h"

namespace bellwether::doctor {
namespace {

namespace fs = std::filesystem;
using enum Finding::Status;

bool seesItsDemo(const Game& game) {
    constexpr int mostFrames = 10;
    const GameKit& kit = kitFor(game);
    const std::unique_ptr<FrameSource> film = kit.makeDemo(game);
    const std::unique_ptr<Watcher> watcher = kit.makeWatcher(game, {});
    Frame frame;
    for (int count = 0; count < mostFrames && film->read(frame); ++count) {
        if (!watcher->observe(frame).pieces.empty()) {
            return true;
        }
    }
    return false;
}

/// The folder itself, or the one in which it would have to be made.
fs::path nearestExisting(fs::path folder) {
    for (std::error_code unknown; folder.has_relative_path() && !fs::exists(folder, unknown);) {
        folder = folder.parent_path();
    }
    return folder;
}

}  // namespace

Finding checkVersions() {
    return {ok, QStringLiteral("Bellwether %1, Qt %2, OpenCV %3")
                    .arg(BELLWETHER_VERSION, qVersion(), qt(cv::getVersionString()))};
}

Finding checkRecognition() {
    for (const GameEntry& entry : gameCatalogue()) {
        if (!seesItsDemo(**makeGame(entry.name))) {
            return {failed,
                    Text::tr("No pieces are found on the simulated table of %1. Build Bellwether with "
                             "another version of OpenCV, such as 4.6.")
                        .arg(wording::phrase(wording::Topic::title, entry.name))};
        }
    }
    return {ok, Text::tr("Board and pieces are found on the simulated table of each game.")};
}

Finding checkVideo() {
    QStringList lacking;
    for (const auto& [codec, name] : {std::pair(AV_CODEC_ID_H264, "H.264"),
                                      {AV_CODEC_ID_HEVC, "HEVC"},
                                      {AV_CODEC_ID_VP9, "VP9"},
                                      {AV_CODEC_ID_MJPEG, "MJPEG"}}) {
        if (avcodec_find_decoder(codec) == nullptr) {
            lacking << name;
        }
    }
    if (!lacking.empty()) {
        return {
            warning,
            Text::tr("FFmpeg cannot decode these formats: %1. Install a complete FFmpeg, such as Debian's.")
                .arg(lacking.join(", "))};
    }
    return {ok, Text::tr("FFmpeg %1 decodes H.264, HEVC, VP9 and MJPEG.").arg(av_version_info())};
}

Finding checkPhotos() {
    QStringList lacking;
    for (const std::string& name : unreadablePhotoFormats()) {
        lacking << qt(name);
    }
    if (!lacking.empty()) {
        return {lacking.contains("JPEG") ? failed : warning,
                Text::tr("These formats cannot be read: %1. Install qt6-image-formats-plugins.")
                    .arg(lacking.join(", "))};
    }
    if (!canDecodeHeic()) {
        return {warning,
                Text::tr("The HEIC photos of iPhones cannot be read. Install libheif-plugin-libde265.")};
    }
    return {ok, Text::tr("JPEG, HEIC, PNG, WebP and TIFF can be read.")};
}

Finding checkLogFile(const fs::path& file) {
    constexpr std::uintmax_t megabyte = 1 << 20;
    constexpr std::uintmax_t roomForAnEvening = 50 * megabyte;
    const QString name = qt(file.string());
    const QFileInfo log(file);
    const fs::path folder = nearestExisting(fs::absolute(file).parent_path());
    if (const QFileInfo place(folder);
        !place.isDir() || !place.isWritable() || (log.exists() && !log.isWritable())) {
        return {failed,
                Text::tr("Games cannot be stored in %1. Check the permissions of the file and its folder, "
                         "or name another with --db.")
                    .arg(name)};
    }
    const QString state =
        log.exists()
            ? Text::tr("%1 is sound. Games in it: %2.").arg(name, QString::number(checkLog(GameLog(file))))
            : Text::tr("%1 will be made for the first game.").arg(name);
    std::error_code unknown;
    if (const std::uintmax_t room = fs::space(folder, unknown).available; room < roomForAnEvening) {
        return {warning, state + ' ' +
                             Text::tr("Its disk has only %1 MB left. Make room on it.").arg(room / megabyte)};
    }
    return {ok, state};
}

}  // namespace bellwether::doctor
