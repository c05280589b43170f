#include "tests/support/loopback_server.h"

#include <arpa/inet.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <stdexcept>

namespace bellwether {

LoopbackServer::LoopbackServer(Serve serve) : listener_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t length = sizeof address;
    auto* general = reinterpret_cast<sockaddr*>(&address);
    if (bind(listener_, general, length) != 0 || listen(listener_, 4) != 0 ||
        getsockname(listener_, general, &length) != 0) {
        throw std::runtime_error("cannot listen on loopback");
    }
    host_ = "127.0.0.1:" + std::to_string(ntohs(address.sin_port));
    thread_ = std::jthread([this, serve = std::move(serve)](const std::stop_token& closing) {
        for (pollfd waiting{listener_, POLLIN, 0}; !closing.stop_requested();) {
            if (poll(&waiting, 1, 20) > 0) {
                const int client = accept4(listener_, nullptr, nullptr, SOCK_CLOEXEC);
                ++clients_;
                serve(client, closing);
                close(client);
            }
        }
    });
}

LoopbackServer::~LoopbackServer() {
    thread_ = {};
    close(listener_);
}

bool sendText(int client, const std::string& text) {
    return send(client, text.data(), text.size(), MSG_NOSIGNAL) == std::ssize(text);
}

}  // namespace bellwether
