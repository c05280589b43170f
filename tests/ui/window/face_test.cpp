// Whole games in real Chromium, with nobody at the window once the table is set up.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <QJsonArray>

#include "tests/support/still_pictures.h"
#include "tests/ui/devices/phone/browser.h"
#include "tests/ui/devices/phone/test_phone.h"
#include "tests/ui/window/window_driver.h"
#include "ui/base/text.h"
#include "ui/words/phrases.h"

namespace bellwether {
namespace {

using testing::Contains;
using wording::Wording;

class AtTheTable : public testing::Test {
protected:
    AtTheTable() {
        user_.options.view.listen = "127.0.0.1:0";
        user_.options.game.weighing.reminderAfter = Seconds(1);
        user_.options.game.weighing.questionAfter = Seconds(2);
    }

    void nameThePlayers() {
        user_.start();
        user_.type("name of wolf", "Mia");
        user_.type("name of sheep", "Jonas");
        user_.click(Text::tr("Next"));
    }

    QString pairCamera(Browser& phone) {
        user_.click(Text::tr("Use my phone"));
        user_.awaitText("https://");
        phone.installVoices();
        phone.open(user_.text("phone address"));
        phone.awaitText("turn", Text::tr("Connected. Wait for the computer."));
        user_.awaitText(Text::tr("The board is in view."));
        QString shown = phone.text("turn");
        user_.click(Text::tr("Play", "begin the game"));
        return shown;
    }

    QString screenAddress() {
        user_.click(Text::tr("A screen at the table"));
        user_.awaitText("https://");
        user_.keepScreenshot("screen-code");
        QString address = user_.text("screen address");
        user_.click(Text::tr("Close"));
        return address;
    }

