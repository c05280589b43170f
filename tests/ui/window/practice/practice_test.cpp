// The lessons, the opponents and the coach in the real window.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <QComboBox>
#include <QDialog>
#include <QListWidget>
#include <QVBoxLayout>

#include "db/lessons.h"
#include "referee/catalogue.h"
#include "referee/coach/expertise.h"
#include "referee/referee.h"
#include "tests/support/still_pictures.h"
#include "tests/ui/window/logged.h"
#include "tests/ui/window/practice/learner.h"
#include "ui/base/text.h"
#include "ui/window/live/live_picture.h"
#include "ui/window/practice/move_board.h"
#include "ui/window/practice/review/review_coach.h"
#include "ui/words/lesson_words.h"
#include "ui/words/phrases.h"
#include "vision/bridge/simulation/mat_film.h"

namespace bellwether {
namespace {

using testing::Contains;
using testing::ElementsAre;
using enum BoardMark::Shape;

template <typename Kind>
std::vector<Kind> allOf(const Events& events) {
    std::vector<Kind> found;
    for (const Event& event : events) {
        if (const Kind* fact = event.as<Kind>()) {
            found.push_back(*fact);
        }
    }
    return found;
}

class LessonsIn : public testing::TestWithParam<std::string> {};

TEST_P(LessonsIn, EveryLessonCanBePlayedThroughAndEachLearnerKeepsTheirOwnStars) {
    Learner user;
    user.options.language = GetParam();
    user.start().showPage("lessons");
    user.find<QComboBox>("learner").setEditText("Zoë <b>");
    for (const Lesson& lesson : lessons()) {
        user.takeLesson(lesson, [&](const QString& moment) {
            if (moment == "wrong") {
                EXPECT_FALSE(user.remark().details.isEmpty()) << lesson.name;
                EXPECT_EQ(user.remark().details.contains(" the "), GetParam() == "en") << lesson.name;
            }
        });
    }
    const QString stars = Text::tr("Stars: %1 of %2");
    user.awaitText(stars.arg(24).arg(32));
    user.start().showPage("lessons");
    user.awaitText(stars.arg(24).arg(32));
    EXPECT_EQ(user.find<QComboBox>("learner").currentText(), "Zoë <b>");
    user.find<QComboBox>("learner").setEditText("Ben");
    user.awaitText(stars.arg(0).arg(32));
}

INSTANTIATE_TEST_SUITE_P(Language, LessonsIn, testing::Values("en", "de"));

class Practice : public testing::Test {
protected:
    void see(const std::string& position, const QString& text) {
        user.camera.see(wolfPicture(position));
        user.awaitText(text);
    }

    void chooseTeam() {
        user.chooseByText("player of wolf", "Blocks sheep 3");
        user.chooseByText("player of sheep", "Four players");
        user.type("name of sheep1", "Anna");
        user.click("computer for sheep2");
        user.type("name of sheep3", "Cem");
    }

    void goToTheTable() {
        user.click("Table Cam");
        user.awaitText("The board is in view.");
        user.click("Play");
    }

