#include "calibration/board_finder.h"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

#include "calibration/board_tracker.h"
#include "calibration/lean.h"
#include "tests/support/table_photo.h"
#include "vision/simulation/board_prints.h"
#include "vision/simulation/surfaces.h"

namespace bellwether {
namespace {

using namespace simulation;

testing::AssertionResult isFoundIn(const TablePhoto& photo) {
    const BoardSearch search = findBoard(photo.frame.picture);
    if (!search.pose) {
        return testing::AssertionFailure() << "found " << search.squares;
    }
    const float error = search.pose->turnedLike(photo.pose).distanceTo(photo.pose);
    return testing::AssertionResult(error < 0.15F) << error << " squares off";
}

/// A polynomial lens, which is not the kind that the finder fits.
cv::Point2f straightenedByWideLens(cv::Point2f seen, cv::Size picture) {
    const cv::Point2f centre = cv::Point2f(picture.width - 1, picture.height - 1) / 2;
    const float out = (seen - centre).dot(seen - centre) / centre.dot(centre);
    return centre + (seen - centre) * (1 + 0.35F * out + 0.05F * out * out);
}

cv::Mat throughWideLens(const cv::Mat& picture) {
    cv::Mat2f places(picture.size());
    for (int y = 0; y < places.rows; ++y) {
        for (int x = 0; x < places.cols; ++x) {
            places(y, x) = straightenedByWideLens(cv::Point(x, y), picture.size());
        }
    }
    cv::Mat bowed;
    cv::remap(picture, bowed, places, cv::noArray(), cv::INTER_LINEAR);
    return bowed;
}

TEST(BoardFinder, FindsCrowdedBoardsAtAnyTurnAndTilt) {
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        const cv::Size size = seed % 3 == 0 ? cv::Size(320, 240) : cv::Size(640, 480);
        const TablePhoto photo = photoOf(randomSetup(seed, {.pictureSize = size}), draughtsGame);
        const BoardSearch search = findBoard(photo.frame.picture);
        ASSERT_TRUE(search.pose) << seed;
        EXPECT_LT(search.pose->turnedLike(photo.pose).distanceTo(photo.pose), 0.1) << seed;
    }
}

TEST(BoardFinder, FindsABoardWhoseSquaresAreKeptApartByThickLines) {
    EXPECT_TRUE(
        findBoard(photoOf(randomSetup(202, {.pictureSize = {480, 360}, .harshness = 0.3F})).frame.picture)
            .pose);
}

TEST(BoardFinder, TakesAChequeredBorderForNoRow) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        TableSetup table = randomSetup(seed);
        Dice dice(seed);
        printChequeredBorder(dice, table.surfaces);
        printHinge(dice, table.surfaces);
        EXPECT_TRUE(isFoundIn(photoOf(table, draughtsGame))) << seed;
    }
}

TEST(BoardFinder, FindsABoardOfPrintedFields) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        TableSetup table = randomSetup(seed);
        Dice dice(seed);
        printFields(dice, table.surfaces);
        EXPECT_TRUE(isFoundIn(photoOf(table))) << seed;
    }
}

TEST(BoardFinder, FindsBoardsFromSeventyDegrees) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        TableSetup table = randomSetup(seed, {.pictureSize = {960, 540}});
        table.camera.tilt = 1.22F;
        EXPECT_TRUE(isFoundIn(photoOf(table))) << seed;
    }
}

TEST(BoardTracker, StraightensAWideLensByTheBoardsOwnLines) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        TableSetup table = randomSetup(seed);
        table.camera = {.tilt = 0.3F, .turn = 0.1F, .squarePixels = 48, .axisShift = {}};
        const TablePhoto photo = photoOf(table, draughtsGame);
        const cv::Mat bowed = throughWideLens(photo.frame.picture);
        BoardTracker tracker(std::nullopt);
        ASSERT_TRUE(tracker.follow(bowed, Seconds(0), false)) << seed;
        const auto board = tracker.follow(bowed, Seconds(0.1), false);
        ASSERT_TRUE(board) << seed;
        const BoardPose pose = board->pose.turnedLike(photo.pose);
        for (const cv::Point2f site : {cv::Point2f(0, 0), {4, 0}, {8, 4}, {8, 8}, {4, 4}}) {
            const cv::Point2f straight = straightenedByWideLens(pose.toPicture(site), bowed.size());
            EXPECT_LT(cv::norm(straight - photo.pose.toPicture(site)), 0.08 * pose.squarePixels())
                << seed << site;
        }
        EXPECT_EQ(findBoard(photo.frame.picture).pose.value_or(pose).bend().strength, 0) << seed;
    }
}

TEST(Lean, IsJudgedFromThePerspective) {
    for (const float tilt : {0.F, 0.5F, 1.2F}) {
        const Camera camera{.tilt = tilt, .turn = 0.6F, .distance = 17, .axisShift = {}};
        const Projection view(camera);
        const Lean lean = leanOf(BoardPose(view.tableToPicture()), camera.size);
        const cv::Point2f corner(8, 0);
        const cv::Point2f truth = Lean::seenFrom(view.eye()).at(corner);
        EXPECT_LT(cv::norm(lean.at(corner) - truth), 0.2 * cv::norm(truth)) << tilt;
    }
}

TEST(BoardFinder, NamesABoardOfAnotherSize) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        TableSetup table = randomSetup(seed, {.steepestDegrees = 35});
        Dice dice(seed);
        table.surfaces = randomSurfaces(dice, {.squares = 10});
        table.camera.lookAt = {5, 5};
        table.camera.squarePixels *= 0.75F;
        const BoardSearch search = findBoard(photoOf(table, draughtsGame).frame.picture);
        EXPECT_FALSE(search.pose) << seed;
        EXPECT_EQ(search.squares, cv::Size(10, 10)) << seed;
    }
}

TEST(BoardFinder, FindsNothingInNoiseOrInATinyPicture) {
    cv::Mat noise(480, 640, CV_8UC3);
    cv::RNG(1).fill(noise, cv::RNG::UNIFORM, 0, 256);
    EXPECT_FALSE(findBoard(noise).pose);
    EXPECT_FALSE(findBoard(noise(cv::Rect(0, 0, 1, 1))).pose);
}

TEST(BoardTracker, KeepsItsFirstCornerThroughBumpsAndACoveredLens) {
    TablePlay play(randomSetup(2), 1);
    play.suffer(Seconds(0.3), Mishap::bumpBoard, Seconds(0.2));
    play.suffer(Seconds(1), Mishap::coverLens, Seconds(0.6));
    play.suffer(Seconds(1.1), Mishap::bumpCamera, Seconds(0.2));
    TableFilm film(play, 1);
    BoardTracker tracker(film.poseAt({}).turned(1).corners());
    std::optional<BoardTracker::Followed> board;
    for (int frame = 0; frame < 25; ++frame) {
        const Seconds time(frame / 10.);
        board = tracker.follow(film.frameAt(time).picture, time, false);
        EXPECT_FALSE(board && play.momentAt(time).lensCovered);
    }
    ASSERT_TRUE(board);
    EXPECT_LT(board->pose.distanceTo(film.poseAt(Seconds(2.4)).turned(1)), 0.1);
}

}  // namespace
}  // namespace bellwether
