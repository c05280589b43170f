// The bridge game in the real window: its play, its toss, and its own steps of calibration.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <QTest>
#include <opencv2/core.hpp>

#include "tests/support/still_pictures.h"
#include "tests/ui/window/logged.h"
#include "tests/ui/window/window_driver.h"
#include "ui/base/text.h"
#include "ui/storage/profile_store.h"
#include "ui/window/setup/corner_editor.h"

namespace bellwether {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::StartsWith;

const QString tossSaid = "White has 3 standing and 2 sleeping. Black has 2 standing and 3 sleeping.";

TEST(BridgePlay, AGameWithAFoulAQuestionAndCorrections) {
    WindowDriver user;
    user.options.game.weighing.reminderAfter = Seconds(1);
    user.options.game.weighing.questionAfter = Seconds(2);
    const auto see = [&](const std::string& position, const QString& text) {
        user.camera.see(bridgePicture(position));
        user.awaitText(text);
    };
    user.setUpTable("bridge", bridgePicture(bridgeStart));
    user.awaitSpeech("The game begins. " + tossSaid + " Either side may begin.");
    EXPECT_TRUE(user.shows(tossSaid));
    see("WWww|W|-|-|-|BBbbb", "Black is to move.");
    see("WWww|W|-|-|b|BBbb", "White is to move.");
    see("WWww|-|W|-|b|BBbb", "Black is to move.");
    see("WWww|-|W|b|-|BBbb", "White is to move.");
    const std::string stacked = "WWww|-|-|bW|-|BBbb";
    see(stacked, "Black is to move.");
    std::vector<QString> stack;
    for (const DrawnPiece& piece : user.find<BoardDiagram>().boardLayout().pieces) {
        if (piece.spot.place == "3") {
            stack.push_back(piece.name);
        }
    }
    EXPECT_THAT(stack, ElementsAre("sleeping black sheep", "standing white sheep"));

    see("WWww|-|b|bW|-|BBb", "Foul by Black.");
    EXPECT_EQ(user.awaitSpeech("Black: put it back, no jumping there. White's turn.").cue, Cue::foul);
    EXPECT_THAT(user.find<LivePicture>().marks(),
                Contains(BoardMark{BoardMark::Shape::arrow, {"2", "5"}, Meaning::foul}));
    see(stacked, "White is to move.");

    see("WWww|-|-|bW|-|BBb", "Has a piece been taken off the board?");
    user.click("No (N)");
    user.awaitText("Nobody is penalised.");
    see(stacked, "White is to move.");

    // The sleeping sheep, not a standing one beside it.
    user.press(Qt::Key_M);
    user.click(BoardSpot{"0", 2});
    user.click(BoardSpot{"1"});
    user.awaitText("Then Black moves.");
    see("WWw|w|-|bW|-|BBbb", "Black is to move.");

    const std::string nearlyAcross = "BBbb|-|b|-|W|WWww";
    user.press(Qt::Key_S);
    user.type("The position as text", qt(nearlyAcross));
    user.choose("Who moves next", 0);
    user.click("Go on from here");
    user.awaitText("Then White moves.");
    see(nearlyAcross, "White is to move.");
    see("BBbb|-|b|-|-|WWWww", "White wins.");
    user.awaitSpeech("White wins. All five sheep are across.");

    ASSERT_EQ(user.loggedGames().size(), 1U);
    EXPECT_THAT(outlineOf(user.loggedGames().front()),
                ElementsAre("start " + bridgeStart, "0-1", "5-4", "1-2", "4-3", "2-3", "foul bad-jump",
                            "restored", "question", "corrected: no", "restored", "corrected: enter move",
                            "0-1", "restored", "corrected: set", "restored", "4-5", "all-across white"));
}

TEST(BridgePlay, AMirroredMatIsFoundAndTheTossCanBeCorrected) {
    WindowDriver user;
    cv::Mat mirrored;
    cv::flip(bridgePicture(bridgeStart), mirrored, 1);
    user.setUpTable("bridge", mirrored);
    user.awaitText(tossSaid);
    user.click("Correct the toss…");
    user.click(BoardSpot{"0", 0});
    user.click("That is our toss");
    user.awaitSpeech("White has 2 standing and 3 sleeping.");
    EXPECT_THAT(outlineOf(user.loggedGames().back()), Contains("start WWwww|-|-|-|-|BBbbb"));
}

TEST(BridgeCalibration, ABridgeWithoutMarkersTakesFourClicks) {
    WindowDriver user;
    user.goToBoardCheck("bridge", bridgePicture(bridgeStart, BridgeSet::drawnBridge));
    user.awaitText("No board or mat is in view.");
    user.click("Mark the corners");
    auto& editor = user.find<CornerEditor>();
    user.await("the picture", [&] { return !editor.view().picture.isNull(); });
    for (const cv::Point2f corner : bridgeCorners()) {
        QTest::mouseClick(&editor, Qt::LeftButton, {},
                          editor.sourceToWidget().map(QPointF(corner.x, corner.y)).toPoint());
    }
    user.click("Save");
    user.click("Play");
    user.awaitText(tossSaid);

    user.start();
    user.awaitText(tossSaid);
}

TEST(BridgeCalibration, CoinsAreTaughtFromTwoPicturesThatDiffer) {
    WindowDriver user;
    const auto shoot = [&](const std::string& position) {
        const QImage before = user.find<LivePicture>().view().picture;
        cv::Mat picture = bridgePicture(position, BridgeSet::coins);
        // A patch in a corner tells when this picture has reached the window.
        const bool bright = before.isNull() || qGray(before.pixel(20, 10)) < 128;
        picture(cv::Rect(0, 0, 80, 40)).setTo(bright ? 255 : 0);
        user.camera.see(picture);
        user.await("the picture", [&] {
            const QImage now = user.find<LivePicture>().view().picture;
            return !now.isNull() && qGray(now.pixel(20, 10)) / 16 == (bright ? 15 : 0);
        });
        user.click("Take the picture");
    };
    const std::string standing = "WWWWW|-|-|-|-|BBBBB";
    user.goToBoardCheck("bridge", bridgePicture(standing, BridgeSet::coins));
    user.click("Teach the pieces");
    for (const std::string& second : {standing, std::string("wwwww|-|-|-|-|bbbbb")}) {
        user.awaitText("Picture 1 of 2");
        EXPECT_EQ(user.text("fault").isEmpty(), second == standing);
        EXPECT_FALSE(hasProfile("table-cam-bridge"));
        shoot(standing);
        user.awaitText("Picture 2 of 2");
        shoot(second);
    }
    user.awaitText("Point the camera at the board");
    user.camera.see(bridgePicture(bridgeStart, BridgeSet::coins));
    user.awaitText("The pieces are set up.");
    user.click("Play");
    user.awaitSpeech("The game begins. " + tossSaid);
}

TEST(BridgeCalibration, TheMatIsSavedAsAPdf) {
    WindowDriver user;
    user.goToBoardCheck("bridge", bridgePicture(bridgeStart));
    const QByteArray path = qgetenv("PATH");
    qputenv("PATH", "/nowhere");  // So that no viewer opens.
    user.click("Print the mat");
    user.type("fileNameEdit", qt(user.home / "Brücke 1"));
    user.press(Qt::Key_Return);
    user.awaitText("Print it at its actual size.");
    qputenv("PATH", path);
    EXPECT_THAT(user.home.read("Brücke 1.pdf"), StartsWith("%PDF"));
}

}  // namespace
}  // namespace bellwether
