// Whole games in the real window, through the real QCamera, with espeak-ng for a voice.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <QListWidget>
#include <opencv2/core.hpp>

#include "tests/support/still_pictures.h"
#include "tests/ui/window/logged.h"
#include "tests/ui/window/window_driver.h"
#include "ui/base/text.h"
#include "ui/window/live/live_picture.h"

namespace bellwether {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

class Play : public testing::Test {
protected:
    Play() {
        user.options.game.weighing.reminderAfter = Seconds(1);
        user.options.game.weighing.questionAfter = Seconds(2);
    }

    void see(const std::string& position, const QString& text) {
        user.camera.see(wolfPicture(position));
        user.awaitText(text);
    }

    std::string shown(const QString& label) const { return user.text(label).toStdString(); }

    WindowDriver user;
};

TEST_F(Play, WolfAndSheepWithAFoulAQuestionAndCorrections) {
    user.setUpTable("wolf", wolfPicture(wolfStart));
    user.awaitSpeech("The game begins. The wolf is to move.");
    see("g7/a1,c1,e1,g1", "The sheep are to move.");

    see("g7/a1,c1,e1,g2", "Foul by the sheep.");
    const std::string why =
        "The sheep that just moved goes back. Pieces stay on the colour they started on. Then the wolf "
        "moves.";
    EXPECT_EQ(shown("details"), why);
    EXPECT_EQ(user.awaitSpeech("Sheep:"),
              (Announcement{Cue::foul, "Sheep: put it back, stay on your colour. Wolf's turn."}));
    const BoardMark arrow{BoardMark::Shape::arrow, {"g2", "g1"}, Meaning::foul};
    EXPECT_THAT(user.find<LivePicture>().marks(), Contains(arrow));
    EXPECT_THAT(user.find<BoardDiagram>().marks(), Contains(arrow));
    EXPECT_EQ(user.find<LivePicture>().view().places.size(), 64U);
    see("g7/a1,c1,e1,g1", "The wolf is to move.");
    EXPECT_EQ(user.awaitSpeech("All pieces are in place.").cue, Cue::restored);
    EXPECT_THAT(user.find<LivePicture>().marks(), IsEmpty());

    see("g7/a1,c1,e1,off", "Has a piece been taken off the board?");
    EXPECT_EQ(user.awaitSpeech("taken off the board?").cue, Cue::question);
    user.press(Qt::Key_N);
    user.awaitText("Nobody is penalised.");
    see("g7/a1,c1,e1,g1", "The wolf is to move.");

    see("f6/a1,c1,e1,g1", "The sheep are to move.");
    user.press(Qt::Key_Z, Qt::ControlModifier);
    user.awaitText("Move the pieces along the arrows.");
    see("g7/a1,c1,e1,g1", "The wolf is to move.");

    user.press(Qt::Key_M);
    user.click(BoardSpot{"g7", 0});
    user.click(BoardSpot{"h6"});
    user.awaitText("Then the sheep move.");
    see("h6/a1,c1,e1,g1", "The sheep are to move.");

    user.press(Qt::Key_S);
    user.type("The position as text", "h6/a1,c1,e1,z9");
    user.awaitText("\"z9\" is not on the board.");
    user.type("The position as text", "h6/a1,c1,e1,g1");
    user.click(BoardSpot{"h6", 0});
    user.click(BoardSpot{"b2"});
    user.click("Go on from here");
    user.awaitText("Move the pieces along the arrows.");
    see("b2/a1,c1,e1,g1", "The sheep are to move.");
    see("b2/a1,d2,e1,g1", "The wolf is to move.");
    see("c1/a1,d2,e1,g1", "The wolf wins.");
    EXPECT_EQ(user.awaitSpeech("The wolf wins."),
              (Announcement{Cue::end, "The wolf wins. The wolf has broken through."}));
    EXPECT_THAT(user.announcements(), Contains(Announcement{Cue::move, ""}));
    EXPECT_EQ(user.find<QListWidget>("record").count(), 6);

    ASSERT_EQ(user.loggedGames().size(), 1U);
    EXPECT_THAT(outlineOf(user.loggedGames().front()),
                ElementsAre("start h8/a1,c1,e1,g1", "h8-g7", "foul light-square", "restored", "question",
                            "corrected: no", "restored", "g7-f6", "corrected: take back", "restored",
                            "corrected: enter move", "g7-h6", "restored", "corrected: set", "restored",
                            "c1-d2", "b2-c1", "broke-through wolf"));
}

TEST_F(Play, NamesAndHouseRulesHoldInGermanAndAtTheNextStart) {
    const QString name = "Zoë <b>[[&]] %2";
    user.options.language = "de";
    user.camera.plugIn(wolfPicture(wolfStart));
    user.start();
    user.type("Wolf", name);
    user.choose("Nach einer Regelverletzung", 1);
    user.press(Qt::Key_Return);
    user.click("Table Cam");
    user.awaitText("Die Figuren sind aufgestellt.");
    user.press(Qt::Key_Return);
    user.awaitText(name + " ist am Zug.");

    user.start();
    user.awaitText(name + " ist am Zug.");
    see("f6/a1,c1,e1,g1", "Regelverletzung von " + name + ".");
    EXPECT_EQ(user.awaitSpeech("Zoë:").speech, "Zoë: Wolf zurück, nur ein Schritt. Noch einmal.");
    EXPECT_EQ(user.find<QLabel>("headline").textFormat(), Qt::PlainText);
    user.click("Noch einmal, ohne Strafe");
    user.awaitText("Niemand wird bestraft.");
    user.press(Qt::Key_P);
    user.awaitText("Die Partie ist angehalten.");

    user.click("Einstellungen");
    user.choose("Sprache", 1);
    user.click("Table");
    user.click("Go on");
    user.press(Qt::Key_E);
    user.click("The sheep win.");
    user.awaitText("The person in charge has ended the game.");
    EXPECT_THAT(outlineOf(user.loggedGames().back()),
                ElementsAre("start h8/a1,c1,e1,g1", "foul not-adjacent", "corrected: cancel",
                            "corrected: pause", "corrected: resume", "corrected: end", "declared sheep"));
}

TEST_F(Play, TheDiagramTurnsToMatchTheTable) {
    cv::Mat upsideDown;
    cv::flip(wolfPicture(wolfStart), upsideDown, -1);
    user.setUpTable("wolf", upsideDown);
    user.awaitText("The wolf is to move.");
    user.await("the places", [&] { return !user.find<LivePicture>().view().places.empty(); });
    const auto wolfSeenFrom = [](const PlaceOutlines& places) {
        return middleOf(places.at("h8")) - middleOf(places.at("a1"));
    };
    const auto drawn = [&] { return wolfSeenFrom(user.find<BoardDiagram>().boardLayout().places); };
    const QPointF filmed = wolfSeenFrom(user.find<LivePicture>().view().places);
    EXPECT_GT(drawn().x() * filmed.x(), 0);
    EXPECT_GT(drawn().y() * filmed.y(), 0);
    user.press(Qt::Key_D);
    user.press(Qt::Key_D);
    EXPECT_LT(drawn().x() * filmed.x(), 0);
}

TEST_F(Play, AMoveCanBeEnteredWithKeysAloneAndEveryControlHasAName) {
    user.setUpTable("wolf", wolfPicture(wolfStart));
    user.awaitText("The wolf is to move.");
    for (const QAbstractButton* button : user.window().findChildren<QAbstractButton*>()) {
        EXPECT_TRUE(!button->isVisible() || !(button->text() + button->accessibleName()).trimmed().isEmpty());
    }
    user.press(Qt::Key_M);
    const PlaceOutlines places = user.find<BoardDiagram>().boardLayout().places;
    const QPointF way = middleOf(places.at("g7")) - middleOf(places.at("h8"));
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Space, way.x() < 0 ? Qt::Key_Left : Qt::Key_Right,
                              way.y() < 0 ? Qt::Key_Up : Qt::Key_Down, Qt::Key_Space}) {
        user.press(key);
    }
    user.awaitText("Then the sheep move.");
    EXPECT_THAT(outlineOf(user.loggedGames().front()), Contains("h8-g7"));
}

}  // namespace
}  // namespace bellwether
