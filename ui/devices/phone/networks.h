// Where on this computer a phone can reach it.
#pragma once

#include <QString>
#include <cstdint>
#include <optional>
#include <vector>

namespace bellwether::phone {

struct Network {
    /// From the likeliest way to a phone to the least likely.
    enum class Kind { wifi, cable, other };

    Kind kind{};
    QString device;
    QString address;

    bool operator==(const Network&) const = default;
};

/// Those that are connected and have an IPv4 address, the likeliest first.
[[nodiscard]] std::vector<Network> localNetworks();
/// The same order for any list. Bridges of virtual machines and tunnels pass for cables, and go last.
[[nodiscard]] std::vector<Network> likeliestFirst(std::vector<Network> networks);
/// Such as "Wi-Fi (wlan0, 192.168.0.12)".
[[nodiscard]] QString describe(const Network& network);

struct Endpoint {
    QString address;                      ///< Empty for the likeliest network.
    std::optional<std::uint16_t> port{};  ///< Unset for the first free one of the usual; 0 for any.
};

/// ADDRESS:PORT, or either alone, or nothing. Throws `WrongUsage`.
[[nodiscard]] Endpoint parseEndpoint(const QString& text);

}  // namespace bellwether::phone
