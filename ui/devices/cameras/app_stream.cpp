#include "ui/devices/cameras/app_stream.h"

#include <QRegularExpression>
#include <chrono>
#include <set>

#include "ui/base/text.h"
#include "ui/devices/cameras/camera_trust.h"
#include "vision/sources/network_stream.h"

namespace bellwether {
namespace {

/// A stream whose first picture has been read already.
class ProvenStream final : public FrameSource {
public:
    ProvenStream(std::unique_ptr<FrameSource> stream, Frame first)
        : stream_(std::move(stream)), first_(std::move(first)) {}

    bool read(Frame& frame) override {
        if (first_.picture.empty()) {
            return stream_->read(frame);
        }
        frame = std::exchange(first_, {});
        return true;
    }
    [[nodiscard]] bool live() const override { return true; }

private:
    std::unique_ptr<FrameSource> stream_;
    Frame first_;
};

std::unique_ptr<FrameSource> openAsTrusted(const std::string& address, const StopFlag& stop) {
    return streamOpener(address, trustedCertificateOf(address))(stop);
}

std::unique_ptr<FrameSource> openFirstThatPlays(std::vector<std::string>& addresses, const StopFlag& stop) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::seconds aWrongPathIsRefusedIn{4};
    std::set<std::string> silentHosts;
    for (const std::string& address : addresses) {
        if (silentHosts.contains(withoutSecrets(address))) {
            continue;
        }
        const Clock::time_point began = Clock::now();
        try {
            std::unique_ptr<FrameSource> stream = openAsTrusted(address, stop);
            Frame frame;
            if (stream->read(frame)) {
                addresses = {std::string(address)};
            }
            return std::make_unique<ProvenStream>(std::move(stream), std::move(frame));
        } catch (const SourceError& error) {
            if (error.fault() == SourceFault::untrusted) {
                throw;
            }
            if (Clock::now() - began > aWrongPathIsRefusedIn) {
                silentHosts.insert(withoutSecrets(address));
            }
        }
    }
    throw SourceError(SourceFault::unreachable, withoutSecrets(addresses.front()));
}

}  // namespace

bool isBareAddress(const std::string& name) {
    static const QRegularExpression bare(
        R"(^([^/@]*@)?(localhost|[\w-]+(\.[\w-]+)+|\[[0-9a-fA-F:]+\]):\d{2,5}/?$)");
    return bare.match(qt(name)).hasMatch();
}

std::vector<std::string> addressesToTry(const std::string& name) {
    static const QRegularExpression pathless(R"(^(?:(https?|rtsps?)://)?([^/?#]+)/?$)",
                                             QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch parts = pathless.match(qt(name));
    if (!parts.hasMatch() || (parts.captured(1).isEmpty() && !isBareAddress(name))) {
        return {name};
    }
    const std::string protocol = parts.captured(1).toLower().toStdString();
    std::vector<std::string> addresses;
    const auto add = [&](const std::string& usual, std::initializer_list<const char*> paths) {
        if (protocol.empty() || protocol.starts_with(usual)) {
            const std::string host =
                (protocol.empty() ? usual : protocol) + "://" + parts.captured(2).toStdString();
            for (const char* path : paths) {
                addresses.push_back(host + path);
            }
        }
    };
    add("http", {"", "/video", "/videofeed", "/mjpegfeed", "/live", "/stream.mjpg", "/?action=stream"});
    add("rtsp", {"", "/live", "/h264_ulaw.sdp"});
    return addresses;
}

SourceOpener appStreamOpener(const std::string& name) {
    return
        [addresses = std::make_shared<std::vector<std::string>>(addressesToTry(name))](const StopFlag& stop) {
            return addresses->size() == 1 ? openAsTrusted(addresses->front(), stop)
                                          : openFirstThatPlays(*addresses, stop);
        };
}

}  // namespace bellwether
