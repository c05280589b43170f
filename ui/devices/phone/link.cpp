#include "ui/devices/phone/link.h"

#include <QEventLoop>
#include <QHostAddress>
#include <QRandomGenerator>
#include <QUrl>
#include <future>

#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/devices/phone/page.h"
#include "ui/devices/phone/server.h"

namespace bellwether::phone {
namespace {

/// 128 bits from the system's source of randomness.
QByteArray makeSecret() {
    std::array<quint32, 4> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return QByteArray(reinterpret_cast<const char*>(words.data()), sizeof words).toHex();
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

Link::Link(const LinkOptions& options) : address_(addressForPhone(options.endpoint.address)) {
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
    url_ = url.toString();
}

void Link::show(Screen screen) {
    const std::scoped_lock lock(mutex_);
    screen_ = std::move(screen);
}

QByteArray Link::receive(const QByteArray& message) {
    const Receipt receipt =
        reception_.receive({message.constData(), static_cast<std::size_t>(message.size())});
    const std::scoped_lock lock(mutex_);
    return replyTo(receipt, screen_);
}

}  // namespace bellwether::phone
