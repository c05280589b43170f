#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

#include "calibration/bridge/markers.h"
#include "calibration/bridge/mat_tracker.h"
#include "tests/support/bridge_game.h"
#include "vision/bridge/patch_sampler.h"

namespace bellwether::bridge {
namespace {

using simulation::Mishap;

const cv::Size small(800, 450);
const std::string start = onBanks("WWWww", "BBbbb");
const std::string allStanding = onBanks("WWWWW", "BBBBB");
const std::string allSleeping = onBanks("wwwww", "bbbbb");

/// In pixels; huge if the mat is not found.
double worstCorner(const cv::Mat& photo, const MatTable& table) {
    const std::optional<MatPose> pose = findMat(photo);
    double worst = pose ? 0 : 1e9;
    for (std::size_t corner = 0; pose && corner < 4; ++corner) {
        worst = std::max(worst, cv::norm(pose->boardPose().corners()[corner] - table.corners()[corner]));
    }
    return worst;
}

TEST(Mat, IsFoundAtAnyTurnInColourAndGrey) {
    for (int step = 0; step < 5; ++step) {
        const MatTable table = makeMatTable(step, {.pictureSize = {800, 640},
                                                   .tiltDegrees = 10.F * step,
                                                   .turnDegrees = 77.F * step,
                                                   .print = static_cast<PrintStyle>(step % 3)});
        EXPECT_LT(worstCorner(photoOf(table, start), table), 2) << step;
    }
}

TEST(Mat, IsFoundFromAnyTwoMarkersAndNotFromOne) {
    const MatTable table = makeMatTable(3, {.pictureSize = {960, 540}});
    const cv::Mat photo = photoOf(table, start);
    const auto covering = [&](const std::vector<int>& ids) {
        cv::Mat covered = photo.clone();
        for (const int id : ids) {
            const cv::Point2f middle = markerPlaces.at(id) + cv::Point2f(12, 12);
            cv::circle(
                covered,
                simulation::Projection(table.room.camera).toPicture(table.toTable({middle.x, middle.y, 0})),
                40, {90, 120, 180}, cv::FILLED);
        }
        return covered;
    };
    for (int one = 0; one < 4; ++one) {
        for (int other = 0; other < one; ++other) {
            EXPECT_LT(worstCorner(covering({one, other}), table), 9) << one << other;
        }
    }
    EXPECT_FALSE(findMat(covering({0, 1, 2})));
}

std::optional<LearnFault> faultOf(const cv::Mat& standing, const cv::Mat& sleeping) {
    try {
        std::ignore = learnSet(standing, sleeping, std::nullopt, printedSpaces);
        return std::nullopt;
    } catch (const LearnError& error) {
        return error.fault;
    }
}

TEST(Learning, NamesWhatIsWrongWithPhotosOfCoins) {
    const MatTable table = makeMatTable(5, {.pieces = PieceStyle::coins});
    const cv::Mat heads = photoOf(table, allStanding, 1);
    const cv::Mat tails = photoOf(table, allSleeping, 2);
    EXPECT_EQ(faultOf(heads, tails), std::nullopt);
    EXPECT_EQ(faultOf(heads, cv::Mat(heads.size(), CV_8UC3, cv::Scalar::all(140))), LearnFault::noMat);
    EXPECT_EQ(faultOf(heads, photoOf(table, onBanks("wwww", "bbbbb"))), LearnFault::pieceCount);
    EXPECT_EQ(faultOf(heads, photoOf(table, onBanks("bbbbb", "wwwww"))), LearnFault::sidesSwapped);
    EXPECT_EQ(faultOf(heads, photoOf(table, allStanding, 2)), LearnFault::photosAlike);
    for (const double blur : {3.0, 9.0}) {
        cv::Mat soft;
        cv::GaussianBlur(tails, soft, {}, blur);
        EXPECT_EQ(faultOf(heads, soft), LearnFault::blurred) << blur;
    }
}

TEST(Learning, SaysWhenCoinsAreTooSmallAndAStickerHelps) {
    const auto fault = [](PieceStyle style) {
        const MatTable table =
            makeMatTable(5, {.pictureSize = {480, 270}, .tiltDegrees = 10, .pieces = style});
        return faultOf(photoOf(table, allStanding, 1), photoOf(table, allSleeping, 2));
    };
    EXPECT_EQ(fault(PieceStyle::coins), LearnFault::statusUnclear);
    EXPECT_EQ(fault(PieceStyle::stickeredCoins), std::nullopt);
}

TEST(Learning, NoticesSwappedPhotosOfMeeples) {
    const MatTable table = makeMatTable(5, {.pictureSize = {960, 540}, .pieces = PieceStyle::peopleMeeples});
    EXPECT_EQ(faultOf(photoOf(table, allSleeping, 1), photoOf(table, allStanding, 2)),
              LearnFault::photosSwapped);
}

TEST(Watching, NothingIsReadBelowAPictureThatHasLostRows) {
    cv::Mat whole(600, 800, CV_8UC3, cv::Scalar::all(255));
    const cv::Mat upper = whole.rowRange(0, 300).setTo(cv::Scalar::all(0));
    const cv::Matx33d marked(2, 0, 100, 0, 2, 100, 0, 0, 1);
    const MatPose pose({}, marked, whole.size());
    const SlantView view(pose);
    PatchSampler sampler;
    EXPECT_GT(cv::norm(sampler.sample({whole, pose}, view)), 0);
    EXPECT_EQ(cv::norm(sampler.sample({upper, MatPose({}, marked, upper.size())}, view)), 0);
}

TEST(Watching, ACameraAtTheEndOfTheBridgeIsToldThatMeeplesWillHideEachOther) {
    const auto isAdvised = [](PieceStyle pieces, float tilt, float turn) {
        const MatTable table = makeMatTable(
            4, {.pictureSize = {800, 640}, .tiltDegrees = tilt, .turnDegrees = turn, .pieces = pieces});
        const auto watcher = makeBridgeWatcher(printedSpaces, {});
        const Observation& seen = watcher->observe({.picture = photoOf(table, start), .photo = true});
        EXPECT_EQ(seen.pieces.size(), 10);
        return std::ranges::count(seen.advice, SetupFault::alongBridge, &SetupAdvice::fault) > 0;
    };
    EXPECT_TRUE(isAdvised(PieceStyle::sheepMeeples, 45, 90));
    EXPECT_FALSE(isAdvised(PieceStyle::sheepMeeples, 45, 0));
    EXPECT_FALSE(isAdvised(PieceStyle::sheepMeeples, 15, 90));
    EXPECT_FALSE(isAdvised(PieceStyle::tokens, 45, 90));
}

TEST(Mat, IsKeptWhileAnArmLeavesOneMarkerFreeAndLostWhenAllIsCovered) {
    const MatTable table = makeMatTable(3, {.pictureSize = {960, 540}, .print = PrintStyle::linesOnly});
    const cv::Mat photo = photoOf(table, start);
    const std::optional<MatPose> pose = findMat(photo);
    if (!pose) {
        FAIL();
    }
    const MatTracker tracker(photo, *pose);
    cv::Mat covered(photo.size(), CV_8UC3, cv::Scalar(90, 120, 180));
    EXPECT_FALSE(tracker.follow(covered, *pose));
    cv::Mat1b free(photo.size(), 0);
    cv::circle(free, pose->toPicture(markerPlaces[0] + cv::Point2f(12, 12)), 55, 255, cv::FILLED);
    photo.copyTo(covered, free);
    EXPECT_TRUE(tracker.follow(covered, *pose));
}

TEST(Watching, CoinsAreRefereedThroughABump) {
    const MatTable table = makeMatTable(5, {.pictureSize = small, .pieces = PieceStyle::stickeredCoins});
    ScriptedGame script(table, start, 4);
    script.playAtRandom(3);
    script.suffer(Mishap::bumpBoard, Seconds(0.4));
    script.foul(offBoard);
    script.playAtRandom(1);
    EXPECT_EQ(refereeFilmOf(script, {.pieceSet = learnFrom(table)}), script.rulings());
}

TEST(Watching, MeeplesAreRefereedFromTheSideWithNoTeaching) {
    const MatTable table =
        makeMatTable(5, {.pictureSize = small, .tiltDegrees = 35, .pieces = PieceStyle::sheepMeeples});
    ScriptedGame script(table, start, 4);
    script.playAtRandom(6);
    script.foul(statusChanged);
    EXPECT_EQ(refereeFilmOf(script, {}), script.rulings());
}

TEST(Watching, AHomeMadeBridgeIsFollowedFromItsCornersInAnyOrder) {
    const MatTable table =
        makeMatTable(5, {.pictureSize = small, .print = PrintStyle::linesOnly, .shape = {3, 170, false}});
    ScriptedGame script(table, onBanks("WWWww", "BBbbb", 3), 4);
    script.playAtRandom(2);
    script.suffer(Mishap::bumpBoard, Seconds(0.5));
    script.playAtRandom(2);
    Corners corners = table.corners();
    std::ranges::rotate(corners, corners.begin() + 1);
    EXPECT_EQ(refereeFilmOf(script, {.corners = corners}), script.rulings());
}

TEST(Watching, TheTossOfCoinsThatWereNotTaughtIsAskedFor) {
    const MatTable table = makeMatTable(5, {.pictureSize = {960, 540}, .pieces = PieceStyle::stickeredCoins});
    const std::vector<std::string> coins = refereeFilmOf(ScriptedGame(table, start, 4), {});
    ASSERT_EQ(coins.size(), 1U);
    // Nothing says which face is the standing one, but each side has three of one and two of the other.
    EXPECT_TRUE(coins[0].starts_with("question WWWww|") || coins[0].starts_with("question WWwww|"))
        << coins[0];
    EXPECT_TRUE(coins[0].ends_with("|BBbbb") || coins[0].ends_with("|BBBbb")) << coins[0];
}

}  // namespace
}  // namespace bellwether::bridge
