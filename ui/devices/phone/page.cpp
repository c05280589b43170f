#include "ui/devices/phone/page.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <map>
#include <span>

#include "ui/base/text.h"
#include "ui/words/language.h"

namespace bellwether {

// Compiled in from page/.
std::span<const unsigned char> phonePageHtml();
std::span<const unsigned char> phonePageStyle();
std::span<const unsigned char> phonePageScript();
std::span<const unsigned char> phonePageCamera();
std::span<const unsigned char> phonePageLink();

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
        {"connected", Text::tr("Connected. Go on at the computer.")},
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

const char* nameOf(Verdict verdict) {
    constexpr std::array names{"taken", "broken", "too-large", "too-fast", "waiting", "turned-away"};
    static_assert(names.size() == static_cast<std::size_t>(Verdict::turnedAway) + 1);
    return names.at(static_cast<std::size_t>(verdict));
}

const char* nameOf(Screen::Tone tone) {
    constexpr std::array names{"plain", "foul", "question"};
    static_assert(names.size() == static_cast<std::size_t>(Screen::Tone::question) + 1);
    return names.at(static_cast<std::size_t>(tone));
}

/// As an SVG path in thousandths of the picture's size.
QString pathOf(const QList<QPolygonF>& cells) {
    QString path;
    for (const QPolygonF& cell : cells) {
        path += 'M';
        for (const QPointF corner : cell) {
            path +=
                QStringLiteral("%1,%2 ").arg(1000 * corner.x(), 0, 'f', 0).arg(1000 * corner.y(), 0, 'f', 0);
        }
        path += 'Z';
    }
    return path;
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

QByteArray replyTo(const Receipt& receipt, const Screen& screen) {
    QJsonObject reply{{"verdict", nameOf(receipt.verdict)}};
    if (receipt.verdict == Verdict::waiting) {
        reply["number"] = receipt.callNumber;
    } else if (receipt.verdict == Verdict::taken) {
        reply["screen"] = QJsonObject{{"grid", pathOf(screen.cells)}, {"advice", screen.advice.join(' ')},
                                      {"turn", screen.turn},          {"ruling", screen.ruling},
                                      {"details", screen.details},    {"tone", nameOf(screen.tone)}};
    }
    return compact(reply);
}

}  // namespace phone
}  // namespace bellwether
