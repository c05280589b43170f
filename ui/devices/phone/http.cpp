#include "ui/devices/phone/http.h"

#include <QHttpServer>
#include <QTcpServer>

namespace bellwether::phone {
namespace {

HttpRequest plain(const QHttpServerRequest& request) {
    const auto method = request.method() == QHttpServerRequest::Method::Get    ? HttpRequest::Method::get
                        : request.method() == QHttpServerRequest::Method::Post ? HttpRequest::Method::post
                                                                               : HttpRequest::Method::other;
    return {method, request.url().path().toUtf8(), request.body()};
}

void send(const HttpAnswer& answer, QHttpServerResponder& responder) {
    const auto status = static_cast<QHttpServerResponder::StatusCode>(answer.status);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QHttpServerResponse response(answer.type, answer.body, status);
    QHttpHeaders headers = response.headers();
    for (const auto& [name, value] : answer.headers) {
        headers.append(name, value);
    }
    response.setHeaders(std::move(headers));
    responder.sendResponse(response);
#else
    responder.writeStatusLine(status);
    responder.writeHeader("Content-Type", answer.type);
    responder.writeHeader("Content-Length", QByteArray::number(answer.body.size()));
    for (const auto& [name, value] : answer.headers) {
        responder.writeHeader(name, value);
    }
    responder.writeBody(answer.body);
#endif
}

}  // namespace

std::unique_ptr<QObject> serveHttp(std::unique_ptr<QTcpServer> connections, HttpHandler handler) {
    auto server = std::make_unique<QHttpServer>();
    // With no routes, every request is a missing one.
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    server->setMissingHandler(server.get(), [handler = std::move(handler)](const QHttpServerRequest& request,
                                                                           QHttpServerResponder& responder) {
        send(handler(plain(request)), responder);
    });
#else
    server->setMissingHandler(
        [handler = std::move(handler)](const QHttpServerRequest& request, QHttpServerResponder&& responder) {
            send(handler(plain(request)), responder);
        });
#endif
    server->bind(connections.release());
    return server;
}

}  // namespace bellwether::phone
