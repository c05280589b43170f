#include "tests/ui/devices/phone/browser.h"

#include <fcntl.h>
#include <unistd.h>

#include <QFile>
#include <QJsonDocument>
#include <QStandardPaths>
#include <opencv2/imgproc.hpp>

#include "tests/ui/devices/phone/test_phone.h"

namespace bellwether {

Browser::Browser(const cv::Mat& firstPicture) {
    needApplication();
    see(firstPicture);
    const QString folder = QString::fromStdString(folder_.path());
    QStringList flags{"--headless", "--disable-gpu", "--no-first-run", "--remote-debugging-pipe",
                      "--user-data-dir=" + folder + "/profile", "--use-fake-ui-for-media-stream",
                      "--use-fake-device-for-media-stream",
                      "--use-file-for-fake-video-capture=" + folder + "/camera.y4m",
                      // It may reach loopback, and nothing else.
                      "--disable-quic", "--disable-background-networking", "--disable-component-update",
                      "--disable-sync", "--disable-extensions", "--disable-features=MediaRouter",
                      "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"};
    if (geteuid() == 0) {
        flags << "--no-sandbox";  // It does not start as root otherwise.
    }
    // The pipe is its files 3 and 4, which are put where QProcess writes and reads.
    chromium_.setChildProcessModifier([] {
        dup2(STDIN_FILENO, 3);
        dup2(STDOUT_FILENO, 4);
        dup2(STDERR_FILENO, STDOUT_FILENO);
    });
    chromium_.setStandardErrorFile(QProcess::nullDevice());
    QProcessEnvironment environment;
    environment.insert("PATH", qEnvironmentVariable("PATH"));
    environment.insert("HOME", folder);
    chromium_.setProcessEnvironment(environment);
    const QString program = QStandardPaths::findExecutable(qEnvironmentVariable("CHROMIUM", "chromium"));
    if (program.isEmpty()) {
        throw std::runtime_error("install chromium, or name the program in CHROMIUM");
    }
    chromium_.start(program, flags << "about:blank");
    page_ = call("Target.createTarget", {{"url", "about:blank"}})["targetId"].toString();
    session_ =
        call("Target.attachToTarget", {{"targetId", page_}, {"flatten", true}})["sessionId"].toString();
    call("Page.enable");
    setSideways(true);
}

Browser::~Browser() {
    chromium_.closeWriteChannel();  // It ends with its pipe, and takes its helpers along.
    if (!chromium_.waitForFinished()) {
        chromium_.kill();
        chromium_.waitForFinished();
    }
}

void Browser::see(const cv::Mat& picture) {
    cv::Mat planes;
    cv::cvtColor(picture, planes, cv::COLOR_BGR2YUV_I420);
    const QByteArray header = QStringLiteral("YUV4MPEG2 W%1 H%2 F15:1 Ip A1:1 C420jpeg\nFRAME\n")
                                  .arg(picture.cols)
                                  .arg(picture.rows)
                                  .toUtf8();
    QFile camera(QString::fromStdString(folder_ / "camera.y4m"));
    if (!camera.open(QIODevice::ReadWrite) ||
        camera.write(header + QByteArray(planes.ptr<char>(), static_cast<qsizetype>(planes.total()))) < 0) {
        throw std::runtime_error("cannot write the camera's file");
    }
}

void Browser::open(const QString& url) {
    call("Page.navigate", {{"url", url}});
    awaitThat("the certificate warning", [this] {
        return evaluate("document.readyState === 'complete' && !!document.getElementById('proceed-link')")
            .toBool();
    });
    evaluate("document.getElementById('proceed-link').click()");
    awaitThat("the page", [this] { return evaluate("document.title") == "Bellwether"; });
    awaitText("start", " ");
    keepScreenshot("start");
    tap("#start");
}

void Browser::tap(const QString& selector) {
    QJsonObject box;
    awaitThat(selector.toStdString(), [&] {
        box = evaluate(QStringLiteral("document.querySelector('%1')?.getBoundingClientRect().toJSON()")
                           .arg(selector))
                  .toObject();
        return box["width"].toDouble() > 0;
    });
    for (const char* type : {"mousePressed", "mouseReleased"}) {
        call("Input.dispatchMouseEvent", {{"type", type},
                                          {"button", "left"},
                                          {"clickCount", 1},
                                          {"x", box["x"].toDouble() + box["width"].toDouble() / 2},
                                          {"y", box["y"].toDouble() + box["height"].toDouble() / 2}});
    }
}

void Browser::installVoices() {
    call("Page.addScriptToEvaluateOnNewDocument", {{"source", R"(
        window.spoken = [];
        window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
        speechSynthesis.getVoices = () => ["en-GB", "de-DE"].flatMap((lang) => [
            {name: "cloud", lang, localService: false, default: true}, {name: "local", lang, localService: true}]);
        speechSynthesis.speak = (words) => spoken.push(`${words.voice.name}: ${words.text}`);)"}});
}

void Browser::reload() {
    evaluate("window.stale = true");
    call("Page.reload");
    awaitThat("the new page", [this] { return evaluate("!window.stale && document.title") == "Bellwether"; });
    awaitText("start", " ");
    tap("#start");
}

void Browser::setLocked(bool locked) {
    locked ? call("Target.createTarget", {{"url", "about:blank"}})
           : call("Target.activateTarget", {{"targetId", page_}});
    awaitThat("the page to be hidden or shown", [&] { return evaluate("document.hidden") == locked; });
    if (locked) {
        awaitThat("the page to let go of the camera",
                  [this] { return evaluate("document.getElementById('camera').srcObject?.active") != true; });
    }
}

void Browser::setSideways(bool sideways) {
    constexpr int narrow = 390;
    constexpr int tall = 750;
    call("Emulation.setDeviceMetricsOverride",
         {{"width", sideways ? tall : narrow},
          {"height", sideways ? narrow : tall},
          {"deviceScaleFactor", 1},
          {"mobile", true},
          {"screenOrientation", QJsonObject{{"type", sideways ? "landscapePrimary" : "portraitPrimary"},
                                            {"angle", sideways ? 90 : 0}}}});
}

void Browser::refuseWebSockets() {
    call("Page.addScriptToEvaluateOnNewDocument",
         {{"source",
           "WebSocket = class extends WebSocket { constructor() { super(`wss://${location.host}/`); } }"}});
}

QJsonValue Browser::evaluate(const QString& script) {
    return call("Runtime.evaluate", {{"expression", script}, {"returnByValue", true}})
        .value("result")["value"];
}

QString Browser::text(const QString& id) {
    return evaluate(QStringLiteral("document.getElementById('%1').innerText").arg(id)).toString();
}

void Browser::awaitText(const QString& id, const QString& part) {
    try {
        awaitThat('"' + part.toStdString() + '"', [&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
            return text(id).contains(part);
        });
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(error.what() + ("; the page shows: " + text("panel")).toStdString());
    }
}

void Browser::keepScreenshot(const QString& name) {
    const QString folder = qEnvironmentVariable("SCREENSHOTS");
    if (QFile file(folder + '/' + name + ".png"); !folder.isEmpty() && file.open(QIODevice::WriteOnly)) {
        file.write(QByteArray::fromBase64(call("Page.captureScreenshot")["data"].toString().toLatin1()));
    }
}

QJsonObject Browser::call(const QString& method, const QJsonObject& parameters) {
    QJsonObject request{{"id", ++calls_}, {"method", method}, {"params", parameters}};
    if (!method.startsWith("Target.")) {
        request["sessionId"] = session_;
    }
    chromium_.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\0');
    QJsonObject answer;
    awaitThat("Chromium's answer to " + method.toStdString(), [&] {
        unread_ += chromium_.readAllStandardOutput();
        while (answer.value("id") != calls_ && unread_.contains('\0')) {
            const qsizetype end = unread_.indexOf('\0');
            answer = QJsonDocument::fromJson(unread_.left(end)).object();
            unread_.remove(0, end + 1);
        }
        return answer.value("id") == calls_;
    });
    return answer.value("result").toObject();
}

}  // namespace bellwether
