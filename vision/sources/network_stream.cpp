#include "vision/sources/network_stream.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <thread>
#include <tuple>

#include "vision/sources/tls_relay.h"
#include "vision/sources/video_decoder.h"

namespace bellwether {
namespace {

constexpr std::string_view afterProtocol = "://";

/// FFmpeg knows protocols in lower case alone.
std::string withKnownProtocol(const std::string& address) {
    std::string protocol = address.substr(0, address.find(afterProtocol));
    std::ranges::transform(protocol, protocol.begin(),
                           [](unsigned char letter) { return std::tolower(letter); });
    if (protocol != "http" && protocol != "https" && protocol != "rtsp" && protocol != "rtsps") {
        throw SourceError(SourceFault::unknownProtocol, withoutSecrets(address));
    }
    return protocol + address.substr(protocol.size());
}

/// Only what is surely a host and a port. Whatever follows them, or stands where a port should, may be a
/// mistyped password.
std::string_view hostAndPortIn(std::string_view text) {
    const std::size_t hostEnd = text.starts_with('[') && text.find(']') != std::string_view::npos
                                    ? text.find(']') + 1
                                    : std::min(text.find_first_of(":&;=, "), text.size());
    const std::string_view port = text.substr(hostEnd);
    const bool isPort = port.starts_with(':') && port.size() <= 6 &&
                        port.find_first_not_of("0123456789", 1) == std::string_view::npos;
    return isPort ? text : text.substr(0, hostEnd);
}

/// An address in the parts that FFmpeg finds in it.
struct Location {
    explicit Location(const std::string& address) : whole(withKnownProtocol(address)) {
        std::array<std::string, 4> parts;
        parts.fill(std::string(whole.size() + 1, '\0'));
        const int room = static_cast<int>(whole.size()) + 1;
        av_url_split(parts[0].data(), room, parts[1].data(), room, parts[2].data(), room, &port,
                     parts[3].data(), room, whole.c_str());
        for (std::string& part : parts) {
            part.resize(part.find('\0'));
        }
        std::tie(protocol, user, host, path) = std::tuple_cat(parts);
    }

    [[nodiscard]] bool encrypted() const { return protocol.ends_with('s'); }

    [[nodiscard]] TlsPeer peer(const std::string& trusted) const {
        const int usualPort = protocol == "https" ? 443 : 322;
        return {host, port < 0 ? usualPort : port, trusted, withoutSecrets(whole)};
    }

    [[nodiscard]] std::string through(const TlsRelay& relay) const {
        return protocol.substr(0, protocol.size() - 1).append(afterProtocol) +
               (user.empty() ? "" : user + '@') + "127.0.0.1:" + std::to_string(relay.port()) + path;
    }

    [[nodiscard]] libav::InputOptions options() const {
        // FFmpeg takes the environment's proxy unless it is given one, and none that is no http address.
        // Without `tls` among its protocols, no redirection or playlist leads to a certificate that is not
        // checked.
        libav::InputOptions all{{"http_proxy", "none"}, {"protocol_whitelist", "http,rtp,tcp,udp"}};
        if (protocol == "rtsp") {
            all["rtsp_flags"] = "prefer_tcp";  // A lost UDP packet smears the picture.
        } else if (protocol == "rtsps") {
            all["rtsp_transport"] = "tcp";
        } else if (protocol == "https") {
            const std::string name = host.find(':') == std::string::npos ? host : '[' + host + ']';
            all["headers"] = "Host: " + name + (port < 0 ? "" : ':' + std::to_string(port)) + "\r\n";
        }
        return all;
    }

    std::string whole;
    std::string protocol;
    std::string user;  ///< With the password.
    std::string host;
    int port = -1;
    std::string path;
};

class NetworkStream final : public FrameSource {
public:
    NetworkStream(const Location& location, const StopFlag& stop, std::chrono::milliseconds patience,
                  const std::string& trusted)
        : name_(withoutSecrets(location.whole)),
          stop_(stop),
          patience_(patience),
          relay_(location.encrypted() ? std::make_unique<TlsRelay>(location.peer(trusted)) : nullptr),
          receiver_([this, location](const std::stop_token& closing) { receive(location, closing); }) {}

