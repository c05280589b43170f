#include "tests/support/rtsp_server.h"

#include <poll.h>
#include <sys/socket.h>

#include <array>

#include "tests/support/photo_bytes.h"
#include "tests/support/process.h"

namespace bellwether {
namespace {

using namespace std::string_literals;
using photo_bytes::big;

std::vector<std::string> unitsOfAFilm() {
    const ScratchFolder folder;
    ffmpeg({"-f", "lavfi", "-i", "testsrc=size=128x96:rate=25:duration=1", "-pix_fmt", "yuv420p", "-bf", "0",
            folder / "film.h264"});
    const std::string film = folder.read("film.h264");
    const std::string mark = "\0\0\1"s;
    std::vector<std::string> units;
    for (std::size_t at = film.find(mark); at != std::string::npos;) {
        const std::size_t start = at + mark.size();
        at = film.find(mark, start);
        units.push_back(film.substr(start, at - start));
    }
    return units;
}

/// Empty once the client has gone.
std::string receive(int client) {
    std::array<char, 4096> bytes{};
    const ssize_t count = recv(client, bytes.data(), bytes.size(), 0);
    return {bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

}  // namespace

RtspServer::RtspServer()
    : units_(unitsOfAFilm()),
      server_([this](int client, const std::stop_token& closing) { serve(client, closing); }) {}

void RtspServer::serve(int client, const std::stop_token& closing) const {
    const std::string description = "v=0\r\ns=table\r\nm=video 0 RTP/AVP 96\r\na=rtpmap:96 H264/90000\r\n";
    for (std::string request = receive(client); request.find("CSeq:") != std::string::npos;
         request = receive(client)) {
        const std::size_t at = request.find("CSeq:");
        const std::string number = request.substr(at, request.find('\n', at) + 1 - at);
        if (request.find("Basic YW5uOnNlY3JldA==") == std::string::npos) {  // ann:secret
            sendText(client, "RTSP/1.0 401 Unauthorized\r\n" + number +
                                 "WWW-Authenticate: Basic realm=\"table\"\r\n\r\n");
            continue;
        }
        std::string answer = "RTSP/1.0 200 OK\r\n" + number + "Session: 1\r\n";
        if (request.starts_with("DESCRIBE")) {
            answer += "Content-Length: " + std::to_string(description.size()) + "\r\n\r\n" + description;
        } else {
            answer += request.starts_with("SETUP") ? "Transport: RTP/AVP/TCP;unicast;interleaved=0-1\r\n\r\n"
                                                   : "\r\n";
        }
        sendText(client, answer);
        if (request.starts_with("PLAY")) {
            play(client, closing);
            return;
        }
    }
}

void RtspServer::play(int client, const std::stop_token& closing) const {
    constexpr std::size_t keptUnits = 12;
    constexpr int ticksPerPicture = 3600;
    for (std::size_t sent = 0; !closing.stop_requested();) {
        pollfd leaving{client, POLLIN, 0};
        if (poll(&leaving, 1, sent < keptUnits ? 0 : 40) > 0 && receive(client).empty()) {
            return;
        }
        if (sent < keptUnits || !stalled_) {
            const std::string packet = "\x80\xE0" + big(sent, 2) + big(sent * ticksPerPicture, 4) +
                                       big(1, 4) + units_[sent % units_.size()];
            sendText(client, "$\0"s + big(packet.size(), 2) + packet);
            ++sent;
        }
    }
}

}  // namespace bellwether
