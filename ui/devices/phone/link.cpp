#include "ui/devices/phone/link.h"

#include <QEventLoop>
#include <QHostAddress>
#include <QRandomGenerator>
#include <QUrl>
#include <future>

#include <QJsonDocument>
#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/devices/phone/page.h"
#include "ui/devices/phone/qr_code.h"
#include "ui/devices/phone/server.h"

namespace bellwether::phone {
namespace {

QByteArray replyWith(Verdict verdict, QJsonObject reply = {}) {
    constexpr std::array names{"taken", "broken", "too-large", "too-fast", "waiting", "turned-away"};
    static_assert(names.size() == static_cast<std::size_t>(Verdict::turnedAway) + 1);
    reply["verdict"] = names.at(static_cast<std::size_t>(verdict));
    return QJsonDocument(reply).toJson(QJsonDocument::Compact);
}

/// Its dark modules as an SVG path.
QJsonObject codeJson(const QString& url) {
    const QImage code = qrCode(url);
    QString path;
    for (int y = 0; y < code.height(); ++y) {
        for (int x = 0; x < code.width(); ++x) {
            path +=
                qGray(code.pixel(x, y)) < 128 ? QStringLiteral("M%1 %2h1v1h-1z").arg(x).arg(y) : QString();
        }
    }
    return {{"size", code.width()}, {"path", path}};
}

QString addressForPhone(const QString& listenedAt) {
    const QHostAddress given(listenedAt);
    if (!given.isNull() && given != QHostAddress::AnyIPv4 && given != QHostAddress::AnyIPv6) {
        return given.toString();
    }
    const std::vector<Network> networks = localNetworks();
    if (networks.empty()) {
        throw Failure(
            Text::tr("This computer is in no network. Connect it to the phone's Wi-Fi or hotspot."));
    }
    return networks.front().address;
}

}  // namespace

Link::Link(const LinkOptions& options)
    : takesPictures_(options.takesPictures), address_(addressForPhone(options.endpoint.address)) {
    LinkOptions settled = options;
    settled.endpoint.address = options.endpoint.address.isEmpty() ? address_ : options.endpoint.address;
    const QByteArray secret = makeSecret();
    std::promise<std::uint16_t> listening;
    std::future<std::uint16_t> port = listening.get_future();
    thread_ = std::jthread([this, settled, secret,
                            listening = std::move(listening)](const std::stop_token& closing) mutable {
        QEventLoop loop;
        std::optional<Server> server;
        try {
            server.emplace(settled, secret, [this](const QByteArray& message) { return receive(message); });
        } catch (const std::exception&) {
            listening.set_exception(std::current_exception());
            return;
        }
        listening.set_value(server->port());
        const std::stop_callback quit(
            closing, [&loop] { QMetaObject::invokeMethod(&loop, "quit", Qt::QueuedConnection); });
        loop.exec();
    });
    QUrl url("https:///" + secret + "/");
    url.setHost(address_);
    url.setPort(port.get());
    const std::scoped_lock lock(mutex_);
    url_ = url.toString();
}

void Link::showView(QJsonObject view) {
    const std::scoped_lock lock(mutex_);
    view_ = std::move(view);
}

void Link::showTable(QJsonObject table) {
    const std::scoped_lock lock(mutex_);
    table_ = std::move(table);
}

QJsonObject Link::screenFor(const PhoneId& phone) {
    const std::scoped_lock lock(mutex_);
    QJsonObject screen = table_;
    for (auto part = view_.constBegin(); part != view_.constEnd(); ++part) {
        screen[part.key()] = part.value();
    }
    screen["announcements"] = audience_.announcementsFor(phone);
    screen["hasScreen"] = audience_.hasScreen();
    return screen;
}

/// Only a paired device is told of the game.
QByteArray Link::receive(const QByteArray& message) {
    const std::string_view bytes(message.constData(), static_cast<std::size_t>(message.size()));
    if (const std::optional<NoteMessage> note = parseNote(bytes)) {
        const bool fromCamera = reception_.isCamera(note->phone);
        if (!audience_.receive(*note, fromCamera)) {
            return replyWith(Verdict::turnedAway);
        }
        QJsonObject reply{{"screen", screenFor(note->phone)}};
        if (fromCamera && note->wish == "code") {
            const std::scoped_lock lock(mutex_);
            reply["code"] = codeJson(screenUrl());
        }
        return replyWith(Verdict::taken, reply);
    }
    const Receipt receipt = takesPictures_ ? reception_.receive(bytes) : Receipt{Verdict::turnedAway};
    if (receipt.verdict == Verdict::taken) {
        return replyWith(receipt.verdict, {{"screen", screenFor(receipt.phone)}});
    }
    return replyWith(receipt.verdict, receipt.verdict == Verdict::waiting
                                          ? QJsonObject{{"number", receipt.callNumber}}
                                          : QJsonObject());
}

}  // namespace bellwether::phone
