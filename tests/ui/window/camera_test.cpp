// Cameras and streams that misbehave, in the real window.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <QFileInfo>
#include <QSettings>
#include <opencv2/core.hpp>

#include "tests/support/mjpeg_server.h"
#include "tests/support/still_pictures.h"
#include "tests/support/tls_front.h"
#include "tests/ui/window/logged.h"
#include "tests/ui/window/window_driver.h"
#include "ui/base/text.h"
#include "ui/devices/cameras/camera_driver.h"
#include "ui/window/live/live_picture.h"

namespace bellwether {
namespace {

using testing::ElementsAre;
using testing::IsSupersetOf;

const std::string afterOneMove = "g7/a1,c1,e1,g1";

TEST(Camera, WorksWithoutQtToo) {
    const WindowDriver user;
    const cv::Scalar orange(40, 120, 220);
    user.camera.plugIn(cv::Mat(360, 640, CV_8UC3, orange), 30);
    const std::vector<CameraInfo> cameras = v4l2Driver().list();
    ASSERT_EQ(cameras.size(), 1);
    EXPECT_EQ(std::tuple(cameras[0].name, cameras[0].picture, cameras[0].framesPerSecond),
              std::tuple("Table Cam", cv::Size(640, 360), 30));

    NewestFrame newest;
    user.camera.suffer("busy", true);
    EXPECT_EQ(v4l2Driver().start(cameras[0].device, newest), nullptr);
    user.camera.suffer("busy", false);
    const std::unique_ptr<Capture> capture = v4l2Driver().start(cameras[0].device, newest);
    Frame frame;
    ASSERT_TRUE(newest.takeWithin(frame, livePatience));
    EXPECT_EQ(frame.picture.size(), cameras[0].picture);
    EXPECT_LT(cv::norm(cv::mean(frame.picture) - orange), 5);
}

TEST(Camera, UnpluggedInMidGameItIsNotReplacedByAnotherAndTheGameGoesOn) {
    WindowDriver user;
    const TestCamera laptop(1);
    laptop.plugIn(wolfPicture("e5/b2,d2,e3,g3"));
    user.setUpTable("wolf", wolfPicture(wolfStart));
    user.awaitSpeech("The game begins.");

    user.camera.unplug();
    user.awaitText("The camera \"Table Cam\" is not connected. Plug it in.");
    EXPECT_TRUE(user.shows("The game is kept"));
    user.awaitSpeech("The camera");
    user.camera.plugIn(wolfPicture(afterOneMove));
    user.awaitText("The sheep are to move.");

    const Events game = user.loggedGames().at(0);
    EXPECT_THAT(outlineOf(game), ElementsAre("start " + wolfStart, "h8-g7"));
    EXPECT_THAT(cameraNewsIn(game), IsSupersetOf({"unplugged", "back"}));
    EXPECT_TRUE(std::ranges::is_sorted(game, {}, &Event::time));
}

TEST(Camera, MissingForbiddenAndBusyAreToldApartAndPassByThemselves) {
    WindowDriver user;
    user.start();
    user.click("Next");
    user.awaitText("No camera was found.");
    user.camera.suffer("forbidden", true);
    user.camera.plugIn(wolfPicture(wolfStart));
    user.awaitText("You are not allowed to use the camera.");
    user.camera.suffer("busy", true);
    user.camera.suffer("forbidden", false);
    user.awaitText("Another program is using the camera \"Table Cam\".");
    user.click("Table Cam");
    user.click("Play");
    user.awaitText("The camera gives no picture.");
    user.camera.suffer("busy", false);
    user.awaitText("The wolf is to move.");
}

TEST(Camera, AnotherOneTakesOverTheGame) {
    WindowDriver user;
    const TestCamera laptop(1);
    cv::Mat fromBehind;
    cv::flip(wolfPicture(afterOneMove), fromBehind, -1);
    laptop.plugIn(fromBehind);
    user.setUpTable("wolf", wolfPicture(wolfStart));
    user.awaitText("The wolf is to move.");
    user.camera.see(wolfPicture(afterOneMove));
    user.awaitText("The sheep are to move.");

    user.press(Qt::Key_K);
    user.click("Another camera");
    user.click("Laptop Cam");
    user.awaitText("The board is in view.");
    user.click("Play");
    user.awaitText("The sheep are to move.");
    user.camera.unplug();
    user.await("the board's sides", [&] {
        const PlaceOutlines& places = user.find<LivePicture>().view().places;
        return !places.empty() &&
               cv::norm(wolfCorners()[3] - cv::Point2f(middleOf(places.at("a1")).x() * stillSize.width,
                                                       middleOf(places.at("a1")).y() * stillSize.height)) >
                   stillSize.height / 3.0;
    });
    cv::flip(wolfPicture("g7/b2,c1,e1,g1"), fromBehind, -1);
    laptop.see(fromBehind);
    user.awaitText("The wolf is to move.");

    ASSERT_EQ(user.loggedGames().size(), 1U);
    EXPECT_THAT(outlineOf(user.loggedGames().front()), ElementsAre("start " + wolfStart, "h8-g7", "a1-b2"));
    EXPECT_TRUE(std::ranges::is_sorted(user.loggedGames().front(), {}, &Event::time));
}

TEST(Camera, AStreamThatStallsAndReturnsKeepsTheGameAndItsPassword) {
    WindowDriver user;
    const std::array pictures{wolfPicture(wolfStart), wolfPicture(afterOneMove)};
    std::atomic<int> current = 0;
    MjpegServer phone([&](int number) {
        cv::Mat picture = pictures.at(current).clone();
        picture(cv::Rect(0, 0, 8, 8)).setTo(number % 200);
        return picture;
    });
    user.start();
    user.click("Next");
    user.type("The stream's address", "anna:secret@" + qt(phone.host()) + "/video");
    user.click("Connect");
    user.click("Play");
    user.awaitText("The wolf is to move.");

    phone.set(MjpegServer::State::stalled);
    user.awaitText("No more pictures come from http://" + qt(phone.host()));
    EXPECT_FALSE(user.shows("secret"));
    phone.set(MjpegServer::State::hungUp);
    current = 1;
    user.awaitText("No video comes from");
    phone.set(MjpegServer::State::sending);
    user.awaitText("The sheep are to move.");
    user.quit();

    EXPECT_THAT(outlineOf(user.loggedGames().at(0)), ElementsAre("start " + wolfStart, "h8-g7"));
    EXPECT_THAT(cameraNewsIn(user.loggedGames().at(0)), IsSupersetOf({"stalled", "back"}));
    const QFileInfo preferences(qt(user.home / "bellwether/window.ini"));
    EXPECT_TRUE(preferences.exists());
    EXPECT_FALSE(preferences.permission(QFile::ReadOther) || preferences.permission(QFile::ReadGroup));
}

TEST(Camera, APasswordIsSavedOnlyIfTheUserSaysSo) {
    WindowDriver user;
    const MjpegServer camera([board = wolfPicture(wolfStart)](int /*frame*/) { return board; });
    const auto saved = [&] {
        user.quit();
        return user.home.read("bellwether/window.ini").find("hunter2") != std::string::npos;
    };
    user.start();
    user.click("Next");
    for (const bool wished : {false, true}) {
        user.type("The stream's address", "anna:hunter2@" + qt(camera.host()) + "/video");
        if (wished) {
            user.click("Save it with its password, as plain text");
        }
        user.click("Connect");
        user.click("Play");
        user.awaitText("The wolf is to move.");
        EXPECT_EQ(saved(), wished);
        user.start();
        user.awaitText(wished ? "The wolf is to move." : "Which camera sees the table?");
    }
    ASSERT_TRUE(saved());

    // As version 0.1 left it.
    QSettings(qt(user.home / "bellwether/window.ini"), QSettings::IniFormat).remove("table/password");
    user.start();
    user.awaitText("is no longer saved");
    user.awaitText("The wolf is to move.");
    EXPECT_FALSE(saved());
}

TEST(Camera, ItsOwnCertificateIsAskedAboutOnce) {
    WindowDriver user;
    const MjpegServer plain([board = wolfPicture(wolfStart)](int /*frame*/) { return board; });
    const TlsFront camera(plain.host());
    user.start();
    user.click("Next");
    user.type("The stream's address", "https://" + qt(camera.host()) + "/video");
    user.click("Connect");
    user.awaitText(qt(camera.fingerprint().substr(0, 2) + ':' + camera.fingerprint().substr(2, 2)).toUpper());
    EXPECT_FALSE(camera.heardAnything());
    user.click("Trust this camera");
    user.awaitText("The board is in view.");
    user.click("Another camera");
    user.click("Connect");
    user.awaitText("The board is in view.");
}

}  // namespace
}  // namespace bellwether
