// Wherever an address carries its password, the real program neither prints nor stores it.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/mjpeg_server.h"
#include "tests/support/process.h"
#include "tests/support/still_pictures.h"
#include "tests/support/tls_front.h"
#include "ui/devices/cameras/open_source.h"

namespace bellwether {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string password = "hunter2";

std::vector<std::string> addressesAt(const std::string& host) {
    return {"http://ann:hunter2@" + host + "/video",
            "rtsp://ann:hunter2@" + host + "/live",
            "http://" + host + "/video?user=ann&token=hunter2",
            "http://" + host + "/hunter2/video",
            "ftp://ann:hunter2@" + host + "/video",
            "ann:hunter2@" + host,
            "hunter2@" + host + "/video",
            host + "/user=ann&password=hunter2&channel=1",
            "rtsp:/" + host + "/user=ann_password=hunter2"};
}

TEST(StreamPassword, IsCutFromAnAddressHoweverItIsMistyped) {
    for (const char* address : {"rtsp://ann:hunter2", "http://cam.local:80&pwd=hunter2", "http://cam;hunter2",
                                "http://ann:a/hunter2@cam/video", "http://ann:a@hunter2@cam/video",
                                "http://ann:a hunter2@cam", "cam.local/video?next=http://hunter2"}) {
        EXPECT_THAT(shownName(address), Not(HasSubstr(password)));
    }
    EXPECT_EQ(shownName("rtsp://ann:hunter2@[fe80::1]:554/live"), "rtsp://[fe80::1]:554");
    EXPECT_EQ(shownName("clips/final@club.mp4"), "clips/final@club.mp4");
}

TEST(StreamPassword, IsInNoMessageOfACommandThatFails) {
    const ScratchFolder home;
    MjpegServer camera([](int /*frame*/) { return cv::Mat(); });
    camera.set(MjpegServer::State::refusing);
    const auto expectSilence = [&](std::vector<std::string> command) {
        command.insert(command.begin(), {"env", "-i", "HOME=" + home.path(), "OPENCV_FFMPEG_DEBUG=1",
                                         "OPENCV_LOG_LEVEL=DEBUG", "QT_FFMPEG_DEBUG=1", PROGRAM});
        const ProcessResult result = Process(command).finish();
        EXPECT_NE(result.status, 0);
        EXPECT_THAT(result.err, HasSubstr("bellwether: "));
        EXPECT_THAT(result.out + result.err, Not(HasSubstr(password)));
    };
    for (const std::string& address : addressesAt(camera.host())) {
        expectSilence({"watch", address, "--game", "wolf", "--quiet", "--debug", home / "debug"});
    }
    const std::string address = addressesAt(camera.host()).front();
    expectSilence({"scan", address});
    expectSilence({"judge", address, "--game", "wolf"});
    expectSilence({"games", "import", address});
    expectSilence({"calibrate", "lens", address});
    expectSilence({"watch", "clip.mp4", address, "--game", "wolf"});
    expectSilence({"watch", "--source=" + address, "--game", "wolf"});
}

TEST(StreamPassword, IsInNoEventAndNoFileOfAGameWhoseStreamBreaks) {
    const ScratchFolder home;
    MjpegServer camera([board = wolfPicture(wolfStart)](int /*frame*/) { return board; });
    Process watch({"env", "-i", "HOME=" + home.path(), PROGRAM, "watch",
                   "http://ann:hunter2@" + camera.host() + "/video?token=hunter2", "--game", "wolf", "--json",
                   "--quiet", "--report", home / "report.json"});
    ASSERT_TRUE(watch.awaitOutput("\"start\""));
    camera.set(MjpegServer::State::hungUp);
    ASSERT_TRUE(watch.awaitOutput("camera-lost"));
    watch.interrupt();
    const ProcessResult result = watch.finish();
    EXPECT_THAT(result.out + result.err, Not(HasSubstr(password)));
    EXPECT_FALSE(home.read("report.json").empty());
    std::string stored;
    for (const auto& file : std::filesystem::recursive_directory_iterator(home.path())) {
        stored += file.path().string() + (file.is_regular_file() ? home.read(file.path()) : "");
    }
    EXPECT_NE(stored.find(wolfStart), std::string::npos);
    EXPECT_EQ(stored.find(password), std::string::npos);
}

TEST(StreamPassword, GoesToACameraOnceItsCertificateHasBeenTrusted) {
    const ScratchFolder home;
    const MjpegServer plain([board = wolfPicture(wolfStart)](int /*frame*/) { return board; });
    const TlsFront camera(plain.host());
    const TlsFront another(plain.host());
    const auto watching = [&](const TlsFront& source, const std::vector<std::string>& more = {}) {
        std::vector<std::string> command{"env",    "-i",    "HOME=" + home.path(),
                                         PROGRAM,  "watch", "https://ann:hunter2@" + source.host() + "/video",
                                         "--game", "wolf",  "--json",
                                         "--quiet"};
        command.insert(command.end(), more.begin(), more.end());
        return command;
    };
    const ProcessResult refused = Process(watching(camera)).finish();
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err,
                testing::AllOf(HasSubstr("--trust " + camera.fingerprint()), Not(HasSubstr(password))));
    EXPECT_EQ(Process(watching(camera, {"--trust", "yes"})).finish().status, 2);
    EXPECT_TRUE(Process(watching(camera, {"--trust", camera.fingerprint()})).awaitOutput("\"start\""));
    EXPECT_TRUE(Process(watching(camera)).awaitOutput("\"start\""));
    EXPECT_EQ(Process(watching(another)).finish().status, 1);
    EXPECT_FALSE(another.heardAnything());
}

}  // namespace
}  // namespace bellwether
