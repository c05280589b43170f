// Several tables in the real window, each under a made-up webcam.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>

#include "db/game_log.h"
#include "tests/support/still_pictures.h"
#include "tests/ui/window/logged.h"
#include "tests/ui/window/window_driver.h"
#include "ui/base/text.h"
#include "ui/table/report/replay.h"
#include "ui/table/report/report_files.h"
#include "ui/window/live/live_picture.h"

namespace bellwether {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Not;

class ClubEvening : public testing::Test {
protected:
    ClubEvening() {
        user.options.game.weighing.reminderAfter = Seconds(1);
        user.options.game.weighing.questionAfter = Seconds(2);
    }

    /// Wolf and Sheep at the first, and Mia's game at the second.
    void setUpTwoTables(const std::string& game, const cv::Mat& picture) {
        user.setUpTable("wolf", wolfPicture(wolfStart));
        user.awaitSpeech("The game begins.");
        second.plugIn(picture);
        user.click("Club");
        user.click("Add a table");
        user.click(game == "wolf" ? "Wolf and Sheep" : "Black Sheep and White Sheep");
        user.type(game == "wolf" ? "Wolf" : "White", "Mia");
        user.click("Next");
        user.awaitText("Laptop Cam");
        EXPECT_FALSE(user.shows("Table Cam"));
        user.click("Laptop Cam");
        user.awaitText("The board is in view.");
        user.click("Play");
        user.awaitSpeech("Table 2: The game begins.");
    }

    /// Waits for a headline in the overview. A doubt that a busy machine causes is settled, as `awaitText`
    /// does.
    void awaitAt(int table, const QString& headline) const {
        auto& tile = user.find<QFrame>(QStringLiteral("tile %1").arg(table));
        user.await(headline, [&] {
            const QString shown = tile.findChild<QLabel*>("headline")->text();
            if (shown == "Do the pieces stand as the screen shows?") {
                user.window().club().tables().at(table)->model()->correct(Answer{true});
                user.pass(std::chrono::milliseconds(300));
            }
            return shown == headline;
        });
    }

