#include "ui/devices/phone/gate.h"

#include <openssl/crypto.h>

#include <QDeadlineTimer>
#include <QNetworkProxy>
#include <QPointer>
#include <QSslKey>
#include <QSslSocket>
#include <algorithm>

#include "ui/devices/phone/message.h"

namespace bellwether::phone {
namespace {

constexpr qint64 longestRequestLine = 1024;
constexpr qint64 longestRequest = mostMessageBytes + 16'000;
/// Answers pile up for a peer that does not read them.
constexpr qint64 mostUnsentBytes = 1'000'000;

}  // namespace

enum class Standing { stranger, http, webSocket, refused };

struct Gate::Visitor {
    QPointer<QSslSocket> socket;
    QDeadlineTimer patience;
    Standing standing = Standing::stranger;
    qint64 unansweredBytes = 0;
    QObject connections{};  ///< Its signals end with it.

    [[nodiscard]] bool open() const { return socket && socket->state() != QAbstractSocket::UnconnectedState; }
    [[nodiscard]] bool admitted() const {
        return open() && (standing == Standing::http || standing == Standing::webSocket);
    }
    [[nodiscard]] bool outside() const { return open() && !admitted(); }

    void refuse(const QByteArray& status) {
        standing = Standing::refused;
        patience = QDeadlineTimer(std::chrono::milliseconds(300));
        socket->write("HTTP/1.1 " + status + "\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    }
};

Gate::Gate(const QByteArray& certificatePem, QByteArray secret, const ConnectionLimits& limits,
           std::function<void(QTcpSocket*)> toWebSockets)
    : secret_(std::move(secret)), limits_(limits), toWebSockets_(std::move(toWebSockets)) {
    setProxy(QNetworkProxy::NoProxy);
    tls_.setLocalCertificate(QSslCertificate(certificatePem));
    tls_.setPrivateKey(QSslKey(certificatePem, QSsl::Ec));
    tls_.setProtocol(QSsl::TlsV1_2OrLater);
    tls_.setPeerVerifyMode(QSslSocket::VerifyNone);  // Or else the phone is asked for a certificate.
    connect(&sweeping_, &QTimer::timeout, this, [this] { sweep(); });
    sweeping_.start(std::chrono::milliseconds(250));
}

Gate::~Gate() = default;

void Gate::incomingConnection(qintptr descriptor) {
    makeRoomForStranger();
    auto* socket = new QSslSocket(this);
    socket->setSslConfiguration(tls_);
    if (!socket->setSocketDescriptor(descriptor)) {
        delete socket;
        return;
    }
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    Visitor& visitor = visitors_.emplace_back();
    visitor.socket = socket;
    visitor.patience = QDeadlineTimer(limits_.strangerTime);
    connect(socket, &QSslSocket::readyRead, &visitor.connections, [this, &visitor] { hear(visitor); });
    connect(socket, &QSslSocket::bytesWritten, &visitor.connections,
            [&visitor] { visitor.unansweredBytes = 0; });
    socket->startServerEncryption();
}

void Gate::hear(Visitor& visitor) {
    if (visitor.standing == Standing::stranger) {
        examine(visitor);
    } else if (visitor.standing != Standing::refused) {
        visitor.patience = QDeadlineTimer(limits_.idleTime);
        visitor.unansweredBytes += visitor.standing == Standing::http ? visitor.socket->bytesAvailable() : 0;
        if (visitor.unansweredBytes > longestRequest) {
            visitor.socket->abort();
        }
    }
    // Closing on unread bytes would reset the connection, and the refusal might be lost.
    if (visitor.standing == Standing::refused) {
        visitor.socket->skip(visitor.socket->bytesAvailable());
    }
}

void Gate::examine(Visitor& visitor) {
    const QByteArray beginning = visitor.socket->peek(longestRequestLine);
    if (!beginning.contains('\n') && beginning.size() < longestRequestLine) {
        return;
    }
    const QByteArray path = beginning.split(' ').value(1);
    if (!showsSecret(path, secret_)) {
        visitor.refuse("404 Not Found");
        return;
    }
    if (std::cmp_greater_equal(std::ranges::count_if(visitors_, &Visitor::admitted), limits_.mostAdmitted)) {
        visitor.refuse("503 Service Unavailable");
        return;
    }
    visitor.patience = QDeadlineTimer(limits_.idleTime);
    visitor.standing = path.mid(1 + secret_.size()) == "/socket" ? Standing::webSocket : Standing::http;
    visitor.standing == Standing::http ? addPendingConnection(visitor.socket) : toWebSockets_(visitor.socket);
    // The server that takes over has missed the signal for what is there already.
    QMetaObject::invokeMethod(visitor.socket, &QSslSocket::readyRead, Qt::QueuedConnection);
}

/// The oldest from the busiest address gives way, so that one machine cannot keep the phone out.
void Gate::makeRoomForStranger() {
    std::vector<QSslSocket*> strangers;
    for (const Visitor& visitor : visitors_) {
        if (visitor.outside()) {
            strangers.push_back(visitor.socket);
        }
    }
    if (!strangers.empty() && strangers.size() >= limits_.mostStrangers) {
        std::ranges::max(strangers, {}, [&](const QSslSocket* one) {
            return std::ranges::count(strangers, one->peerAddress(), &QSslSocket::peerAddress);
        })->abort();
    }
}

void Gate::sweep() {
    visitors_.remove_if([](Visitor& visitor) {
        QSslSocket* socket = visitor.socket;
        if (visitor.open() && !visitor.patience.hasExpired() &&
            socket->bytesToWrite() + socket->encryptedBytesToWrite() < mostUnsentBytes) {
            return false;
        }
        if (socket != nullptr) {
            socket->abort();
            // The servers delete those that they were given.
            if (visitor.standing == Standing::stranger || visitor.standing == Standing::refused) {
                socket->deleteLater();
            }
        }
        return true;
    });
}

bool showsSecret(QByteArrayView path, const QByteArray& secret) {
    const qsizetype end = 1 + secret.size();
    return path.size() >= end && path.front() == '/' && (path.size() == end || path[end] == '/') &&
           CRYPTO_memcmp(path.data() + 1, secret.constData(), secret.size()) == 0;
}

}  // namespace bellwether::phone
