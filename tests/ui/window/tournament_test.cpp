// A games afternoon in the real window.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <QAbstractButton>
#include <QCompleter>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableWidget>

#include "db/tournaments.h"
#include "tests/support/still_pictures.h"
#include "tests/ui/window/window_driver.h"
#include "ui/base/text.h"
#include "ui/words/phrases.h"

namespace bellwether {
namespace {

class Afternoon : public testing::Test {
protected:
    [[nodiscard]] TableModel& table(int number) const {
        return *user_.window().club().tables().at(number)->model();
    }

    [[nodiscard]] tournament::Tournament logged() const {
        const GameLog log(user_.options.game.log);
        return stateOf(log, latestTournament(log).value()).now;
    }

    void see(int number, const std::string& position) {
        (number == 1 ? user_.camera : second_).see(wolfPicture(position));
    }

    void awaitAt(int number, const QString& what,
                 const std::function<bool(const TableSnapshot&)>& condition) const {
        user_.await(what, [&] {
            if (table(number).snapshot().question) {
                table(number).correct(Answer{true});  // A busy machine leaves gaps between frames.
            }
            return condition(table(number).snapshot());
        });
    }

    /// Up to the first move of that game of the table's pairing.
    void begin(int number, bool secondGame) {
        const tournament::Tournament now = logged();
        const tournament::Pairing& pairing = now.rounds.back().pairings.at(number - 1);
        const std::string& wolf = now.nameOf(secondGame ? *pairing.second : pairing.first);
        see(number, wolfStart);
        awaitAt(number, QString("the names at table %1, game %2").arg(number).arg(secondGame ? 2 : 1),
                [&](const TableSnapshot& at) {
                    return at.phase == Phase::playing && !at.anyRuling && !at.seating.empty() &&
                           seatOf(at.seating, "wolf")->name == wolf;
                });
        see(number, "g7/a1,c1,e1,g1");
        awaitAt(number, "the move", [](const TableSnapshot& at) { return at.moves.size() == 1; });
    }

    void end(int number, Side winner) const {
        table(number).correct(EndGame{winner});
        awaitAt(number, "the end", [](const TableSnapshot& at) { return at.end.has_value(); });
    }

    /// The log and the settings as they are at this moment, with nothing closed, are all that the next start
    /// gets.
    void killAndRestart() {
        const std::string afterKill = user_.home / "killed.db";
        for (const char* suffix : {"", "-wal"}) {
            std::filesystem::copy_file(user_.options.game.log + suffix, afterKill + suffix);
        }
        user_.options.game.log = afterKill;
        user_.start();
    }

    void playRound(int round) {
        user_.click(Text::tr("Tournament"));
        user_.click(Text::tr("Start round %1").arg(round));
        user_.await("the pairings", [&] { return !user_.shows(Text::tr("Start round %1").arg(round)); });
        user_.click(Text::tr("Table %1").arg(3) + ": 1–1");
        for (const int number : {1, 2}) {
            begin(number, false);
            end(number, Side::first);
            begin(number, true);
        }
        if (round == 2) {
            killAndRestart();
            for (const int number : {1, 2}) {
                awaitAt(number, "the resumed game", [](const TableSnapshot& at) {
                    return at.moves.size() == 1 && at.phase == Phase::playing;
                });
            }
            user_.click(Text::tr("Tournament"));
            user_.click(Text::tr("Projector"));
            user_.keepScreenshot("projector", &user_.find<QWidget>("projector"));
            user_.find<QWidget>("projector").close();
            user_.keepScreenshot("tournament");
        }
        end(1, Side::second);
        end(2, Side::first);
        for (const int number : {1, 2}) {
            see(number, wolfStart);
        }
    }

