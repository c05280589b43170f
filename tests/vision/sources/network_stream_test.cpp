#include "vision/sources/network_stream.h"

#include <gtest/gtest.h>
#include <sys/socket.h>

#include <array>
#include <opencv2/core.hpp>
#include <opencv2/imgcodecs.hpp>

#include "tests/support/mjpeg_server.h"
#include "tests/support/rtsp_server.h"
#include "tests/support/source_fault.h"
#include "tests/support/tls_front.h"
#include "vision/sources/decoder.h"

namespace bellwether {
namespace {

using namespace std::chrono_literals;

/// Each picture's brightness is its number.
class NetworkStreamTest : public testing::Test {
protected:
    NetworkStreamTest() { silenceDecoders(); }

    void connect() { stream = openStream("HTTP://ann:secret@" + server.host() + "/video", stop, 3s); }
    [[nodiscard]] int shownNumber() const { return frame.picture.at<cv::Vec3b>(0, 0)[1]; }

    std::optional<SourceFault> readToTheEnd() {
        return faultOf([&] {
            while (stream->read(frame)) {
            }
        });
    }

    MjpegServer server{[](int number) { return cv::Mat(96, 128, CV_8UC3, cv::Scalar::all(number)); }};
    StopFlag stop = false;
    std::unique_ptr<FrameSource> stream;
    Frame frame;
};

TEST_F(NetworkStreamTest, ASlowReaderGetsTheNewestFrame) {
    connect();
    ASSERT_TRUE(stream->read(frame));
    EXPECT_EQ(frame.picture.size(), cv::Size(128, 96));
    const Seconds first = frame.time;
    const int sentThen = server.framesSent();
    while (server.framesSent() < sentThen + 40) {
        std::this_thread::sleep_for(10ms);
    }
    ASSERT_TRUE(stream->read(frame));
    EXPECT_GT(shownNumber(), sentThen + 20);
    EXPECT_GT(frame.time - first, 0.8s);
}

TEST_F(NetworkStreamTest, AStallEndsIt) {
    connect();
    ASSERT_TRUE(stream->read(frame));
    server.set(MjpegServer::State::stalled);
    EXPECT_EQ(readToTheEnd(), SourceFault::stalled);
}

TEST_F(NetworkStreamTest, HangingUpEndsIt) {
    connect();
    ASSERT_TRUE(stream->read(frame));
    server.set(MjpegServer::State::hungUp);
    EXPECT_EQ(readToTheEnd(), SourceFault::stalled);
}

TEST_F(NetworkStreamTest, ARefusalOrSilenceIsReported) {
    for (const auto state : {MjpegServer::State::refusing, MjpegServer::State::stalled}) {
        server.set(state);
        connect();
        EXPECT_EQ(readToTheEnd(), SourceFault::unreachable);
    }
}

TEST_F(NetworkStreamTest, StoppingIsNoError) {
    connect();
    ASSERT_TRUE(stream->read(frame));
    stop = true;
    EXPECT_FALSE(stream->read(frame));
}

TEST_F(NetworkStreamTest, ASilentOneHoldsUpNoOtherAndCanBeClosed) {
    MjpegServer silent([](int /*number*/) { return cv::Mat(); });
    silent.set(MjpegServer::State::stalled);
    const auto waiting = openStream("http://" + silent.host(), stop, 24h);
    connect();
    EXPECT_TRUE(stream->read(frame));
}

TEST_F(NetworkStreamTest, ACameraThatIsTurnedGoesOnInItsNewShape) {
    std::atomic<bool> turned = false;
    const MjpegServer camera([&](int /*number*/) {
        return cv::Mat(turned ? cv::Size(96, 128) : cv::Size(128, 96), CV_8UC3,
                       cv::Scalar::all(turned ? 200 : 50));
    });
    const auto source = openStream("http://" + camera.host(), stop);
    ASSERT_TRUE(source->read(frame));
    turned = true;
    for (int frames = 0; frames < 500 && frame.picture.cols == 128; ++frames) {
        ASSERT_TRUE(source->read(frame));
    }
    ASSERT_EQ(frame.picture.size(), cv::Size(96, 128));
    EXPECT_NEAR(cv::mean(frame.picture)[1], 200, 2);
}

TEST_F(NetworkStreamTest, OtherProtocolsAreNotTried) {
    EXPECT_EQ(faultOf([&] { return openStream("ftp://" + server.host(), stop); }),
              SourceFault::unknownProtocol);
}

/// Sets a variable of the environment for as long as it lives.
class Variable {
public:
    Variable(const char* name, const std::string& value) : name_(name) {
        if (const char* before = std::getenv(name)) {
            before_ = before;
        }
        setenv(name, value.c_str(), 1);
    }
    Variable(const Variable&) = delete;
    Variable& operator=(const Variable&) = delete;
    ~Variable() { before_ ? setenv(name_, before_->c_str(), 1) : unsetenv(name_); }

private:
    const char* name_;
    std::optional<std::string> before_;
};

class CameraAddress : public NetworkStreamTest {
protected:
    std::optional<SourceFault> faultAt(const std::string& address, const std::string& trusted = {}) {
        return faultOf([&] { return openStream(address, stop, livePatience, trusted)->read(frame); });
    }

