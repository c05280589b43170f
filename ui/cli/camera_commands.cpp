#include <QRegularExpression>
#include <algorithm>

#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/cli/commands.h"
#include "ui/cli/console.h"
#include "ui/cli/result_json.h"
#include "ui/storage/profile_store.h"
#include "ui/words/explain.h"
#include "vision/sources/photo.h"
#include "vision/sources/photo_series.h"
#include "vision/sources/source_error.h"

namespace bellwether {
namespace {

namespace fs = std::filesystem;

struct LensWish {
    std::vector<std::string> photos;
    std::string pattern = "7x7";
    std::string save;
};

struct MeasuredPhoto {
    std::string file;
    cv::Size size;
    PatternView view;
};

struct LensPhotos {
    std::vector<MeasuredPhoto> usable;
    std::vector<SkippedPhoto> skipped;

    void skip(const std::string& file, const QString& reason) {
        skipped.push_back({file, reason.toStdString()});
    }
};

cv::Size parsePattern(const std::string& text) {
    const auto match = QRegularExpression(R"(^\s*(\d{1,2})\s*[xX\x{d7}]\s*(\d{1,2})\s*$)").match(qt(text));
    const cv::Size pattern(match.captured(1).toInt(), match.captured(2).toInt());
    if (std::min(pattern.width, pattern.height) < 3) {
        throw WrongUsage(
            Text::tr("\"%1\" is no pattern. Give the inner corners across and down, 3 or more each, "
                     "such as 9x6.")
                .arg(qt(text)));
    }
    return pattern;
}

std::vector<fs::path> withFoldersOpened(const std::vector<std::string>& names) {
    std::vector<fs::path> files;
    for (const std::string& name : names) {
        std::error_code foundOnLoading;
        std::ranges::copy(
            fs::is_directory(name, foundOnLoading) ? photosIn(name) : std::vector<fs::path>{name},
            std::back_inserter(files));
    }
    return files;
}

LensPhotos measure(const std::vector<fs::path>& files, cv::Size pattern) {
    LensPhotos photos;
    for (std::size_t i = 0; i < files.size(); ++i) {
        console::showProgress(static_cast<double>(i) / static_cast<double>(files.size()));
        const std::string file = files[i].string();
        try {
            const cv::Mat picture = loadPhoto(file);
            if (auto view = findPattern(picture, pattern)) {
                photos.usable.push_back({file, picture.size(), std::move(*view)});
            } else {
                photos.skip(file, Text::tr("It does not show a whole pattern of %1 inner corners.")
                                      .arg(sizeText(pattern.width, pattern.height)));
            }
        } catch (const SourceError& error) {
            if (error.fault() == SourceFault::missing) {
                throw;
            }
            photos.skip(file, explain(error));
        }
    }
    return photos;
}

/// One lens fits one size of picture; the commonest wins.
cv::Size keepOneSize(LensPhotos& photos) {
    if (photos.usable.empty()) {
        return {};
    }
    const cv::Size size = std::ranges::max_element(photos.usable, {}, [&](const MeasuredPhoto& photo) {
                              return std::ranges::count(photos.usable, photo.size, &MeasuredPhoto::size);
                          })->size;
    for (const MeasuredPhoto& photo : photos.usable) {
        if (photo.size != size) {
            photos.skip(photo.file, Text::tr("It is %1, and the others are %2.")
                                        .arg(sizeText(photo.size.width, photo.size.height),
                                             sizeText(size.width, size.height)));
        }
    }
    std::erase_if(photos.usable, [&](const MeasuredPhoto& photo) { return photo.size != size; });
    return size;
}

QString describe(LensRefusal refusal, const LensPhotos& photos) {
    switch (refusal) {
        case LensRefusal::tooFewViews: {
            const QString example = photos.skipped.empty() ? QString()
                                                           : Text::tr(" Skipped \"%1\": %2")
                                                                 .arg(qt(photos.skipped.front().file),
                                                                      qt(photos.skipped.front().reason));
            return Text::tr(
                       "Only %1 of %2 photos can be used, and %3 are needed. Take about ten of the whole "
                       "pattern, and check that --pattern counts its inner corners.")
                       .arg(photos.usable.size())
                       .arg(photos.usable.size() + photos.skipped.size())
                       .arg(fewestLensViews) +
                   example;
        }
        case LensRefusal::focalLengthOpen:
            return Text::tr(
                "These photos do not fix the focal length. Take more, from close by, with the pattern "
                "tilted by 20 to 45 degrees in different directions.");
        case LensRefusal::inconsistent:
            break;
    }
    return Text::tr(
        "These photos do not agree on one lens. Take sharp ones of a flat pattern, with one camera and "
        "without zooming.");
}

void printLens(const LensFit& fit, std::size_t used) {
    const auto pixels = [](double value) { return QString::number(value, 'f', 1); };
    console::print(
        Text::tr("The lens fits %1 photos to within %2 pixels.").arg(used).arg(fit.rms, 0, 'f', 2));
    console::print(
        Text::tr("Focal length: %1 across, %2 down. Centre: %3, %4.")
            .arg(pixels(fit.lens.fx), pixels(fit.lens.fy), pixels(fit.lens.cx), pixels(fit.lens.cy)));
    QStringList terms;
    for (const double term : fit.lens.distortion) {
        terms << QString::number(term, 'f', 4);
    }
    console::print(Text::tr("Distortion: %1.").arg(terms.join(", ")));
}

void calibrateLens(const Options& options, const LensWish& wish) {
    const cv::Size pattern = parsePattern(wish.pattern);
    LensPhotos photos = measure(withFoldersOpened(wish.photos), pattern);
    const cv::Size size = keepOneSize(photos);
    std::vector<PatternView> views;
    std::ranges::transform(photos.usable, std::back_inserter(views), &MeasuredPhoto::view);

    const auto result = fitLens(views, size);
    if (const auto* refusal = std::get_if<LensRefusal>(&result)) {
        throw Failure(describe(*refusal, photos));
    }
    const auto& fit = std::get<LensFit>(result);
    for (const std::size_t misfit : fit.misfits) {
        photos.skip(photos.usable[misfit].file,
                    Text::tr("It disagrees with the others; it may be blurred, or the pattern bent."));
    }
    for (const SkippedPhoto& photo : photos.skipped) {
        console::remark(Text::tr("Skipped \"%1\": %2").arg(qt(photo.file), qt(photo.reason)));
    }
    const std::size_t used = views.size() - fit.misfits.size();
    options.json ? console::print(lensJson(fit, used, photos.skipped)) : printLens(fit, used);
    if (!wish.save.empty()) {
        const std::string path = addToProfile(wish.save, {size, fit.lens, std::nullopt, std::nullopt});
        console::remark(Text::tr("The lens is saved in %1.").arg(qt(path)));
    }
}

void showCameras(const Options& options) {
    const std::vector<CameraInfo> cameras = listCameras();
    if (cameras.empty()) {
        console::remark(
            Text::tr("No camera was found. Plug one in, or watch a recording or a phone's stream."));
    }
    for (std::size_t number = 0; number < cameras.size(); ++number) {
        const CameraInfo& camera = cameras[number];
        if (options.json) {
            console::print(cameraJson(number, camera));
        } else {
            console::print(Text::tr("%1  %2 (%3), %4 at %5 frames a second")
                               .arg(QString::number(number), qt(camera.name), qt(camera.device),
                                    sizeText(camera.picture.width, camera.picture.height),
                                    QString::number(qRound(camera.framesPerSecond))));
        }
    }
}

}  // namespace

void declareCameraCommands(Command program) {
    program.add("cameras", Text::tr("List the cameras"), showCameras);

    const auto wish = std::make_shared<LensWish>();
    Command lens = program.group("calibrate", Text::tr("Measure a camera or a set of pieces"))
                       .add("lens", Text::tr("Measure the lens from photos of a checkered pattern"),
                            calibrateLens, wish);
    lens.texts("IMAGE", wish->photos, Text::tr("About ten photos, or a folder of them")).required();
    lens.text(
        "--pattern NxM", wish->pattern,
        Text::tr("The inner corners of a printed pattern, such as 9x6; without it, your empty 8x8 board"));
    lens.text("--save PROFILE", wish->save, Text::tr("Add the lens to a profile"));
}

}  // namespace bellwether
