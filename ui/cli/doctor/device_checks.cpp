// The screen, the cameras, the sound and the phone's link.
#include <QAudioDevice>
#include <QDir>
#include <QMediaDevices>
#include <QPluginLoader>
#include <opencv2/core.hpp>

#include "ui/base/failure.h"
#include "ui/base/platform.h"
#include "ui/base/text.h"
#include "ui/cli/doctor/checks.h"
#include "ui/devices/cameras/camera.h"
#include "ui/devices/cameras/camera_diagnosis.h"
#include "ui/devices/phone/server.h"
#include "ui/devices/sound/voice.h"
#include "ui/words/explain.h"

namespace bellwether::doctor {
namespace {

using enum Finding::Status;

/// Whether Qt has a plug-in with that word in its name, and every library that it needs.
bool canLoad(const QString& kind, const QString& word) {
    for (const QString& place : QCoreApplication::libraryPaths()) {
        for (const QFileInfo& file :
             QDir(place + '/' + kind).entryInfoList({'*' + word + '*'}, QDir::Files)) {
            if (QPluginLoader(file.absoluteFilePath()).load()) {
                return true;
            }
        }
    }
    return false;
}

Finding checkCamera(const CameraInfo& camera) {
    constexpr Seconds trial{1.5};
    constexpr double slowest = 7;
    constexpr double darkest = 20;
    const StopFlag never = false;
    const std::unique_ptr<FrameSource> source = cameraOpener(camera.device)(never);
    Frame frame;
    std::vector<Seconds> times;
    while ((times.empty() || times.back() - times.front() < trial) && source->read(frame)) {
        times.push_back(frame.time);
    }
    const double rate = static_cast<double>(times.size() - 1) / (times.back() - times.front()).count();
    const QString measured = Text::tr("\"%1\" gives %2 pixels at %3 frames a second.")
                                 .arg(qt(camera.name), sizeText(frame.picture.cols, frame.picture.rows),
                                      QString::number(qRound(rate)));
    if (const cv::Scalar mean = cv::mean(frame.picture); (mean[0] + mean[1] + mean[2]) / 3 < darkest) {
        return {warning,
                measured + ' ' + Text::tr("Its picture is black. Open its shutter, or switch on a lamp.")};
    }
    if (rate < slowest) {
        return {warning,
                measured + ' ' +
                    Text::tr("That is slow. Switch on a lamp, close other programs, or try another socket.")};
    }
    return {ok, measured};
}

}  // namespace

Finding checkDisplay() {
    if (!hasDisplay()) {
        return {warning,
                Text::tr("There is no display. Start Bellwether from a desktop to get the window; every "
                         "command works without one.")};
    }
    const bool x11 = !qEnvironmentVariableIsEmpty("DISPLAY");
    const bool wayland = !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
    if ((x11 && canLoad("platforms", "xcb")) || (wayland && canLoad("platforms", "wayland"))) {
        return {ok, Text::tr("A display is set, and Qt has the plug-in for it.")};
    }
    return {
        failed,
        Text::tr("Qt has no plug-in for this display. Install %1.").arg(x11 ? "libqt6gui6" : "qt6-wayland")};
}

Finding checkMediaBackEnd() {
    const QString wanted = qEnvironmentVariable("QT_MEDIA_BACKEND");
    const bool loads = canLoad("multimedia", wanted + "mediaplugin");
    if (wanted != "ffmpeg") {
        return {
            loads ? warning : failed,
            Text::tr(
                "QT_MEDIA_BACKEND is set to \"%1\", but cameras work reliably only with FFmpeg. Unset it.")
                .arg(wanted)};
    }
    if (!loads) {
        return {failed, Text::tr("Qt Multimedia lacks its FFmpeg back end, which cameras need. Install "
                                 "libqt6multimedia6.")};
    }
    return {ok, Text::tr("Qt Multimedia has its FFmpeg back end.")};
}

std::vector<Finding> checkCameras() {
    std::vector<Finding> findings;
    for (const CameraInfo& camera : listCameras()) {
        try {
            findings.push_back(checkCamera(camera));
        } catch (const SourceError& error) {
            findings.push_back({warning, explain(error)});
        }
    }
    if (anyCameraForbidden()) {
        findings.push_back({warning, explain(SourceError(SourceFault::cameraForbidden, {}))});
    }
    if (findings.empty()) {
        findings.push_back(
            {warning, Text::tr("No camera was found. Plug one in, or use a phone or a recording.")});
    }
    return findings;
}

Finding checkSound() {
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) {
        return {warning,
                Text::tr("There is no sound device, so rulings are only shown. Connect a loudspeaker, and "
                         "check that PulseAudio or PipeWire runs.")};
    }
    return {ok, Text::tr("Sound goes to \"%1\".").arg(device.description())};
}

Finding checkVoice() {
    if (!speak("one", Language::english) || !speak("eins", Language::german)) {
        return {warning,
                Text::tr("There is no voice for English and German, so you hear tones alone. Install "
                         "espeak-ng.")};
    }
    return {ok, Text::tr("espeak-ng speaks English and German.")};
}

Finding checkPhoneLink() {
    try {
        const QString encrypted = Text::tr("The link is encrypted by %1.").arg(phone::checkServer());
        const std::vector<phone::Network> networks = phone::localNetworks();
        if (networks.empty()) {
            return {
                warning,
                encrypted + ' ' +
                    Text::tr("This computer is in no network. Connect it to the phone's Wi-Fi or hotspot.")};
        }
        return {
            ok,
            encrypted + ' ' +
                Text::tr("The likeliest network for a phone is %1.").arg(phone::describe(networks.front()))};
    } catch (const Failure& failure) {
        return {warning, explain(failure)};
    }
}

}  // namespace bellwether::doctor
