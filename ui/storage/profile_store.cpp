#include "ui/storage/profile_store.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QStandardPaths>

#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/storage/profile_json.h"

namespace bellwether {
namespace {

QString pathOf(const std::string& name) {
    if (name.find('/') != std::string::npos) {
        return qt(name);
    }
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/profiles/" + qt(name) +
           ".json";
}

}  // namespace

Profile loadProfile(const std::string& name) {
    QFile file(pathOf(name));
    if (!file.exists()) {
        throw Failure(
            QFileInfo(qt(name)).isFile()
                ? Text::tr("There is no profile named \"%1\". For the file, write \"./%1\".").arg(qt(name))
                : Text::tr("There is no profile \"%1\". Make it with \"scan --save\" or \"calibrate lens "
                           "--save\".")
                      .arg(qt(name)));
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw Failure(
            Text::tr("The profile \"%1\" cannot be read. Check that it is a file that you may read.")
                .arg(file.fileName()));
    }
    return profileFromJson(file.read(largestProfileBytes + 1).toStdString(), name);
}

bool hasProfile(const std::string& name) {
    return QFileInfo(pathOf(name)).isFile();
}

void forgetProfile(const std::string& name) {
    if (QFile file(pathOf(name)); file.exists() && !file.remove()) {
        throw Failure(
            Text::tr("The profile \"%1\" cannot be deleted (%2). Check that you may change its folder.")
                .arg(file.fileName(), file.errorString()));
    }
}

Profile fitProfile(const Profile& profile, cv::Size picture, const std::string& name) {
    const std::optional<Profile> scaled = scaledTo(profile, picture);
    if (!scaled) {
        throw Failure(
            Text::tr("The profile \"%1\" is for pictures of %2, and %3 has another shape, so it cannot "
                     "be scaled. Set or turn the camera as it was, or use a new profile.")
                .arg(qt(name), sizeText(profile.picture.width, profile.picture.height),
                     sizeText(picture.width, picture.height)));
    }
    return *scaled;
}

std::string addToProfile(const std::string& name, const Profile& news) {
    const QFileInfo place(pathOf(name));
    Profile profile = news;
    if (place.size() > 0) {
        Profile kept = loadProfile(name);
        // What is about to be replaced need not fit the new picture.
        kept.lens = news.lens ? std::nullopt : kept.lens;
        kept.corners = news.corners ? std::nullopt : kept.corners;
        kept = fitProfile(kept, news.picture, name);
        profile.lens = news.lens ? news.lens : kept.lens;
        profile.corners = news.corners ? news.corners : kept.corners;
        profile.looks = news.looks ? news.looks : kept.looks;
        profile.mirrored = news.mirrored ? news.mirrored : kept.mirrored;
        profile.pieceSet = news.pieceSet ? news.pieceSet : kept.pieceSet;
    }
    const QByteArray text = QByteArray::fromStdString(profileToJson(profile));
    QDir().mkpath(place.path());
    QSaveFile file(place.filePath());
    if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size() || !file.commit()) {
        throw Failure(Text::tr("The profile cannot be written to \"%1\" (%2). Choose another place.")
                          .arg(place.filePath(), file.errorString()));
    }
    return place.filePath().toStdString();
}

}  // namespace bellwether