    bool read(Frame& frame) override {
        // The receiver's own limits come first, and know the cause: connecting, and the first two pictures.
        return newest_.take(frame, stop_, 4 * patience_, name_);
    }

    [[nodiscard]] bool live() const override { return true; }

private:
    void receive(const Location& location, const std::stop_token& closing) {
        using Clock = std::chrono::steady_clock;
        Clock::time_point heard = Clock::now();
        const auto givesUp = [&] { return closing.stop_requested() || Clock::now() > heard + patience_; };
        SourceFault fault = SourceFault::unreachable;
        try {
            libav::VideoDecoder decoder(relay_ ? location.through(*relay_) : location.whole, name_, givesUp,
                                        location.options());
            heard = Clock::now();
            // The first picture does not show that this is a stream. Those that a decoder still holds when
            // the stream is given up are seconds old.
            cv::Mat picture;
            if (decoder.next(picture) && !givesUp()) {
                fault = SourceFault::stillPicture;
                for (heard = Clock::now(); decoder.next(picture) && !givesUp(); heard = Clock::now()) {
                    newest_.put(picture);
                    fault = SourceFault::stalled;
                }
            }
        } catch (const SourceError& error) {
            fault = error.fault() == SourceFault::tooManyPixels ? error.fault() : fault;
        } catch (const std::exception&) {
            fault = SourceFault::stalled;
        }
        if (const std::optional<SourceError> distrust = relay_ ? relay_->distrust() : std::nullopt) {
            newest_.fail(distrust->fault(), distrust->detail());
        } else {
            newest_.fail(fault == SourceFault::stillPicture && givesUp() ? SourceFault::stalled : fault);
        }
    }

    std::string name_;
    const StopFlag& stop_;
    std::chrono::milliseconds patience_;
    NewestFrame newest_;
    std::unique_ptr<TlsRelay> relay_;
    std::jthread receiver_;  // Last, so that it ends before the rest goes.
};

}  // namespace

bool isAddress(std::string_view source) {
    return source.find(afterProtocol) != std::string_view::npos;
}

std::string withoutSecrets(std::string_view address) {
    const std::size_t protocolEnd = address.find(afterProtocol);
    const bool hasProtocol = isAddress(address) && address.find_first_of(":/?#@") == protocolEnd;
    const std::size_t start = hasProtocol ? protocolEnd + afterProtocol.size() : 0;
    std::string shown(address.substr(0, start));
    const std::string_view rest = address.substr(start);
    const std::size_t end = std::min(rest.find_first_of("/?#"), rest.size());
    const std::size_t lastAt = rest.rfind('@');
    if (lastAt == std::string_view::npos) {
        return shown.append(hostAndPortIn(rest.substr(0, end)));
    }
    // With an `@` further on, nothing tells a host from a piece of a password that holds a slash.
    return shown.append(lastAt < end ? hostAndPortIn(rest.substr(lastAt + 1, end - lastAt - 1)) : "...");
}

std::unique_ptr<FrameSource> openStream(const std::string& address, const StopFlag& stop,
                                        std::chrono::milliseconds patience, const std::string& trusted) {
    return std::make_unique<NetworkStream>(Location(address), stop, patience, trusted);
}

SourceOpener streamOpener(const std::string& address, const std::string& trusted) {
    // A connection that has stalled is given up sooner than a single try would be, as a new one may work.
    return [=](const StopFlag& stop) { return openStream(address, stop, std::chrono::seconds(5), trusted); };
}

std::string untrustedCertificateAt(const std::string& address, const std::string& trusted,
                                   const StopFlag& stop) {
    const auto deadline = std::chrono::steady_clock::now() + livePatience;
    try {
        if (const Location location(address); location.encrypted()) {
            const TlsConnection trial(location.peer(trusted),
                                      [&] { return stop || std::chrono::steady_clock::now() > deadline; });
        }
    } catch (const SourceError& error) {
        return error.detail();  // Any other fault shows when the stream is opened.
    }
    return {};
}

}  // namespace bellwether
