// Stand-ins for a phone's page, which speak to a link on loopback. All need a `QCoreApplication`.
#pragma once

#include <QJsonObject>
#include <QSslSocket>
#include <QWebSocket>
#include <atomic>
#include <mutex>
#include <opencv2/core/mat.hpp>
#include <thread>

namespace bellwether {

/// Runs the thread's events until the condition holds. Throws, naming `what`, after a minute and a half.
void awaitThat(const std::string& what, const std::function<bool()>& condition);
/// Starts one that lasts, unless there is one.
void needApplication();

[[nodiscard]] QByteArray jpegOf(const cv::Mat& picture);
/// The phone's name is that letter sixteen times.
[[nodiscard]] QByteArray frameMessage(char phone, const QByteArray& jpeg, std::optional<qint64> taken = {});
/// The same JPEG, but for the size that it claims.
[[nodiscard]] QByteArray claimingSize(QByteArray jpeg, int width, int height);

/// One WebSocket.
class PhoneSocket {
public:
    /// Returns once it is open, or refused.
    explicit PhoneSocket(const QString& pageUrl);

    [[nodiscard]] bool open() const { return socket_.state() == QAbstractSocket::ConnectedState; }
    /// The answer to each; fewer if the connection ends first.
    QList<QJsonObject> sendAll(const QList<QByteArray>& messages);
    /// The answer's verdict, or "closed".
    std::string verdictOn(const QByteArray& message);
    [[nodiscard]] QWebSocket& socket() { return socket_; }

private:
    QList<QJsonObject> answers_;
    QWebSocket socket_;
};

/// One TLS connection.
class HttpsConnection {
public:
    explicit HttpsConnection(const QString& pageUrl);

    [[nodiscard]] bool open() const { return socket_.state() == QAbstractSocket::ConnectedState; }
    /// The whole answer, or as much as came before the connection ended.
    std::string ask(const QString& method, const QString& path, const QByteArray& body = {});

private:
    QSslSocket socket_;
};

/// Sends 15 pictures a second from a thread of its own.
class FilmingPhone {
public:
    FilmingPhone(const QString& pageUrl, char name, const cv::Mat& picture);

    void see(const cv::Mat& picture);
    /// A locked phone drops its connection.
    void setLocked(bool locked) { locked_ = locked; }
    [[nodiscard]] QJsonObject lastAnswer() const;
    [[nodiscard]] QString shows(const QString& part) const;
    [[nodiscard]] int connectionsMade() const { return connections_; }

private:
    void film(const QString& pageUrl, char name, const std::stop_token& closing);

    mutable std::mutex mutex_;
    QByteArray jpeg_;
    QJsonObject answer_;
    std::atomic<bool> locked_ = false;
    std::atomic<int> connections_ = 0;
    std::jthread thread_;
};

}  // namespace bellwether