    Learner user;
};

TEST_F(Practice, FollowingTheHintsOnScreenBeatsThePerfectWolfAndIsLogged) {
    user.start().showPage("screen");
    user.chooseByText("player of wolf", "Perfect");
    user.click("start");
    std::size_t hints = 0;
    for (; !user.shows("The sheep win."); ++hints) {
        user.awaitOwnTurn();
        user.click("hint");
        user.awaitOwnTurn();
        EXPECT_TRUE(std::ranges::none_of(user.find<BoardDiagram>().marks(), [](const BoardMark& mark) {
            return mark.shape == BoardMark::Shape::arrow;
        })) << "the idea comes first";
        user.click("hint");
        user.awaitText("Follow the green arrow.");
        const BoardMark advised = user.find<BoardDiagram>().marks().back();
        user.move(advised.places.at(0), advised.places.at(1));
        user.await("a reply", [&] {
            return user.shows("thinking") || user.shows("is to move") || user.shows("are to move") ||
                   user.shows("win.");
        });
    }
    user.quit();
    const Events events = user.loggedGames().at(0);
    EXPECT_EQ(allOf<HintEvent>(events).size(), hints);
    EXPECT_EQ(outlineOf(events).back(), "trapped sheep");
}

TEST_F(Practice, ATeamOnScreenSharesItsSheepWithTheComputerAndCanTakeBack) {
    user.start().showPage("screen");
    chooseTeam();
    user.click("start");
    user.awaitOwnTurn();
    user.click("hint");
    user.awaitText("Anna, it is your sheep's move.");
    user.move("a1", "b2");
    user.awaitOwnTurn();
    EXPECT_THAT(user.find<BoardDiagram>().position(), testing::EndsWith("/b2,d2,e1,g1"));
    EXPECT_THAT(user.find<BoardDiagram>().marks(), Contains(BoardMark{label, {"b2"}, Meaning::plain, "A"}));
    user.click("take back");
    user.awaitPosition("g7/a1,c1,e1,g1");
    user.quit();
    EXPECT_EQ(outlineOf(user.loggedGames().at(0)).back(), "abandoned nobody");
}

TEST_F(Practice, OnTheBridgeTheComputerCanBeAskedToBegin) {
    user.start().showPage("screen");
    user.click(wording::phrase(wording::Topic::title, "bridge"));
    user.click("start");
    user.click("computer begins");
    user.awaitText("Black is to move.");
    user.quit();
    EXPECT_EQ(allOf<MoveEvent>(user.loggedGames().at(0)).at(0).side, "white");
}

TEST_F(Practice, TheSheepThatIsClickedIsTheOneThatMoves) {
    user.start();
    const auto moved = [&](const char* rule, const char* from, const BoardSpot& piece, const char* to) {
        const std::shared_ptr<const Game> game = *makeGame("bridge", std::vector<std::string>{rule});
        std::string after;
        auto* board = new MoveBoard([&](const Move& move) { after = game->text(move.after); });
        QDialog dialog(&user.window());
        (new QVBoxLayout(&dialog))->addWidget(board);
        dialog.resize(900, 500);
        dialog.open();
        board->present(game, *game->parse(from), game->legalMoves(*game->parse(from), Side::first), {});
        user.click(piece);
        user.click(BoardSpot{to});
        return after;
    };
    EXPECT_EQ(moved("carry=stack", "WWWww|-|-|-|-|BBBBB", {"0", 1}, "1"), "WWww|W|-|-|-|BBBBB");
    EXPECT_EQ(moved("carry=stack", "WWWww|-|-|-|-|BBBBB", {"0", 4}, "1"), "WWWw|w|-|-|-|BBBBB");
    EXPECT_EQ(moved("carry=stack", "WWWww|-|-|-|-|BBBBB", {"0", 4}, "2"), "");
    EXPECT_EQ(moved("carry=stack", "WWWw|wB|-|-|-|BBBB", {"1", 1}, "2"), "WWWw|-|wB|-|-|BBBB");
    EXPECT_EQ(moved("carry=above", "WWW|wBw|-|-|-|BBBB", {"1", 2}, "2"), "WWW|wB|w|-|-|BBBB");
    EXPECT_EQ(moved("carry=above", "WWW|wBw|-|-|-|BBBB", {"1", 0}, "2"), "WWW|-|wBw|-|-|BBBB");
}

TEST_F(Practice, AtTheRealBoardTheComputerCallsItsMoveAndHintsAndFoulsNameThePerson) {
    user.camera.plugIn(wolfPicture(wolfStart));
    user.start();
    chooseTeam();
    user.click("Next");
    goToTheTable();
    user.awaitSpeech("Take the wolf. Move it one step toward you, to your left.");
    see("h7/a1,c1,e1,g1", "That is not the move that was called.");
    see(wolfStart, "Please make the computer's move.");
    user.awaitSpeech("one step toward you, to your left.");
    see("g7/a1,c1,e1,g1", "The computer's sheep waits.");
    user.press(Qt::Key_H);
    user.awaitSpeech(
        "Keep the line: sheep 1 is next. Anna, it is your sheep's move. Move it one step away from you, to "
        "your right.");
    EXPECT_THAT(user.find<LivePicture>().marks(), Contains(BoardMark{label, {"g1"}, Meaning::hint, "4"}));
    see("g7/a1,c1,e2,g1", "Foul by Cem.");
    user.quit();
    const Events events = user.loggedGames().at(0);
    EXPECT_THAT(outlineOf(events),
                ElementsAre("start h8/a1,c1,e1,g1", "restored", "h8-g7", "foul light-square"));
    EXPECT_EQ(allOf<HintEvent>(events).size(), 1U);
}

class PracticeOnTheMat : public Practice {
protected:
    void sitDown(const QString& carry) {
        user.camera.plugIn(bridge::photoOf(mat, "WWWww|-|-|-|-|BBbbb"));
        user.start();
        user.click(wording::phrase(wording::Topic::title, "bridge"));
        user.chooseByText("player of white", "Perfect");
        user.chooseByText("A sheep in a stack carries", carry);
        user.click("Next");
        user.click("Table Cam");
        user.awaitText("is in view.");
        user.click("Play");
        user.click("computer begins");
    }

