#pragma once

#include <QByteArray>
#include <functional>
#include <memory>

#include "ui/devices/phone/http.h"
#include "ui/devices/phone/link.h"

class QWebSocketServer;

namespace bellwether::phone {

/// Tries all that a server needs, but neither listens nor makes a file. Returns the name of the library that
/// encrypts. Throws `Failure`.
[[nodiscard]] QString checkServer();

/// Serves the page under /SECRET/, and takes frames over a WebSocket. It takes them by POST too, as Safari
/// opens no WebSocket to a server whose certificate the user has only waved through. Use it from one thread.
class Server {
public:
    /// Gets a phone's message, and returns the answer.
    using Receiver = std::function<QByteArray(const QByteArray&)>;

    /// Throws `Failure`.
    Server(const LinkOptions& options, QByteArray secret, Receiver receiver);
    ~Server();

    [[nodiscard]] std::uint16_t port() const { return port_; }

private:
    [[nodiscard]] HttpAnswer answer(const HttpRequest& request) const;
    void acceptWebSockets();

    QByteArray secret_;
    Receiver receiver_;
    std::uint16_t port_ = 0;
    std::unique_ptr<QWebSocketServer> webSockets_;
    std::unique_ptr<QObject> http_;
};

}  // namespace bellwether::phone
