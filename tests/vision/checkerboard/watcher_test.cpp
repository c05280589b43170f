#include "vision/checkerboard/watcher.h"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

#include "tests/vision/checkerboard/scanned.h"
#include "vision/checkerboard/colour_split.h"
#include "vision/checkerboard/setup_check.h"

namespace bellwether {
namespace {

using namespace simulation;

TEST(Reading, GivesEveryDiscOnUnknownTables) {
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        EXPECT_EQ(scanned(photoOf(randomSetup(seed, {.catalogue = Catalogue::awkward}), draughtsGame)),
                  draughtsGame)
            << seed;
    }
}

TEST(Reading, TellsSetsApartThatDifferInHue) {
    TableSetup table = randomSetup(3);
    table.lightDiscs.colour = {0.2F, 0.6F, 0.25F};
    table.darkDiscs.colour = {0.2F, 0.2F, 0.75F};
    EXPECT_EQ(scanned(photoOf(table, draughtsGame)), draughtsGame);
}

TEST(ColourSplit, FollowsHueWhereShadowsChangeBrightnessMore) {
    std::vector<DiscColour> colours;
    for (const float light : {0.35F, 0.4F, 0.5F, 0.9F, 1.F, 1.1F}) {
        colours.push_back(DiscColour(0.6F, 0.3F, 0.5F) * light);
        colours.push_back(DiscColour(0.3F, 0.35F, 0.2F) * light);
    }
    const std::optional<ColourSplit> split = splitInTwo(colours);
    ASSERT_TRUE(split);
    for (std::size_t index = 0; index < colours.size(); ++index) {
        EXPECT_EQ(split->along(colours[index]) > 0, index % 2 == 0) << index;
    }
}

TEST(ColourSplit, DoesNotTakeADiscInSunlightForASetOfItsOwn) {
    const DiscColour orange(0.08F, 0.24F, 0.62F);
    const DiscColour navy(0.2F, 0.14F, 0.1F);
    const std::optional<ColourSplit> split =
        splitInTwo({orange, orange, orange * 1.05F, orange * 2.2F, navy});
    ASSERT_TRUE(split);
    EXPECT_GT(split->along(orange), 0);
    EXPECT_LT(split->along(navy), 0);
}

TEST(ColourSplit, SplitsOffTheOneDiscWhereTheOthersLieInTwoLights) {
    const DiscColour white(0.9F, 0.9F, 0.9F);
    const DiscColour shaded(0.6F, 0.5F, 0.42F);
    const DiscColour brown(0.1F, 0.16F, 0.25F);
    const std::optional<ColourSplit> split = splitOffOne({white, shaded, brown, white, shaded});
    ASSERT_TRUE(split);
    EXPECT_GT(split->along(shaded), 0);
    EXPECT_LT(split->along(brown), 0);
}

TEST(ColourSplit, LeavesOneSetInUnevenLightWhole) {
    const DiscColour cream(0.7F, 0.85F, 0.9F);
    EXPECT_FALSE(splitInTwo({cream, cream * 0.95F, cream * 0.7F, cream * 0.72F}));
}

TEST(Tracking, GivesEachRestingPositionOnceAndNoneInBetween) {
    TablePlay play(randomSetup(4), 1);
    const DiscId light = play.add(DiscSet::light, {2.5F, 0.5F});
    const DiscId dark = play.add(DiscSet::dark, {5.5F, 5.5F});
    Seconds time = play.carry(Seconds(1), Seat::behindRow0, light, {3.5F, 1.5F}, CarryStyle::hesitate).gone;
    time = play.carry(time + Seconds(0.8), Seat::behindRow7, dark, {4.5F, 6.5F}, CarryStyle::slide).gone;
    const auto film = filmOf(play, time + Seconds(1), 10);
    const auto watcher = makeCheckerboardWatcher({.corners = TableFilm(play, 1).poseAt({}).corners()});
    PositionLog log;
    std::vector<std::pair<std::size_t, std::size_t>> places;
    for (Frame frame; film->read(frame);) {
        if (const std::optional<Rows> rows = log.next(checkerboardOf(watcher->observe(frame)))) {
            std::string all;
            for (const std::string& row : *rows) {
                all += row;
            }
            EXPECT_EQ(std::ranges::count(all, '.'), 62) << all;
            places.emplace_back(all.find('w'), all.find('b'));
        }
    }
    EXPECT_EQ(places, (decltype(places){{2, 45}, {11, 45}, {11, 52}}));
}

TEST(Tracking, AMoveCountsWhileAHandIsAtTheNextPieceButNotWhileItMayCapture) {
    const auto logged = [](GridCell busy, View view) {
        CheckerboardSighting sighting;
        sighting.boardInView = true;
        sighting.time = Seconds(1);
        for (SquareSighting& square : sighting.squares) {
            square.view = View::resting;
        }
        sighting.at(GridCell{0, 0}).content = {0, 1, 0};
        sighting.at(busy).content = {0, 0, 1};
        PositionLog log;
        EXPECT_TRUE(log.next(sighting));
        std::swap(sighting.at(GridCell{0, 0}), sighting.at(GridCell{2, 2}));
        sighting.at(busy).view = view;
        return log.next(sighting).value_or(Rows{})[2];
    };
    EXPECT_EQ(logged({6, 6}, View::busy), "..w.....");
    EXPECT_EQ(logged({6, 6}, View::hidden), "");
    EXPECT_EQ(logged({1, 1}, View::busy), "");
}

TEST(Tracking, DiscsThatAnExposureBlacksOutCannotBeToldAndAreNotGone) {
    TableSetup table = randomSetup(2);
    table.darkDiscs.colour = Colour::all(0.12F);
    TablePhoto photo = photoOf(table, draughtsGame);
    const auto watcher = makeCheckerboardWatcher({.corners = photo.pose.corners()});
    ASSERT_EQ(rowsOf(checkerboardOf(watcher->observe(photo.frame))), draughtsGame);
    const cv::Mat1b dark = [&] {
        cv::Mat grey;
        cv::cvtColor(photo.frame.picture, grey, cv::COLOR_BGR2GRAY);
        return cv::Mat(grey < 110);
    }();
    photo.frame.picture.setTo(0, dark);
    photo.frame.time = Seconds(1);
    const Rows rows = rowsOf(checkerboardOf(watcher->observe(photo.frame)));
    for (int index = 0; index < GridCell::count; ++index) {
        const auto [row, column] = GridCell::at(index);
        if (draughtsGame[row][column] == 'b') {
            EXPECT_TRUE(rows[row][column] == 'b' || rows[row][column] == '?') << row << column;
        }
    }
}

class SetupCheck : public testing::Test {
protected:
    static std::vector<SetupFault> faultsIn(const TablePhoto& photo) {
        std::vector<SetupFault> faults;
        for (const SetupAdvice& advice : checkSetup(photo.frame.picture, photo.pose)) {
            faults.push_back(advice.fault);
        }
        return faults;
    }

