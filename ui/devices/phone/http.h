// Qt's HTTP server behind one function, as its interface changed in Qt 6.8.
#pragma once

#include <QByteArray>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

class QObject;
class QTcpServer;

namespace bellwether::phone {

struct HttpRequest {
    enum class Method { get, post, other };

    Method method{};
    QByteArray path;
    QByteArray body;
};

struct HttpAnswer {
    enum class Status { ok = 200, seeOther = 303, notFound = 404 };

    Status status = Status::notFound;
    QByteArray type = "text/plain";
    QByteArray body{};
    std::vector<std::pair<QByteArray, QByteArray>> headers{};
};

using HttpHandler = std::function<HttpAnswer(const HttpRequest&)>;

/// Answers the pending connections of a server that is listening, for as long as the result lives.
[[nodiscard]] std::unique_ptr<QObject> serveHttp(std::unique_ptr<QTcpServer> connections,
                                                 HttpHandler handler);

}  // namespace bellwether::phone
