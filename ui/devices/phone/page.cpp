#include "ui/devices/phone/page.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <map>
#include <span>

#include "db/exchange/export.h"
#include "ui/base/text.h"
#include "ui/words/language.h"

namespace bellwether {

// Compiled in from page/.
std::span<const unsigned char> phonePageHtml();
std::span<const unsigned char> phonePageStyle();
std::span<const unsigned char> phonePageScript();
std::span<const unsigned char> phonePageCamera();
std::span<const unsigned char> phonePageLink();
std::span<const unsigned char> phonePageFace();
std::span<const unsigned char> phonePageSound();

namespace phone {
namespace {

QByteArray bytesOf(std::span<const unsigned char> file) {
    return QByteArrayView(file).toByteArray();
}

QByteArray compact(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

/// What the page has to say by itself, even while the computer does not answer.
QJsonObject words() {
    return {
        {"starting", Text::tr("Allow the camera, and point it at the board.")},
        {"connected", Text::tr("Connected. Wait for the computer.")},
        {"start", Text::tr("Tap to start")},
        {"lens", Text::tr("Camera")},
        {"front", Text::tr("Front camera")},
        {"rear", Text::tr("Rear camera")},
        {"addScreen", Text::tr("Add a screen")},
        {"scanCode", Text::tr("Scan this with a second phone or a tablet. Tap to close.")},
        {"codeUsed", Text::tr("This code has been used. Ask for a new one at the table or on the computer.")},
        {"turnDiagram", Text::tr("Turn the diagram")},
        {"now", Text::tr("Now")},
        {"wanted", Text::tr("Build this")},
        {"cameraDenied",
         Text::tr("The camera is not allowed. Allow it in the browser's settings for this page, "
                  "and load the page again.")},
        {"cameraFailed",
         Text::tr("The camera gives no picture. Close other apps that use it, and tap here.")},
        {"noCamera", Text::tr("This browser has no camera. Open the address in Safari or Chrome.")},
        {"lost", Text::tr("The computer does not answer. Check the Wi-Fi; the game goes on by itself.")},
        {"closed", Text::tr("This table is closed. Scan the new code on the computer.")},
        {"waiting",
         Text::tr("This table has a phone already. To use this one, allow number %1 on the computer.")},
        {"turnedAway",
         Text::tr("Another phone is the camera. To ask for this one, reload in half a minute.")},
        {"refused", Text::tr("The computer cannot read this browser's pictures. Try Safari or Chrome.")},
        {"maySleep", Text::tr("Tap the screen to keep it on. If this note stays, switch off the phone's "
                              "automatic lock.")},
    };
}

QByteArray html() {
    return bytesOf(phonePageHtml())
        .replace("{{language}}", currentLanguage() == Language::german ? "de" : "en")
        .replace("{{words}}", compact(words()).replace('<', "\\u003c"));
}

}  // namespace

HttpAnswer pageFile(const QByteArray& name) {
    const QByteArray script = "text/javascript";
    const std::map<QByteArray, std::pair<QByteArray, QByteArray>> files{
        {"", {"text/html", html()}},
        {"page.css", {"text/css", bytesOf(phonePageStyle())}},
        {"page.js", {script, bytesOf(phonePageScript())}},
        {"camera.js", {script, bytesOf(phonePageCamera())}},
        {"link.js", {script, bytesOf(phonePageLink())}},
        {"face.js", {script, bytesOf(phonePageFace())}},
        {"sound.js", {script, bytesOf(phonePageSound())}},
        {"boards.js", {script, QByteArray::fromStdString(boardsScript())}},
    };
    const auto file = files.find(name);
    if (file == files.end()) {
        return {};
    }
    return {HttpAnswer::Status::ok,
            file->second.first + "; charset=utf-8",
            file->second.second,
            {{"Content-Security-Policy", "default-src 'self'; img-src data:; frame-ancestors 'none'"},
             {"Referrer-Policy", "no-referrer"},
             {"Cache-Control", "no-store"},
             {"X-Content-Type-Options", "nosniff"}}};
}

}  // namespace phone
}  // namespace bellwether