    /// An HTTP server with one answer.
    static LoopbackServer::Serve answering(const std::string& answer) {
        return [answer](int client, const std::stop_token& /*closing*/) {
            std::array<char, 4096> request{};
            recv(client, request.data(), request.size(), 0);
            sendText(client, answer);
        };
    }
};

TEST_F(CameraAddress, IsNeverGivenToAProxy) {
    const LoopbackServer proxy(answering("HTTP/1.0 502 Bad Gateway\r\n\r\n"));
    const RtspServer rtsp;
    const TlsFront https(server.host());
    const TlsFront rtsps(rtsp.host());
    const Variable through("http_proxy", "http://" + proxy.host());
    const Variable always("no_proxy", "");
    EXPECT_EQ(faultAt("http://" + server.host() + "/video?token=secret"), std::nullopt);
    EXPECT_EQ(faultAt("https://" + https.host() + "/video", https.fingerprint()), std::nullopt);
    EXPECT_EQ(faultAt("rtsps://ann:secret@" + rtsps.host() + "/live", rtsps.fingerprint()), std::nullopt);
    EXPECT_EQ(proxy.clients(), 0);
}

TEST_F(CameraAddress, GetsNothingUntilItsOwnCertificateIsTrusted) {
    const RtspServer rtsp;
    for (const auto& [protocol, plain] : {std::pair("https", server.host()), {"rtsps", rtsp.host()}}) {
        const TlsFront camera(plain);
        const std::string address = protocol + ("://ann:secret@" + camera.host()) + "/live";
        EXPECT_EQ(faultAt(address), SourceFault::untrusted);
        EXPECT_EQ(faultAt(address, std::string(64, 'a')), SourceFault::untrusted);
        EXPECT_EQ(untrustedCertificateAt(address, {}, stop), camera.fingerprint());
        EXPECT_FALSE(camera.heardAnything());
        EXPECT_EQ(untrustedCertificateAt(address, camera.fingerprint(), stop), "");
        EXPECT_EQ(faultAt(address, camera.fingerprint()), std::nullopt);
        EXPECT_EQ(frame.picture.size(), cv::Size(128, 96));
    }
}

TEST_F(CameraAddress, NeedsNoTrustIfTheSystemVouchesForThatVeryHost) {
    for (const char* subject : {"IP:127.0.0.1", "IP:127.0.0.2"}) {
        const TlsFront camera(server.host(), subject);
        const Variable authority("SSL_CERT_FILE", camera.certificateFile());
        EXPECT_EQ(faultAt("https://" + camera.host() + "/video"),
                  std::string(subject).ends_with('1') ? std::nullopt : std::optional(SourceFault::untrusted));
    }
}

TEST_F(CameraAddress, LeadsByNoRedirectionPastTheCheck) {
    const TlsFront elsewhere(server.host());
    const LoopbackServer camera(
        answering("HTTP/1.0 302 Found\r\nLocation: https://" + elsewhere.host() + "/video\r\n\r\n"));
    EXPECT_EQ(faultAt("http://" + camera.host() + "/video"), SourceFault::unreachable);
    EXPECT_FALSE(elsewhere.heardAnything());
}

TEST_F(CameraAddress, OfASinglePictureIsToldFromAStream) {
    std::vector<uchar> jpeg;
    cv::imencode(".jpg", cv::Mat(96, 128, CV_8UC3, cv::Scalar::all(90)), jpeg);
    const LoopbackServer camera(answering(
        "HTTP/1.0 200 OK\r\nContent-Type: image/jpeg\r\nContent-Length: " + std::to_string(jpeg.size()) +
        "\r\n\r\n" + std::string(jpeg.begin(), jpeg.end())));
    for (const char* path : {"/shot.jpg", "/snapshot"}) {
        EXPECT_EQ(faultAt("http://" + camera.host() + path), SourceFault::stillPicture);
    }
}

TEST_F(CameraAddress, OfAStalledRtspStreamIsBackOnlyWhenPicturesKeepComing) {
    RtspServer camera;
    int clientsAtStall = 0;
    bool lost = false;
    int returnsWhileStalled = 0;
    const auto stalled = [&] { return camera.clients() < clientsAtStall + 2; };
    Upkeep upkeep{[&](const std::optional<SourceError>& trouble) {
        returnsWhileStalled +=
            std::exchange(lost, trouble.has_value()) && !trouble && clientsAtStall > 0 && stalled() ? 1 : 0;
        if (clientsAtStall > 0 && !stalled()) {
            camera.setStalled(false);
        }
    }};
    upkeep.stalledAfter = 1500ms;
    upkeep.provenAfter = 1500ms;
    upkeep.retryAfter = 50ms;
    const auto opener = [&](const StopFlag& closing) {
        return openStream("rtsp://ann:secret@" + camera.host(), closing, 2s);
    };
    stream = keptSteady(opener, "camera", upkeep, stop);
    ASSERT_TRUE(stream->read(frame));
    camera.setStalled(true);
    clientsAtStall = camera.clients();
    while (stalled() || lost) {
        ASSERT_TRUE(stream->read(frame));
    }
    stream.reset();
    EXPECT_EQ(returnsWhileStalled, 0);
}

TEST(Address, NoPasswordSurvives) {
    EXPECT_EQ(withoutSecrets("http://cam:8080/video"), "http://cam:8080");
    EXPECT_EQ(withoutSecrets("rtsp://ann:secret@cam/live"), "rtsp://cam");
    EXPECT_EQ(withoutSecrets("rtsp://ann:sec@ret@cam:554"), "rtsp://cam:554");
    EXPECT_EQ(withoutSecrets("rtsp://ann:sec/ret@cam/live"), "rtsp://...");
    EXPECT_EQ(withoutSecrets("http://cam/video?user=ann&pwd=secret"), "http://cam");
    EXPECT_EQ(withoutSecrets("http://cam?pwd=sec@ret"), "http://...");
    EXPECT_EQ(withoutSecrets("rtsp://cam/user=ann_password=secret"), "rtsp://cam");
    EXPECT_EQ(withoutSecrets("ann:secret@cam/live"), "cam");
}

}  // namespace
}  // namespace bellwether
