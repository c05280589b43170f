#pragma once

#include <QByteArray>
#include <QSslConfiguration>
#include <QTcpServer>
#include <QTimer>
#include <functional>
#include <list>

#include "ui/devices/phone/connection_limits.h"

namespace bellwether::phone {

/// Stands before Qt's HTTP and WebSocket servers, which would read any amount from anybody for any time. It
/// lets a TLS connection through only if its first request's path begins with the secret, and closes those
/// that are idle, surplus or too wordy. Connections for HTTP become its pending ones.
class Gate final : public QTcpServer {
public:
    /// `toWebSockets` gets the connections that ask for /SECRET/socket.
    Gate(const QByteArray& certificatePem, QByteArray secret, const ConnectionLimits& limits,
         std::function<void(QTcpSocket*)> toWebSockets);
    ~Gate() override;

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    struct Visitor;

    void hear(Visitor& visitor);
    void examine(Visitor& visitor);
    void makeRoomForStranger();
    void sweep();

    QSslConfiguration tls_;
    QByteArray secret_;
    ConnectionLimits limits_;
    std::function<void(QTcpSocket*)> toWebSockets_;
    std::list<Visitor> visitors_;  ///< The oldest first.
    QTimer sweeping_;
};

/// Whether the path is /SECRET or lies under it. The time that it takes tells nothing about the secret.
[[nodiscard]] bool showsSecret(QByteArrayView path, const QByteArray& secret);

}  // namespace bellwether::phone
