#include "tests/support/mjpeg_server.h"

#include <sys/socket.h>

#include <array>
#include <opencv2/imgcodecs.hpp>

namespace bellwether {

MjpegServer::MjpegServer(std::function<cv::Mat(int)> picture, std::string path)
    : picture_(std::move(picture)),
      path_(std::move(path)),
      server_([this](int client, const std::stop_token& closing) { serve(client, closing); }) {}

void MjpegServer::serve(int client, const std::stop_token& closing) {
    std::array<char, 4096> request{};
    if (recv(client, request.data(), request.size(), 0) <= 0) {
        return;
    }
    if (state_ == State::refusing) {
        sendText(client, "HTTP/1.0 403 Forbidden\r\n\r\n");
        return;
    }
    if (!path_.empty() &&
        !std::string_view(request.data(), request.size()).starts_with("GET " + path_ + " ")) {
        sendText(client, "HTTP/1.0 404 Not Found\r\n\r\n");
        return;
    }
    bool open = sendText(
        client, "HTTP/1.0 200 OK\r\nContent-Type: multipart/x-mixed-replace; boundary=frame\r\n\r\n");
    while (open && state_ != State::hungUp && !closing.stop_requested()) {
        if (state_ == State::sending) {
            std::vector<uchar> jpeg;
            cv::imencode(".jpg", picture_(framesSent_++), jpeg);
            open = sendText(client, "--frame\r\nContent-Type: image/jpeg\r\nContent-Length: " +
                                        std::to_string(jpeg.size()) + "\r\n\r\n" +
                                        std::string(jpeg.begin(), jpeg.end()) + "\r\n");
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(40));
    }
}

}  // namespace bellwether
