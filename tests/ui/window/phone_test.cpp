// A phone as the camera of the real window.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>

#include "tests/support/mjpeg_server.h"
#include "tests/support/still_pictures.h"
#include "tests/ui/devices/phone/test_phone.h"
#include "tests/ui/window/logged.h"
#include "tests/ui/window/window_driver.h"
#include "ui/base/text.h"
#include "ui/window/phone/phone_step.h"
#include "ui/words/phrases.h"

namespace bellwether {
namespace {

using testing::ElementsAre;

class PhoneWindow : public testing::Test {
protected:
    PhoneWindow() {
        user_.options.view.listen = "127.0.0.1:0";
        user_.options.quiet = true;
    }

    QString askForCode() {
        user_.click(Text::tr("Use my phone"));
        user_.awaitText("https://");
        return user_.text("phone address");
    }

    static void awaitClosing(const QString& url) {
        awaitThat("nothing to listen", [&] { return !HttpsConnection(url).open(); });
    }

    WindowDriver user_;
};

TEST_F(PhoneWindow, AGameOutlastsALockAndAChangeOfPhones) {
    user_.start();
    user_.click("Next");
    user_.awaitText("No camera was found.");
    user_.keepScreenshot("cameras");
    const QString url = askForCode();
    user_.keepScreenshot("code");
    FilmingPhone first(url, 'a', wolfPicture(wolfStart));
    user_.awaitText("The board is in view.");
    user_.click("Play");
    user_.awaitText("The wolf is to move.");

    first.setLocked(true);
    user_.awaitText("The phone sends no pictures.");
    user_.keepScreenshot("locked");
    first.see(wolfPicture("g7/a1,c1,e1,g1"));
    first.setLocked(false);
    user_.awaitText("The sheep are to move.");
    user_.await("the turn on the phone", [&] { return first.shows("turn") == "The sheep are to move."; });

    {
        const FilmingPhone unwanted(url, 'b', wolfPicture("d4/a1,c1,e1,g1"));
        user_.awaitText("Another phone wants to be the camera.");
        user_.keepScreenshot("consent", &user_.find<QDialog>());
        user_.click("Keep the first");
        user_.await("the refusal", [&] { return unwanted.lastAnswer().value("verdict") == "turned-away"; });
    }
    const FilmingPhone wanted(url, 'c', wolfPicture("g7/b2,c1,e1,g1"));
    user_.await("its number", [&] { return wanted.lastAnswer().contains("number"); });
    user_.awaitText(QString::number(wanted.lastAnswer().value("number").toInt()));
    user_.click("Use the other");
    user_.awaitText("The wolf is to move.");

    // The phone is remembered, but not listened for until it is asked for again.
    user_.start();
    awaitClosing(url);
    user_.awaitText("Which camera sees the table?");
    EXPECT_THAT(outlineOf(user_.loggedGames().at(0)), ElementsAre("start " + wolfStart, "h8-g7", "a1-b2"));
    EXPECT_THAT(user_.home.read("bellwether/window.ini"),
                testing::Not(testing::HasSubstr(QUrl(url).path().remove('/').toStdString())));
}

TEST_F(PhoneWindow, AmongSeveralTablesTheQuestionAboutASecondPhoneNamesItsOwn) {
    user_.start();
    user_.click("Next");
    user_.awaitText("No camera was found.");
    const QString url = askForCode();
    const FilmingPhone first(url, 'a', wolfPicture(wolfStart));
    user_.awaitText("The board is in view.");
    user_.click("Play");
    user_.awaitText("The wolf is to move.");
    ASSERT_TRUE(user_.window().club().addTable());

    const FilmingPhone second(url, 'b', wolfPicture(wolfStart));
    user_.awaitText("Table 1: Another phone wants to be the camera.");
    user_.keepScreenshot("consent-club", &user_.find<QDialog>());
}

TEST_F(PhoneWindow, AnAddedTableListensWhereItWasToldAndHasAProfileOfItsOwn) {
    user_.start();
    std::vector<std::unique_ptr<FilmingPhone>> phones;
    for (const char table : {'1', '2'}) {
        user_.click("Next");
        user_.awaitText("No camera was found.");
        const Club& club = user_.window().club();
        ASSERT_EQ(club.tables().rbegin()->second->setup().given.listen, "127.0.0.1:0")
            << "it must not listen elsewhere";
        const QString url = askForCode();
        EXPECT_EQ(QUrl(url).host(), "127.0.0.1");
        phones.push_back(std::make_unique<FilmingPhone>(url, table, wolfPicture(wolfStart)));
        user_.awaitText("The board is in view.");
        user_.click("Play");
        user_.awaitText("The wolf is to move.");
        EXPECT_EQ(club.tables().rbegin()->second->setup().profileName(),
                  table == '1' ? "phone-wolf" : "phone-2-wolf");
        ASSERT_TRUE(user_.window().club().addTable());
    }
}

TEST_F(PhoneWindow, TheBridgeInGermanAndListeningEndsWithGoingBack) {
    user_.options.language = "de";
    user_.start();
    user_.click(wording::phrase(wording::Topic::title, "bridge"));
    user_.click(Text::tr("Next"));
    user_.awaitText(Text::tr("No camera was found."));
    user_.keepScreenshot("cameras-de");
    const QString unused = askForCode();
    EXPECT_TRUE(HttpsConnection(unused).open());
    user_.keepScreenshot("code-de");
    user_.click(Text::tr("Back"));
    awaitClosing(unused);

    FilmingPhone phone(askForCode(), 'a', bridgePicture(bridgeStart));
    user_.awaitText(Text::tr("The board is in view."));
    user_.click(Text::tr("Play", "begin the game"));
    user_.await("the game", [&] {
        return std::filesystem::exists(user_.options.game.log) && !user_.loggedGames().empty();
    });
    phone.see(bridgePicture("WWww|W|-|-|-|BBbbb"));
    user_.awaitText("Schwarz ist am Zug.");
    user_.await("the turn on the phone", [&] { return phone.shows("turn") == "Schwarz ist am Zug."; });
}

TEST_F(PhoneWindow, AnAppsAddressIsOfferedAgainUnlessItMayHoldAPassword) {
    const MjpegServer app([board = wolfPicture(wolfStart)](int /*frame*/) { return board; });
    user_.start();
    user_.click("Next");
    for (const QString path : {"", "/user=ann_password=hunter2", "/hunter2"}) {
        user_.type("The stream's address", qt(app.host()) + path);
        user_.click("Connect");
        user_.awaitText("The board is in view.");
        EXPECT_FALSE(user_.shows("hunter2"));
        user_.click("Another camera");
        EXPECT_EQ(user_.find<QLineEdit>("The stream's address").text(), path.isEmpty() ? qt(app.host()) : "");
    }
}

TEST_F(PhoneWindow, TheCodeFollowsTheChosenNetworkAndAHotspot) {
    using phone::Network;
    user_.start();
    const auto hotspot = std::make_shared<std::atomic<bool>>(false);
    bellwether::Setup setup;
    setup.given.listen = ":0";
    const std::unique_ptr<SetupStep> step(makePhoneStep(
        setup, [] {}, [] {},
        [hotspot] {
            return *hotspot ? std::vector<Network>{{Network::Kind::wifi, "wlan0", "127.0.0.3"}}
                            : std::vector<Network>{{Network::Kind::wifi, "wlan0", "127.0.0.1"},
                                                   {Network::Kind::cable, "eth0", "127.0.0.2"}};
        }));
    step->setWindowModality(Qt::ApplicationModal);
    step->resize(1160, 660);
    step->show();
    const auto codeAt = [&](const QString& address) {
        user_.await(address, [&] { return user_.text("phone address").contains(address); });
        return user_.text("phone address");
    };
    const QString onWifi = codeAt("127.0.0.1");
    user_.keepScreenshot("networks", step.get());
    user_.choose("The phone's network", 1);
    EXPECT_TRUE(HttpsConnection(codeAt("127.0.0.2")).open());
    awaitClosing(onWifi);
    *hotspot = true;
    EXPECT_TRUE(HttpsConnection(codeAt("127.0.0.3")).open());
    EXPECT_FALSE(step->findChild<QComboBox*>()->isVisible());
}

}  // namespace
}  // namespace bellwether
