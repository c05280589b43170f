#include "tests/ui/devices/phone/test_phone.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QNetworkProxy>
#include <QRegularExpression>
#include <QTimer>
#include <QtEndian>
#include <opencv2/imgcodecs.hpp>

namespace bellwether {
namespace {

using namespace std::chrono_literals;

QSslConfiguration trustingAnybody() {
    QSslConfiguration tls;
    tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    return tls;
}

}  // namespace

void awaitThat(const std::string& what, const std::function<bool()>& condition) {
    QEventLoop loop;
    QTimer lookAgain;
    lookAgain.start(20ms);
    for (const QDeadlineTimer deadline(90s); !condition();
         loop.processEvents(QEventLoop::WaitForMoreEvents)) {
        if (deadline.hasExpired()) {
            throw std::runtime_error("waited in vain for " + what);
        }
    }
}

void needApplication() {
    static int argumentCount = 1;
    static std::string name = "bellwether";
    static std::array<char*, 2> arguments{name.data()};
    if (QCoreApplication::instance() == nullptr) {
        new QCoreApplication(argumentCount, arguments.data());
    }
}

QByteArray jpegOf(const cv::Mat& picture) {
    std::vector<uchar> jpeg;
    cv::imencode(".jpg", picture, jpeg, {cv::IMWRITE_JPEG_QUALITY, 80});
    return QByteArrayView(jpeg).toByteArray();
}

QByteArray frameMessage(char phone, const QByteArray& jpeg, std::optional<qint64> taken) {
    QByteArray time(8, 0);
    qToBigEndian(taken.value_or(QDateTime::currentMSecsSinceEpoch()), time.data());
    return "BWF1" + QByteArray(16, phone) + time + jpeg;
}

QByteArray claimingSize(QByteArray jpeg, int width, int height) {
    char* frameHeader = jpeg.data() + jpeg.indexOf("\xFF\xC0");
    qToBigEndian<quint16>(height, frameHeader + 5);
    qToBigEndian<quint16>(width, frameHeader + 7);
    return jpeg;
}

PhoneSocket::PhoneSocket(const QString& pageUrl) {
    QObject::connect(&socket_, &QWebSocket::textMessageReceived, [this](const QString& answer) {
        answers_ << QJsonDocument::fromJson(answer.toUtf8()).object();
    });
    socket_.setProxy(QNetworkProxy::NoProxy);
    socket_.setSslConfiguration(trustingAnybody());
    socket_.open(QUrl(QString(pageUrl).replace("https:", "wss:") + "socket"));
    awaitThat("the WebSocket",
              [this] { return open() || socket_.state() == QAbstractSocket::UnconnectedState; });
}

QList<QJsonObject> PhoneSocket::sendAll(const QList<QByteArray>& messages) {
    for (const QByteArray& message : messages) {
        socket_.sendBinaryMessage(message);
    }
    awaitThat("the answers", [&] { return answers_.size() == messages.size() || !open(); });
    return std::exchange(answers_, {});
}

std::string PhoneSocket::verdictOn(const QByteArray& message) {
    return sendAll({message}).value(0).value("verdict").toString("closed").toStdString();
}

HttpsConnection::HttpsConnection(const QString& pageUrl) {
    socket_.setProxy(QNetworkProxy::NoProxy);
    socket_.setSslConfiguration(trustingAnybody());
    socket_.connectToHostEncrypted(QUrl(pageUrl).host(), QUrl(pageUrl).port());
    awaitThat("TLS", [this] {
        return socket_.isEncrypted() || socket_.state() == QAbstractSocket::UnconnectedState;
    });
}

std::string HttpsConnection::ask(const QString& method, const QString& path, const QByteArray& body) {
    socket_.write(QStringLiteral("%1 %2 HTTP/1.1\r\nHost: test\r\nContent-Length: %3\r\n\r\n")
                      .arg(method, path, QString::number(body.size()))
                      .toUtf8() +
                  body);
    const QRegularExpression head(
        "^.*?content-length: (\\d+).*?\r\n\r\n",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    QByteArray answer;
    awaitThat("the answer", [&] {
        answer += socket_.readAll();
        const QRegularExpressionMatch found = head.match(QString::fromLatin1(answer));
        return !open() ||
               (found.hasMatch() && answer.size() >= found.capturedEnd() + found.captured(1).toInt());
    });
    return answer.toStdString();
}

FilmingPhone::FilmingPhone(const QString& pageUrl, char name, const cv::Mat& picture)
    : jpeg_(jpegOf(picture)),
      thread_([this, pageUrl, name](const std::stop_token& closing) { film(pageUrl, name, closing); }) {}

void FilmingPhone::film(const QString& pageUrl, char name, const std::stop_token& closing) {
    const QEventLoop givesTheThreadItsEvents;
    std::optional<PhoneSocket> socket;
    for (; !closing.stop_requested(); std::this_thread::sleep_for(66ms)) {
        if (locked_) {
            socket.reset();
            continue;
        }
        if (!socket || !socket->open()) {
            socket.emplace(pageUrl);
            ++connections_;
        }
        std::unique_lock lock(mutex_);
        const QByteArray message = frameMessage(name, jpeg_);
        lock.unlock();
        const QJsonObject answer = socket->sendAll({message}).value(0);
        lock.lock();
        answer_ = answer;
    }
}

void FilmingPhone::see(const cv::Mat& picture) {
    const QByteArray jpeg = jpegOf(picture);
    const std::scoped_lock lock(mutex_);
    jpeg_ = jpeg;
}

QJsonObject FilmingPhone::lastAnswer() const {
    const std::scoped_lock lock(mutex_);
    return answer_;
}

QString FilmingPhone::shows(const QString& part) const {
    return lastAnswer().value("screen").toObject().value(part).toString();
}

}  // namespace bellwether
