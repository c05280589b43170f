#include "ui/devices/phone/networks.h"

#include <QNetworkInterface>
#include <QRegularExpression>
#include <algorithm>
#include <limits>

#include "ui/base/failure.h"
#include "ui/base/text.h"

namespace bellwether::phone {
namespace {

Network::Kind kindOf(const QNetworkInterface& device) {
    switch (device.type()) {
        case QNetworkInterface::Wifi:
            return Network::Kind::wifi;
        case QNetworkInterface::Ethernet:
            return Network::Kind::cable;
        default:
            return Network::Kind::other;
    }
}

bool isPrivate(const QString& address) {
    return std::ranges::any_of(
        std::array{"10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"},
        [&](const char* net) { return QHostAddress(address).isInSubnet(QHostAddress::parseSubnet(net)); });
}

}  // namespace

std::vector<Network> localNetworks() {
    std::vector<Network> networks;
    for (const QNetworkInterface& device : QNetworkInterface::allInterfaces()) {
        const bool connected =
            device.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning);
        for (const QNetworkAddressEntry& entry : device.addressEntries()) {
            if (connected && entry.ip().protocol() == QHostAddress::IPv4Protocol &&
                !entry.ip().isLoopback()) {
                networks.push_back({kindOf(device), device.humanReadableName(), entry.ip().toString()});
            }
        }
    }
    return likeliestFirst(std::move(networks));
}

std::vector<Network> likeliestFirst(std::vector<Network> networks) {
    static const QRegularExpression madeUp("^(docker|br-|veth|virbr|vbox|vmnet|lx[cd]|podman|tap|tun|wg|zt)");
    for (Network& network : networks) {
        network.kind = madeUp.match(network.device).hasMatch() ? Network::Kind::other : network.kind;
    }
    std::ranges::stable_sort(networks, {}, [](const Network& network) {
        return std::tuple(network.kind == Network::Kind::other, !isPrivate(network.address), network.kind);
    });
    return networks;
}

QString describe(const Network& network) {
    const QString kind = network.kind == Network::Kind::wifi    ? Text::tr("Wi-Fi")
                         : network.kind == Network::Kind::cable ? Text::tr("Cable")
                                                                : Text::tr("Other network");
    return QStringLiteral("%1 (%2, %3)").arg(kind, network.device, network.address);
}

Endpoint parseEndpoint(const QString& text) {
    static const QRegularExpression form(
        R"(^(?|(\d+(?:\.\d+){3}|localhost)|\[([0-9a-f:]+)\]|())(?:(?::|^)(\d{1,5}))?$)");
    const QRegularExpressionMatch match = form.match(text.trimmed().toLower());
    Endpoint endpoint{match.captured(1).replace("localhost", "127.0.0.1")};
    const int port = match.captured(2).toInt();
    if (!match.hasMatch() || port > std::numeric_limits<std::uint16_t>::max() ||
        (!endpoint.address.isEmpty() && QHostAddress(endpoint.address).isNull())) {
        throw WrongUsage(
            Text::tr("--listen needs an address of this computer and a port, such as "
                     "192.168.0.12:8443."));
    }
    if (!match.captured(2).isEmpty()) {
        endpoint.port = static_cast<std::uint16_t>(port);
    }
    return endpoint;
}

}  // namespace bellwether::phone
