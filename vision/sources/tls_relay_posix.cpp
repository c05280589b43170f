#include <arpa/inet.h>
#include <openssl/bio.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <future>
#include <utility>
#include <vector>

#include "vision/sources/tls_relay.h"

namespace bellwether {
namespace {

constexpr int lookAgainMs = 50;

/// One direction of a connection.
class Flow {
public:
    Flow(BIO* from, BIO* to) : from_(from), to_(to) {}

    /// Passes on as much as it can without waiting. False once either end has closed.
    bool advance() {
        while (true) {
            if (waiting_.empty()) {
                const int count = BIO_read(from_, buffer_.data(), static_cast<int>(buffer_.size()));
                if (count <= 0) {
                    return BIO_should_retry(from_) != 0;
                }
                waiting_ = {buffer_.data(), static_cast<std::size_t>(count)};
            }
            const int count = BIO_write(to_, waiting_.data(), static_cast<int>(waiting_.size()));
            if (count <= 0) {
                return BIO_should_retry(to_) != 0;
            }
            waiting_.remove_prefix(count);
        }
    }

    [[nodiscard]] bool blocked() const { return !waiting_.empty(); }

private:
    BIO* from_;
    BIO* to_;
    std::array<char, 16384> buffer_{};
    std::string_view waiting_;
};

short eventsFor(const Flow& outOf, const Flow& into) {
    return static_cast<short>((outOf.blocked() ? 0 : POLLIN) | (into.blocked() ? POLLOUT : 0));
}

}  // namespace

TlsRelay::TlsRelay(TlsPeer peer)
    : peer_(std::move(peer)), listener_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0)) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t length = sizeof address;
    auto* general = reinterpret_cast<sockaddr*>(&address);
    if (bind(listener_, general, length) != 0 || listen(listener_, 4) != 0 ||
        getsockname(listener_, general, &length) != 0) {
        close(listener_);
        throw SourceError(SourceFault::unreachable, peer_.name);
    }
    port_ = ntohs(address.sin_port);
    thread_ = std::jthread([this](const std::stop_token& closing) { serve(closing); });
}

TlsRelay::~TlsRelay() {
    thread_ = {};
    close(listener_);
}

std::optional<SourceError> TlsRelay::distrust() const {
    const std::scoped_lock lock(mutex_);
    return distrust_;
}

void TlsRelay::serve(const std::stop_token& closing) {
    // FFmpeg connects anew when it is asked for the password, and may do so before it hangs up.
    constexpr std::size_t mostConnections = 8;
    std::vector<std::future<void>> connections;
    for (pollfd calling{listener_, POLLIN, 0}; !closing.stop_requested(); poll(&calling, 1, lookAgainMs)) {
        std::erase_if(connections, [](const std::future<void>& one) {
            return one.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        });
        const int local = accept4(listener_, nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK);
        if (local >= 0 && connections.size() < mostConnections) {
            connections.push_back(
                std::async(std::launch::async, [this, local, closing] { passOn(local, closing); }));
        } else if (local >= 0) {
            close(local);
        }
    }
}

void TlsRelay::passOn(int local, const std::stop_token& closing) {
    const std::unique_ptr<BIO, void (*)(BIO*)> plain(BIO_new_socket(local, BIO_CLOSE), BIO_free_all);
    try {
        const TlsConnection camera(peer_, [&] { return closing.stop_requested(); });
        Flow up(plain.get(), camera.stream());
        Flow down(camera.stream(), plain.get());
        while (plain && !closing.stop_requested() && up.advance() && down.advance()) {
            std::array<pollfd, 2> ends{
                {{local, eventsFor(up, down), 0}, {camera.socket(), eventsFor(down, up), 0}}};
            poll(ends.data(), ends.size(), lookAgainMs);
        }
    } catch (const SourceError& error) {
        const std::scoped_lock lock(mutex_);
        distrust_ = error.fault() == SourceFault::untrusted ? error : distrust_;
    }
}

}  // namespace bellwether