    const bridge::MatTable mat =
        bridge::makeMatTable(11, {.pictureSize = {1280, 720}, .pieces = bridge::PieceStyle::tokens});
};

TEST_F(PracticeOnTheMat, TheComputerSaysWhichSheepToTake) {
    sitDown("The whole stack");
    const bool standing =
        user.awaitSpeech("sheep from the bank. Put it on space 1.").speech.contains("standing");
    user.camera.see(bridge::photoOf(mat, standing ? "WWww|W|-|-|-|BBbbb" : "WWWw|w|-|-|-|BBbbb"));
    user.awaitText("Black is to move.");
}

TEST_F(PracticeOnTheMat, TheWindowGoesOnAndCanBeClosedWhileALargeGameIsSolved) {
    sitDown("Only those above it");
    user.awaitText("The computer is thinking.");
    user.press(Qt::Key_P);
    user.awaitText("The game is paused.");
    EXPECT_TRUE(user.shows("The computer is thinking."));
    user.quit();
    EXPECT_TRUE(allOf<CallEvent>(user.loggedGames().at(0)).empty());
}

TEST_F(Practice, ALessonAtTheRealBoardPutsAWrongMoveBackAndStoresProgressButNoGame) {
    user.camera.plugIn(wolfPicture(wolfStart));
    user.start().showPage("lessons");
    user.click("lesson open-path");
    user.click("at the board");
    goToTheTable();
    user.awaitSpeech("Find the open path");
    see("e3/b2,c1,f2,g3", "The wolf is to move.");
    see("d4/b2,c1,f2,g3", "That move loses.");
    user.awaitText("Move the pieces along the arrows.");
    see("e3/b2,c1,f2,g3", "The wolf is to move.");
    see("d2/b2,c1,f2,g3", "Please make the computer's move.");

    const std::shared_ptr<const Game> game = lessonGame();
    const std::unique_ptr<Solver> solver = makeSolver(game);
    Drill drill(*solver, lessons().at(5), *game->parse("e3/b2,c1,f2,g3"));
    ASSERT_FALSE(drill.play(*game->parse("d2/b2,c1,f2,g3")));
    drill.reply();
    see(game->text(drill.position()), "The wolf is to move.");
    see("e1" + game->text(drill.position()).substr(2), "Well done!");
    user.click("next");
    user.awaitText("Move the pieces along the arrows.");
    see(lessons().at(5).drills.at(1), "The wolf is to move.");
    user.awaitText("Open path (2/4)");
    user.quit();
    EXPECT_TRUE(user.loggedGames().empty());
    const std::vector<DrillProgress> progress = progressOf(GameLog(user.options.game.log), "");
    ASSERT_EQ(progress.size(), 1U);
    EXPECT_EQ(std::pair(progress[0].solved, progress[0].clean), std::pair(1, 0));
}

TEST_F(Practice, TheReviewLeadsToTheMistakeAndLetsOtherMovesBeTried) {
    const std::shared_ptr<const Game> game = *makeGame("wolf");
    Referee referee(game);
    for (const char* position : {"h8/a1,c1,e1,g1", "g7/a1,c1,e1,g1", "g7/b2,c1,e1,g1", "f6/b2,c1,e1,g1",
                                 "f6/a3,c1,e1,g1", "e5/a3,c1,e1,g1"}) {
        referee.see(*game->parse(position));
    }
    int goneTo = 0;
    auto* coach = new ReviewCoach([&](int event) { goneTo = event; });
    coach->setParent(&user.start());
    coach->show();
    coach->setGame(game, referee.takeEvents());
    user.click("next mistake");
    EXPECT_EQ(goneTo, 5);
    coach->setCurrent(goneTo);
    user.awaitText("The wolf wins.");
    user.click("try other moves");
    user.awaitText("The sheep win.");
    EXPECT_EQ(user.find<BoardDiagram>().position(), "f6/b2,c1,e1,g1");
    EXPECT_TRUE(user.find<QListWidget>().item(0)->text().contains("wins in"));
    user.click(BoardSpot{"c1", 0});
    user.click(BoardSpot{"d2"});
    user.awaitText("Sheep 3 is next, from e1 to f2.");
    user.click("Take back");
    user.awaitPosition("f6/b2,c1,e1,g1");
}

}  // namespace
}  // namespace bellwether