    TableSetup table_ = [] {
        TableSetup table = randomSetup(1, {.harshness = 0});
        table.camera = {.tilt = 0.3F, .axisShift = {}};
        table.sensor = {};
        return table;
    }();
};

TEST_F(SetupCheck, HasNothingToSayOfAGoodTable) {
    EXPECT_TRUE(faultsIn(photoOf(table_, draughtsGame)).empty());
}

TEST_F(SetupCheck, NamesEachFaultAlone) {
    const auto faultsWith = [&](void (*change)(TableSetup&)) {
        TableSetup table = table_;
        change(table);
        return faultsIn(photoOf(table, draughtsGame));
    };
    EXPECT_EQ(faultsWith([](TableSetup& table) { table.sensor.gain *= 0.05F; }),
              std::vector{SetupFault::tooDark});
    EXPECT_EQ(faultsWith([](TableSetup& table) { table.sensor.blur = 6; }),
              std::vector{SetupFault::outOfFocus});
    EXPECT_EQ(faultsWith([](TableSetup& table) { table.camera.squarePixels = 12; }),
              std::vector{SetupFault::tooFar});
    EXPECT_EQ(faultsWith([](TableSetup& table) { table.camera.tilt = 1.28F; }),
              std::vector{SetupFault::tooSteep});
    EXPECT_EQ(faultsWith([](TableSetup& table) { table.camera.axisShift.x = 190; }),
              std::vector{SetupFault::cutOff});
}

TEST_F(SetupCheck, NamesTheSquaresInGlare) {
    TablePhoto photo = photoOf(table_);
    cv::circle(photo.frame.picture, photo.pose.toPicture({3, 3}), 62, cv::Scalar::all(250), cv::FILLED);
    const std::vector<SetupAdvice> advice = checkSetup(photo.frame.picture, photo.pose);
    ASSERT_EQ(advice.size(), 1U);
    EXPECT_EQ(advice[0].fault, SetupFault::glare);
    const std::vector<Cell> darkOnes = table_.surfaces.firstCellDark
                                           ? std::vector<Cell>{GridCell{2, 2}, GridCell{3, 3}}
                                           : std::vector<Cell>{GridCell{2, 3}, GridCell{3, 2}};
    EXPECT_EQ(advice[0].squares, darkOnes);
}

}  // namespace
}  // namespace bellwether