    /// A doubt that a busy machine causes is settled on the phone too.
    static void awaitOn(Browser& face, const QString& text) {
        awaitThat(text.toStdString(), [&] {
            const QString shown = face.text("panel");
            if (shown.contains(Wording::tr("Do the pieces stand as the screen shows?"))) {
                face.evaluate("document.querySelector('[data-wish=yes]')?.click()");
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
            return shown.contains(text);
        });
    }

    void playWholeGame(const std::function<void(const cv::Mat&)>& film, Browser& face,
                       const std::string& origin) {
        const auto see = [&](const std::string& position, const QString& text) {
            film(wolfPicture(position));
            awaitOn(face, text);
        };
        const auto shoot = [&](const QString& name) {
            for (const bool sideways : {false, true}) {
                if (origin == "screen" && qEnvironmentVariableIsSet("SCREENSHOTS")) {
                    face.setSideways(sideways);
                    face.keepScreenshot(name + (sideways ? "-sideways" : "-upright"));
                }
            }
        };
        const QString mia = Wording::tr("%1 is to move.").arg("Mia");
        const QString jonas = Wording::tr("%1 is to move.").arg("Jonas");
        awaitOn(face, mia);
        see("g7/a1,c1,e1,g1", jonas);
        const std::size_t onComputer = user_.announcements().size();
        see("g7/a1,c1,e1,g2", Wording::tr("Foul by %1.").arg("Jonas"));
        shoot("face-foul");
        awaitThat("the spoken foul", [&] {
            return face.evaluate("spoken.some((text) => text.startsWith('local: Jonas: '))").toBool();
        });
        see("g7/a1,c1,e1,g1", mia);

        face.tap("[data-wish=call]");
        user_.await("the call", [&] { return user_.window().club().tables().at(1)->callsForHelp(); });
        EXPECT_TRUE(user_.shows(Text::tr("This table calls the teacher.")));
        user_.keepScreenshot("call");
        face.tap("[data-wish=end-call]");
        user_.await("its end", [&] { return !user_.shows(Text::tr("This table calls the teacher.")); });

        see("g7/a1,c1,e1,off", Wording::tr("Has a piece been taken off the board?"));
        shoot("face-question");
        face.tap("[data-wish=no]");
        awaitOn(face, Wording::tr("Put the pieces back."));
        see("g7/a1,c1,e1,g1", mia);
        face.tap("[data-wish=hint]");
        awaitOn(face, Text::tr("Take the wolf."));
        shoot("face-hint");

        const std::vector<std::string> wolf{"h6", "g5", "h4", "g3", "f2", "g1"};
        const std::vector<std::string> flock{"a1,c1,e1,g1", "a1,c1,e1,h2", "b2,c1,e1,h2",
                                             "a3,c1,e1,h2", "b4,c1,e1,h2", "a5,c1,e1,h2"};
        for (std::size_t move = 0; move + 1 < wolf.size(); ++move) {
            see(wolf[move] + '/' + flock[move], jonas);
            see(wolf[move] + '/' + flock[move + 1], mia);
        }
        see(wolf.back() + '/' + flock.back(), Wording::tr("%1 wins.").arg("Mia"));

        EXPECT_EQ(user_.announcements().size(), onComputer) << "the computer is silent";
        EXPECT_FALSE(face.evaluate("spoken.some((text) => text.startsWith('cloud'))").toBool());
        std::vector<std::size_t> fromDevice;
        const std::vector<Events> games = user_.loggedGames();
        for (const Event& event : games.at(0)) {
            EXPECT_TRUE(event.origin.empty() || event.origin == origin);
            fromDevice.push_back(event.origin.empty() ? Fact().index() : event.fact.index());
        }
        for (const Fact& kind : {Fact(NoticeEvent()), Fact(CorrectionEvent()), Fact(HintEvent())}) {
            EXPECT_THAT(fromDevice, Contains(kind.index()));
        }
    }

    WindowDriver user_;
};

TEST_F(AtTheTable, OnePhoneIsCameraAndFace) {
    Browser phone(wolfPicture(wolfStart));
    nameThePlayers();
    EXPECT_EQ(pairCamera(phone), "Connected. Wait for the computer.");
    playWholeGame([&](const cv::Mat& picture) { phone.see(picture); }, phone, "phone");
    phone.keepScreenshot("face-camera");
    phone.tap("#addScreen");
    awaitThat("the code", [&] { return phone.evaluate("!document.getElementById('code').hidden").toBool(); });
    phone.keepScreenshot("face-code");
}

TEST_F(AtTheTable, AScreenJoinsAWebcamAndKeepsItselfAwake) {
    user_.camera.plugIn(wolfPicture(wolfStart));
    nameThePlayers();
    user_.click("Table Cam");
    user_.click(Text::tr("Play", "begin the game"));
    Browser screen(cv::Mat(90, 160, CV_8UC3, cv::Scalar()));
    screen.installVoices();
    screen.open(screenAddress());
    playWholeGame([&](const cv::Mat& picture) { user_.camera.see(picture); }, screen, "screen");
    EXPECT_TRUE(screen.evaluate("document.getElementById('camera').srcObject === null").toBool());

    screen.evaluate(R"(window.locks = [];
        navigator.wakeLock.request = async () => locks[locks.push({released: false}) - 1];
        document.addEventListener("visibilitychange", () => document.hidden && locks.forEach((lock) => (lock.released = true)));)");
    for (int round = 0; round < 8; ++round) {
        screen.setLocked(true);
        screen.setLocked(false);
        awaitThat("the wake lock",
                  [&] { return screen.evaluate("locks.some((lock) => !lock.released)").toBool(); });
    }
}

TEST_F(AtTheTable, AScreenBesideAPhoneShowsWhatToRebuildOnTheBridge) {
    user_.start();
    user_.click("Black Sheep and White Sheep");
    user_.click("Next");
    user_.click("Use my phone");
    user_.awaitText("https://");
    FilmingPhone camera(user_.text("phone address"), 'a', bridgePicture(bridgeStart));
    user_.click("Play");
    Browser screen(cv::Mat(90, 160, CV_8UC3, cv::Scalar()));
    screen.open(screenAddress());
    awaitOn(screen, "Either side may begin.");
    camera.see(bridgePicture("WWww|W|-|-|-|BBbbb"));
    awaitOn(screen, "Black is to move.");
    camera.see(bridgePicture("WWww|w|-|-|-|BBbbb"));
    awaitOn(screen, "The white sheep must stand again.");
    EXPECT_EQ(
        screen.evaluate("['board', 'wanted'].map((id) => document.getElementById(id).ariaLabel).join(' ')"),
        "WWww|w|-|-|-|BBbbb WWww|W|-|-|-|BBbbb");
    screen.keepScreenshot("face-rebuild-sideways");
    screen.setSideways(false);
    screen.keepScreenshot("face-rebuild-upright");
    EXPECT_EQ(user_.find<QWidget>("What to rebuild").accessibleDescription(), "standing white sheep on 1");
    user_.keepScreenshot("rebuild");
}

}  // namespace
}  // namespace bellwether
