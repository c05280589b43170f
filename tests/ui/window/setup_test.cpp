// Guided calibration, and what the window remembers.
#include <gtest/gtest.h>

#include <QCheckBox>
#include <QTest>
#include <opencv2/core.hpp>

#include "tests/calibration/camera/pattern_photos.h"
#include "tests/support/still_pictures.h"
#include "tests/ui/window/window_driver.h"
#include "ui/storage/profile_store.h"
#include "ui/window/setup/corner_editor.h"

namespace bellwether {
namespace {

TEST(Calibration, CornersAreClickedEitherWayRoundNudgedAndSavedForTheCamera) {
    WindowDriver user;
    user.goToBoardCheck("wolf", wolfPicture(wolfStart));
    user.awaitText("The board is in view.");
    user.click("Mark the corners");
    auto& editor = user.find<CornerEditor>();
    user.await("the picture", [&] { return !editor.view().picture.isNull(); });
    EXPECT_EQ(editor.corners().size(), 4);
    user.click("Click them anew");
    const Corners truth = wolfCorners();
    for (const int corner : {3, 2, 1, 0}) {
        user.awaitText(QStringLiteral("Click corner %1 of 4").arg(4 - corner));
        const QPointF missed(truth.at(corner).x - (corner == 0 ? 10 : 0), truth.at(corner).y);
        QTest::mouseClick(&editor, Qt::LeftButton, {}, editor.sourceToWidget().map(missed).toPoint());
    }
    user.press(Qt::Key_Right, Qt::ShiftModifier);
    user.click("Save");
    user.awaitText("The pieces are set up.");

    const Corners saved = loadProfile("table-cam-wolf").corners.value_or(Corners());
    for (std::size_t corner = 0; corner < saved.size(); ++corner) {
        EXPECT_LT(cv::norm(saved.at(corner) - truth.at(corner)), 1.5) << corner;
    }
    user.click("Forget calibration");
    user.click("Forget");
    user.await("the profile to go", [] { return !hasProfile("table-cam-wolf"); });
}

TEST(Calibration, AMirroredCameraIsPutRight) {
    WindowDriver user;
    cv::Mat mirrored;
    cv::flip(wolfPicture(wolfStart), mirrored, 1);
    user.goToBoardCheck("wolf", mirrored);
    user.click("The camera mirrors");
    user.await("the picture to flip", [&] { return user.find<LivePicture>().view().mirrored; });
    EXPECT_TRUE(user.find<QCheckBox>().isChecked());
    user.click("Play");
    user.awaitText("The wolf is to move.");
    EXPECT_EQ(user.find<BoardDiagram>().position(), wolfStart);
    EXPECT_EQ(loadProfile("table-cam-bridge").mirrored, true);
}

TEST(Calibration, TheLensIsMeasuredFromTheBoardAtSeveralTilts) {
    std::vector<PatternPlace> places = variedPlaces;
    places.insert(places.end(), {{{0.3, -0.4, 0.7}, {3, 1, 19}}, {{-0.4, 0.3, 0.5}, {-4, -1, 20}}});
    WindowDriver user;
    user.goToBoardCheck("wolf", photographPattern({8, 8}, places.front()));
    user.click("Correct the lens");
    for (std::size_t shown = 0; shown < places.size(); ++shown) {
        user.camera.see(photographPattern({8, 8}, places[shown]));
        user.awaitText(QStringLiteral("%1 of 8").arg(shown + 1));
    }
    user.click("Save");
    user.awaitText("Point the camera at the board");
    const Lens lens = loadProfile("table-cam-wolf").lens.value_or(Lens());
    EXPECT_NEAR(lens.fx, wideLens.fx, 12);
    EXPECT_NEAR(lens.distortion[0], wideLens.distortion[0], 0.04);
}

TEST(Preferences, OnesThatCannotBeSavedAreRemarkedOn) {
    WindowDriver user;
    user.home.write("bellwether", "a file where the folder belongs");
    user.start();
    user.click("Settings");
    user.choose("Language", 1);
    user.awaitText("The settings could not be saved");
    EXPECT_TRUE(user.shows("window.ini"));
}

TEST(Preferences, AFileThatMakesNoSenseLeadsToTheFirstStart) {
    WindowDriver user;
    std::filesystem::create_directory(user.home / "bellwether");
    user.home.write("bellwether/window.ini",
                    "\xEF\xBB\xBFtheme = Dark\r\nsound=false\r\n[table]\r\ngame=chess\r\ncamera=Old Cam\r\n");
    user.start();
    user.awaitText("What shall we play?");
    EXPECT_TRUE(theme().dark);
    EXPECT_FALSE(loadPreferences().sound);
}

}  // namespace
}  // namespace bellwether
