#pragma once

#include <QJsonObject>
#include <QProcess>
#include <opencv2/core/mat.hpp>

#include "tests/support/scratch_folder.h"

namespace bellwether {

/// Real headless Chromium of a phone's size, worked through its DevTools pipe. Its camera is a video file of
/// one frame, which it reads again and again while `see` writes over it.
class Browser {
public:
    explicit Browser(const cv::Mat& firstPicture);
    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;
    ~Browser();

    /// A picture of another size needs a camera that is closed, as while the phone is locked.
    void see(const cv::Mat& picture);
    /// Passes the certificate warning as a user does, and taps to start.
    void open(const QString& url);
    void reload();
    /// Hides the page, as locking a phone does.
    void setLocked(bool locked);
    void setSideways(bool sideways);
    /// From the next page on no WebSocket opens, as in Safari.
    void refuseWebSockets();

    /// From the next page on it has a local voice and a better one that is not. The array `spoken` gets the
    /// voice and the text of all that is said.
    void installVoices();

    /// With a finger, on the first element that fits the selector, once there is one.
    void tap(const QString& selector);

    QJsonValue evaluate(const QString& script);
    /// The text of the element with that id.
    [[nodiscard]] QString text(const QString& id);
    void awaitText(const QString& id, const QString& part);
    /// Writes NAME.png into the folder that SCREENSHOTS names, if that is set.
    void keepScreenshot(const QString& name);

private:
    QJsonObject call(const QString& method, const QJsonObject& parameters = {});

    ScratchFolder folder_;
    QProcess chromium_;
    QString page_;
    QString session_;
    int calls_ = 0;
    QByteArray unread_;
};

}  // namespace bellwether