    WindowDriver user_;
    TestCamera second_{1};
};

TEST_F(Afternoon, SixPlayThreeRoundsAtTwoCamerasAndABareBoardThroughAKill) {
    user_.options.quiet = true;
    user_.setUpTable("wolf", wolfPicture(wolfStart));
    second_.plugIn(wolfPicture(wolfStart));
    user_.click(Text::tr("Club"));
    user_.click(Text::tr("Add a table"));
    user_.click(Text::tr("Next"));
    user_.click("Laptop Cam");
    user_.click(Text::tr("Play", "begin the game"));
    user_.click(Text::tr("Tournament"));
    user_.find<QPlainTextEdit>().setPlainText("Mia\nJonas\nmia");
    user_.awaitText("3: ");
    user_.find<QPlainTextEdit>().setPlainText("Mia\nJonas\nZoë <b>&\nAli\nLena\nPaul");
    user_.choose(Text::tr("System"), 1);
    user_.keepScreenshot("tournament-new");
    user_.click(Text::tr("Begin the tournament"));
    for (int round = 1; round <= 3; ++round) {
        playRound(round);
    }
    user_.awaitText(Text::tr("The tournament is over."));

    const tournament::Tournament played = logged();
    ASSERT_EQ(played.rounds.size(), 3U);
    for (const tournament::Round& round : played.rounds) {
        EXPECT_EQ(
            std::tuple(round.pairings[0].result(), round.pairings[1].result(), round.pairings[2].result()),
            std::tuple(4, 2, 2));
        EXPECT_FALSE(round.pairings[0].entered || round.pairings[1].entered);
    }
    EXPECT_EQ(user_.find<QTableWidget>().item(0, 1)->text(),
              qt(played.nameOf(standingsOf(played).front().player)));
    EXPECT_EQ(GameLog(user_.options.game.log).ids({.result = "wolf"}).size(), 9U);

    user_.click(Text::tr("Comes late…"));
    QCompleter& completer = *user_.find<QLineEdit>().completer();
    completer.setCompletionPrefix("jo");
    EXPECT_EQ(completer.currentCompletion(), "Jonas");
    user_.click(Text::tr("Cancel"));
    user_.click(Text::tr("Statistics"));
    user_.keepScreenshot("statistics");
}

TEST_F(Afternoon, OneClickSwapsTheSidesAndQuittingInMidGameAsksFirst) {
    user_.camera.plugIn(wolfPicture(wolfStart));
    user_.start();
    user_.type("name of wolf", "Mia");
    user_.type("name of sheep", "Jonas");
    user_.click("Black Sheep and White Sheep");
    EXPECT_EQ(user_.find<QLineEdit>("name of black").text(), "Jonas");
    user_.click("Next");
    user_.click("Table Cam");
    user_.find<QAbstractButton>("Switch to Wolf and Sheep").setFocus();
    user_.keepScreenshot("other-game");
    user_.click("Switch to Wolf and Sheep");
    user_.awaitText("The board is in view.");
    user_.click("Play");
    user_.awaitText("Mia is to move.");
    see(1, "g7/a1,c1,e1,g1");
    user_.awaitText("Jonas is to move.");
    EXPECT_FALSE(user_.window().close());
    user_.awaitText("A game is under way.");
    user_.click("Cancel");

    end(1, Side::first);
    user_.click("Swap sides");
    user_.awaitText("Next game: Wolf: Jonas · Sheep: Mia.");
    EXPECT_TRUE(user_.shows("Mia wins."));
    user_.keepScreenshot("swap");
    see(1, wolfStart);
    user_.awaitText("Jonas 0 : 1 Mia");
    const std::vector<GameSummary> games = GameLog(user_.options.game.log).games();
    ASSERT_EQ(games.size(), 2U);
    EXPECT_EQ(seatOf(games[0].seating, "wolf")->name, "Mia");
    EXPECT_EQ(seatOf(games[1].seating, "wolf")->name, "Jonas");
    user_.camera.see(cv::Mat(stillSize, CV_8UC3, cv::Scalar::all(90)));
    EXPECT_TRUE(user_.window().close());
}

}  // namespace
}  // namespace bellwether