    WindowDriver user;
    TestCamera second{1};
};

TEST_F(ClubEvening, TwoGamesAreRuledSpokenAndLoggedSideBySide) {
    setUpTwoTables("bridge", bridgePicture(bridgeStart));
    EXPECT_THAT(user.window().windowTitle().toStdString(), testing::StartsWith("Table 2"));
    user.click("Club");
    user.camera.see(wolfPicture("e4/a1,c1,e1,g1"));
    second.see(bridgePicture("WWww|W|-|-|-|BBbbb"));
    awaitAt(1, "Foul by the wolf.");
    awaitAt(2, "Black is to move.");
    EXPECT_EQ(user.awaitSpeech("Table 1: Wolf: put it back").cue, Cue::foul);
    user.await("the picture", [&] { return !user.find<LivePicture>().view().cells.empty(); });

    user.camera.see(wolfPicture(wolfStart));
    awaitAt(1, "The sheep are to move.");
    user.camera.see(wolfPicture("h8/a1,c1,e1,off"));
    awaitAt(1, "Has a piece been taken off the board?");
    user.click("Table 1: No");
    user.click("Go to table 2");
    user.press(Qt::Key_E);
    user.click("Mia wins.");
    user.awaitSpeech("Table 2: Mia wins.");
    user.press(Qt::Key_1, Qt::AltModifier);
    user.awaitText("Nobody is penalised.");

    const std::vector<Events> games = user.loggedGames();
    ASSERT_EQ(games.size(), 2U);
    EXPECT_THAT(outlineOf(games[0]), ElementsAre("start h8/a1,c1,e1,g1", "foul light-square", "restored",
                                                 "question", "corrected: no"));
    EXPECT_THAT(outlineOf(games[1]),
                ElementsAre("start " + bridgeStart, "0-1", "corrected: end", "declared white"));
    EXPECT_THAT(cameraNewsIn(games[0]), Not(Contains("busy")));
    EXPECT_EQ(GameLog(user.options.game.log).players(), std::vector<std::string>{"Mia"});
}

TEST_F(ClubEvening, TablesLastThroughAStartAndALanguageUntilTheyAreClosed) {
    setUpTwoTables("wolf", wolfPicture(wolfStart));
    user.start();
    user.click("Club");
    awaitAt(1, "The wolf is to move.");
    awaitAt(2, "Mia is to move.");
    second.see(wolfPicture("g7/a1,c1,e1,g1"));
    awaitAt(2, "The sheep are to move.");

    user.click("Add a table");
    user.click("Next");
    user.awaitText("The other tables use every camera.");
    user.click("Club");
    user.click("Close table 3");
    user.click("Settings");
    user.choose("Language", 2);
    user.click("Verein");
    awaitAt(2, "Die Schafe sind am Zug.");
    user.click("Tisch 2 schließen");
    user.click("Tisch schließen");
    user.await("one table", [&] { return user.window().club().tables().size() == 1; });
    user.camera.see(wolfPicture("e4/a1,c1,e1,g1"));
    user.click("Tisch");
    user.awaitText("Regelverletzung");
    EXPECT_FALSE(user.awaitSpeech("Wolf: stell zurück").speech.contains("Tisch 1"));
    user.quit();
    EXPECT_EQ(loadPreferences().tables.size(), 1U);
}

TEST_F(ClubEvening, AfterAStartEveryGameReturnsToItsOwnTable) {
    setUpTwoTables("wolf", wolfPicture(wolfStart));
    user.click("Club");
    for (const char* position : {"g7/a1,c1,e1,g1", "g7/b2,c1,e1,g1"}) {
        second.see(wolfPicture(position));
        awaitAt(2, position[3] == 'a' ? "The sheep are to move." : "Mia is to move.");
    }
    user.camera.see(wolfPicture("g7/a1,c1,e1,g1"));
    awaitAt(1, "The sheep are to move.");

    user.start();
    user.awaitText("Table 2: Wolf and Sheep");
    user.click("Resume the games");
    const auto& tables = user.window().club().tables();
    user.await("both games, in play", [&] {
        return std::ranges::all_of(tables, [](const auto& entry) {
            const TableSnapshot& table = entry.second->model()->snapshot();
            return table.game == GameId{entry.first} && table.phase == Phase::playing;
        });
    });
    EXPECT_EQ(tables.size(), 2U);
    EXPECT_EQ(tables.at(1)->model()->snapshot().position, "g7/a1,c1,e1,g1");
    EXPECT_EQ(tables.at(2)->model()->snapshot().position, "g7/b2,c1,e1,g1");
}

TEST_F(ClubEvening, TheOptionsReachATableThatIsAddedOrRemembered) {
    setUpTwoTables("bridge", bridgePicture(bridgeStart));
    user.options.view = {.profile = "club", .corners = "", .debugFolder = "", .listen = "127.0.0.1:0"};
    user.options.game.rules = {"penalty=retry", "wolf-wins=escape"};
    user.start().club().addTable();
    ASSERT_EQ(user.window().club().tables().size(), 3U);
    for (const auto& [number, table] : user.window().club().tables()) {
        EXPECT_EQ(table->setup().given.listen, "127.0.0.1:0") << number;
        EXPECT_EQ(table->setup().given.profile, "club") << number;
        EXPECT_EQ(table->setup().game()->rules().at("penalty"), "retry") << number;
    }
}

TEST_F(ClubEvening, AGameFromTheLibraryDisplacesNoOther) {
    setUpTwoTables("wolf", wolfPicture(wolfStart));
    second.see(wolfPicture("g7/a1,c1,e1,g1"));
    user.awaitText("The sheep are to move.");
    const auto& tables = user.window().club().tables();
    const TableModel* playing = tables.at(2)->model();
    user.window().startTable({.game = "wolf", .resumes = tables.at(1)->model()->snapshot().game});
    user.awaitText("The wolf is to move.");
    EXPECT_EQ(tables.size(), 2U);
    user.click("Table 2");
    user.window().startTable({.game = "bridge"});
    user.awaitText("Which camera sees the table?");
    EXPECT_EQ(tables.size(), 3U);
    EXPECT_EQ(tables.at(2)->model(), playing);
}

TEST_F(ClubEvening, AChangeOfLanguageDuringAChangeOfCameraKeepsTheGame) {
    user.setUpTable("wolf", wolfPicture(wolfStart));
    user.awaitText("The wolf is to move.");
    user.camera.see(wolfPicture("g7/a1,c1,e1,g1"));
    user.awaitText("The sheep are to move.");
    user.press(Qt::Key_K);
    user.awaitText("The board is in view.");
    user.click("Settings");
    user.choose("Language", 2);
    user.click("Tisch");
    user.click(Text::tr("Play", "begin the game"));
    user.awaitText("Die Schafe sind am Zug.");
}

TEST_F(ClubEvening, OneKeySavesAReportInTheMiddleOfAPenalty) {
    const QByteArray home = qgetenv("HOME");
    qputenv("HOME", user.home.path().c_str());
    user.setUpTable("wolf", wolfPicture(wolfStart));
    user.awaitText("The wolf is to move.");
    user.camera.see(wolfPicture("e4/a1,c1,e1,g1"));
    user.awaitText("Foul by the wolf.");
    user.press(Qt::Key_R);
    user.awaitText("The report is saved as " + qt(user.home / "Documents"));
    qputenv("HOME", home);

    const QFileInfoList files = QDir(qt(user.home / "Documents")).entryInfoList(QDir::Files);
    ASSERT_EQ(files.size(), 1);
    Report report = loadReport(files.front().filePath());
    report.weighing.slideShow = true;
    EXPECT_FALSE(report.pictures.empty());
    Events events;
    Replay(report, [&](const Event& event) { events.push_back(event); }).run();
    EXPECT_THAT(outlineOf(events), Contains("foul light-square"));
}

TEST_F(ClubEvening, NoFieldCutsANameThatTheLogTakes) {
    const QString name(longestName, 'x');
    user.start();
    user.type("Wolf", name);
    EXPECT_EQ(user.find<QLineEdit>("Wolf").text(), name);
    user.click("Lessons");
    user.find<QComboBox>("learner").setEditText(name);
    EXPECT_EQ(user.find<QComboBox>("learner").currentText(), name);
}

TEST_F(ClubEvening, TheSetUpFitsASmallScreenInGerman) {
    user.options.language = "de";
    user.start().resize(960, 520);
    for (const char* game : {"Wolf und Schafe", "Schwarzes Schaf und weißes Schaf"}) {
        user.click(game);
        user.pass(std::chrono::milliseconds(200));
        for (const QWidget* widget : user.window().findChildren<QWidget*>()) {
            const auto* area = qobject_cast<const QScrollArea*>(widget);
            EXPECT_TRUE(area == nullptr || area->horizontalScrollBar()->maximum() == 0) << game;
            if (widget->isVisible() && widget->inherits("QComboBox")) {
                EXPECT_GE(
                    widget->width(),
                    widget->fontMetrics().horizontalAdvance(widget->property("currentText").toString()) + 40)
                    << widget->accessibleName().toStdString();
            } else if (widget->isVisible() && widget->inherits("QLineEdit")) {
                EXPECT_GE(widget->width(), widget->fontMetrics().horizontalAdvance(
                                               widget->property("placeholderText").toString()) +
                                               24);
            }
        }
    }
}

}  // namespace
}  // namespace bellwether
