#include "ui/devices/cameras/app_stream.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/mjpeg_server.h"
#include "ui/devices/cameras/open_source.h"

namespace bellwether {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::StartsWith;

cv::Mat grey(int frame) {
    return {240, 320, CV_8UC3, cv::Scalar::all(frame % 200)};
}

TEST(AppStream, OnlyAnAddressWithNoPathIsGuessedAt) {
    EXPECT_THAT(addressesToTry("192.168.0.12:8080"),
                AllOf(Contains("http://192.168.0.12:8080/video"), Contains("rtsp://192.168.0.12:8080")));
    EXPECT_THAT(addressesToTry("HTTP://ann:pw@cam.local:4747/"),
                AllOf(Each(StartsWith("http://ann:pw@cam.local:4747")),
                      Contains("http://ann:pw@cam.local:4747/mjpegfeed")));
    EXPECT_THAT(addressesToTry("http://cam.local:8080/mine"), ElementsAre("http://cam.local:8080/mine"));
    EXPECT_THAT(addressesToTry("ftp://cam.local"), ElementsAre("ftp://cam.local"));
    for (const char* name : {"Integrated Camera: 1080", "game.mp4", "12:30", "clips/10.0.0.1:80"}) {
        EXPECT_FALSE(isBareAddress(name)) << name;
    }
}

TEST(AppStream, ABareAddressFindsTheAppsVideo) {
    for (const char* path : {"/video", "/mjpegfeed", "/?action=stream"}) {
        const MjpegServer app(grey, path);
        const StopFlag stop = false;
        Frame frame;
        EXPECT_TRUE(openSource(app.host(), Pace::realTime, stop)->read(frame)) << path;
        EXPECT_EQ(frame.picture.size(), cv::Size(320, 240));
    }
}

TEST(AppStream, WithNoVideoAtAnyUsualPathTheAddressIsNamedWithoutItsPassword) {
    const MjpegServer app(grey, "/unusual");
    const StopFlag stop = false;
    try {
        static_cast<void>(openSource("ann:hunter2@" + app.host(), Pace::realTime, stop));
        ADD_FAILURE() << "it opened";
    } catch (const SourceError& error) {
        EXPECT_EQ(error.fault(), SourceFault::unreachable);
        EXPECT_EQ(error.source(), "http://" + app.host());
    }
}

}  // namespace
}  // namespace bellwether
