#include "ui/devices/phone/server.h"

#include <QSslSocket>
#include <QWebSocket>
#include <QWebSocketServer>
#include <limits>

#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/devices/phone/certificate.h"
#include "ui/devices/phone/gate.h"
#include "ui/devices/phone/page.h"

namespace bellwether::phone {
namespace {

void requireEncryption() {
    if (!QSslSocket::supportsSsl()) {
        throw Failure(Text::tr("Qt finds no encryption for the phone's link. Install OpenSSL 3."));
    }
}

/// A browser remembers its permissions by port, so the same few are tried each time.
void listen(QTcpServer& server, const LinkOptions& options) {
    constexpr int usualPort = 8443;
    constexpr int portsToTry = 32;
    const Endpoint& where = options.endpoint;
    const int first = where.port.value_or(usualPort);
    const int last = where.port && !options.anyPortAfter
                         ? first
                         : std::min<int>(first + portsToTry - 1, std::numeric_limits<quint16>::max());
    for (int port = first; !server.listen(QHostAddress(where.address), port); ++port) {
        if (server.serverError() == QAbstractSocket::SocketAddressNotAvailableError) {
            throw Failure(Text::tr("%1 is not an address of this computer. Choose another network, or "
                                   "another address with --listen.")
                              .arg(where.address));
        }
        if (server.serverError() != QAbstractSocket::AddressInUseError || port == last) {
            throw Failure(Text::tr("Port %1 at %2 is in use or not allowed. Choose another with --listen.")
                              .arg(QString::number(first), where.address));
        }
    }
}

}  // namespace

QString checkServer() {
    requireEncryption();
    static_cast<void>(makeCertificate());
    return QSslSocket::sslLibraryVersionString();
}

Server::Server(const LinkOptions& options, QByteArray secret, Receiver receiver)
    : secret_(std::move(secret)),
      receiver_(std::move(receiver)),
      // It never listens itself, and the connections that it is given are encrypted already.
      webSockets_(std::make_unique<QWebSocketServer>(QString(), QWebSocketServer::NonSecureMode)) {
    requireEncryption();
    QObject::connect(webSockets_.get(), &QWebSocketServer::newConnection, [this] { acceptWebSockets(); });
    auto gate = std::make_unique<Gate>(keptCertificate(usualCertificateFile()), secret_, options.limits,
                                       [this](QTcpSocket* socket) { webSockets_->handleConnection(socket); });
    listen(*gate, options);
    port_ = gate->serverPort();
    http_ = serveHttp(std::move(gate), [this](const HttpRequest& request) { return answer(request); });
}

Server::~Server() = default;

HttpAnswer Server::answer(const HttpRequest& request) const {
    // The gate has seen only the first request of a connection.
    if (!showsSecret(request.path, secret_)) {
        return {};
    }
    const QByteArray rest = request.path.mid(1 + secret_.size());
    if (request.method == HttpRequest::Method::post && rest == "/frame") {
        return {HttpAnswer::Status::ok, "application/json", receiver_(request.body)};
    }
    if (request.method != HttpRequest::Method::get) {
        return {};
    }
    if (rest.isEmpty()) {
        return {.status = HttpAnswer::Status::seeOther, .headers = {{"Location", request.path + '/'}}};
    }
    return pageFile(rest.mid(1));
}

void Server::acceptWebSockets() {
    while (QWebSocket* socket = webSockets_->nextPendingConnection()) {
        socket->setParent(webSockets_.get());
        socket->setMaxAllowedIncomingFrameSize(mostMessageBytes);
        socket->setMaxAllowedIncomingMessageSize(mostMessageBytes);
        QObject::connect(socket, &QWebSocket::binaryMessageReceived, socket,
                         [this, socket](const QByteArray& message) {
                             socket->sendTextMessage(QString::fromUtf8(receiver_(message)));
                         });
        QObject::connect(socket, &QWebSocket::textMessageReceived, socket,
                         [socket] { socket->close(QWebSocketProtocol::CloseCodeDatatypeNotSupported); });
        QObject::connect(socket, &QWebSocket::disconnected, socket, &QObject::deleteLater);
    }
}

}  // namespace bellwether::phone
