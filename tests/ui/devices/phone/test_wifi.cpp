#include "tests/ui/devices/phone/test_wifi.h"

#include <QEventLoop>
#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>
#include <QUrl>
#include <future>

namespace bellwether {

class TestWifi::Relay final : public QObject {
public:
    Relay(const TestWifi& wifi, QTcpSocket* phone, int serverPort)
        : QObject(phone), wifi_(wifi), phone_(phone) {
        computer_.setProxy(QNetworkProxy::NoProxy);
        computer_.connectToHost(QHostAddress::LocalHost, serverPort);
        onAir_.setSingleShot(true);
        onAir_.setTimerType(Qt::PreciseTimer);
        connect(&onAir_, &QTimer::timeout, this, [this] {
            pass(std::exchange(underWay_, {}), computer_);
            sendUp();
        });
        connect(phone, &QTcpSocket::readyRead, this, [this] { sendUp(); });
        connect(phone, &QTcpSocket::disconnected, phone, &QObject::deleteLater);
        connect(&computer_, &QTcpSocket::readyRead, this, [this] { pass(computer_.readAll(), *phone_); });
        connect(&computer_, &QTcpSocket::disconnected, this, [this] {
            if (!cut_) {
                phone_->disconnectFromHost();
            }
        });
    }
    ~Relay() override { computer_.disconnect(this); }

private:
    void sendUp() {
        if (!onAir_.isActive() && phone_->bytesAvailable() > 0) {
            underWay_ = phone_->readAll();
            const double rate = wifi_.bitsPerSecond_;
            onAir_.start(rate > 0 ? qRound(8000. * static_cast<double>(underWay_.size()) / rate) : 0);
        }
    }

    void pass(const QByteArray& bytes, QTcpSocket& to) {
        cut_ = cut_ || wifi_.dead_;
        if (!cut_) {
            to.setSocketOption(QAbstractSocket::LowDelayOption, 1);
            to.write(bytes);
        }
    }

    const TestWifi& wifi_;
    QTcpSocket* phone_;
    QTcpSocket computer_;
    QTimer onAir_;
    QByteArray underWay_;
    bool cut_ = false;
};

TestWifi::TestWifi(const QString& pageUrl) {
    QUrl url(pageUrl);
    std::promise<int> listening;
    std::future<int> port = listening.get_future();
    thread_ = std::jthread([this, serverPort = url.port(),
                            listening = std::move(listening)](const std::stop_token& closing) mutable {
        QEventLoop loop;
        QTcpServer server;
        server.setProxy(QNetworkProxy::NoProxy);
        QObject::connect(&server, &QTcpServer::newConnection,
                         [&] { new Relay(*this, server.nextPendingConnection(), serverPort); });
        server.listen(QHostAddress::LocalHost);
        listening.set_value(server.serverPort());
        const std::stop_callback quit(
            closing, [&loop] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); });
        loop.exec();
    });
    url.setPort(port.get());
    url_ = url.toString();
}

}  // namespace bellwether
