#include <gtest/gtest.h>

#include "tests/vision/checkerboard/scanned.h"
#include "vision/checkerboard/watcher.h"
#include "vision/reading/band_remover.h"
#include "vision/simulation/board_prints.h"
#include "vision/simulation/pieces.h"

namespace bellwether {
namespace {

using namespace simulation;

const Rows fewPieces{"w.w.....", "...w....", "....b..w", "........",
                     "..b.....", "..w...b.", "........", ".b.....b"};

TableSetup plainTable(std::uint64_t seed, PieceKind pieces) {
    return randomSetup(seed, {.harshness = 0.2F, .pieces = pieces});
}

TEST(AnyPieces, ChessmenAreReadOnTheSquaresOfTheirFeet) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        EXPECT_EQ(scanned(photoOf(plainTable(seed, PieceKind::chessmen), fewPieces)), fewPieces) << seed;
    }
}

TEST(AnyPieces, APalePawnIsSeenHalfBehindADarkKing) {
    TableSetup table = plainTable(1, PieceKind::chessmen);
    table.camera = {.tilt = 0.75F, .turn = 0.4F, .axisShift = {}};
    Dice dice(1);
    table.lightDiscs = randomMan(dice, Man::pawn, table.surfaces.lightSquare);
    table.darkDiscs = randomMan(dice, Man::king, Colour::all(0.1F));
    const Rows inFile{"........", ".w....w.", ".b....b.", "....w...",
                      "....b...", "..w.....", "..b.....", "........"};
    EXPECT_EQ(scanned(photoOf(table, inFile)), inFile);
}

TEST(AnyPieces, SmallCountersAreRead) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        TableSetup table = plainTable(seed, PieceKind::counters);
        table.lightDiscs.radius = table.darkDiscs.radius = 0.22F;
        table.lightDiscs.colour = {0.1F, 0.8F, 0.95F};
        table.darkDiscs.colour = {0.7F, 0.2F, 0.1F};
        EXPECT_EQ(scanned(photoOf(table, fewPieces)), fewPieces) << seed;
    }
}

TEST(AnyPieces, TheLaterOfTwoOnOneSquareIsTheOneOnTop) {
    TableSetup table = plainTable(1, PieceKind::counters);
    table.lightDiscs.radius = table.darkDiscs.radius = 0.22F;
    table.lightDiscs.colour = {0.1F, 0.8F, 0.95F};
    table.darkDiscs.colour = {0.7F, 0.2F, 0.1F};
    std::vector<Disc> discs{{table.lightDiscs, {0.5F, 0.5F}},
                            {table.darkDiscs, {7.5F, 7.5F}},
                            {table.lightDiscs, {3.33F, 3.67F}}};
    const Projection view(table.camera);
    const auto watcher = makeCheckerboardWatcher({.corners = BoardPose(view.tableToPicture()).corners()});
    const auto squareNow = [&](Seconds time) {
        Canvas canvas = paintGround(table.surfaces, {}, table.camera, table.lighting);
        paintDiscs(canvas, discs, view, table.lighting);
        return checkerboardOf(watcher->observe({develop(canvas, table.sensor), time, true}))
            .at(GridCell{3, 3});
    };
    EXPECT_LT(squareNow(Seconds(0)).piled, 0.05F);
    discs.push_back({table.darkDiscs, {3.67F, 3.33F}});
    for (const Seconds time : {Seconds(1), Seconds(2)}) {
        const SquareSighting square = squareNow(time);
        EXPECT_GT(square.piled, 0.9F);
        EXPECT_GT(square.content.dark, 0.9F);
    }
}

TEST(AnyPieces, PrintsAreNoPieces) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        TableSetup table = plainTable(seed, PieceKind::draughts);
        Dice dice(seed);
        seed % 2 == 0 ? printLogos(dice, table.surfaces, 3) : printFields(dice, table.surfaces);
        Rows rows = scanned(photoOf(table, fewPieces));
        // A dark disc on a print may be left in doubt.
        for (std::size_t row = 0; row < rows.size(); ++row) {
            for (std::size_t column = 0; column < rows[row].size(); ++column) {
                char& read = rows[row][column];
                read = read == '?' && fewPieces[row][column] == 'b' ? 'b' : read;
            }
        }
        EXPECT_EQ(rows, fewPieces) << seed;
    }
}

TEST(AnyRoom, DiscsAreReadFromSeventyDegrees) {
    TableSetup table = randomSetup(1, {.pictureSize = {960, 540}, .harshness = 0.2F});
    table.camera.tilt = 1.22F;
    EXPECT_EQ(scanned(photoOf(table, fewPieces)), fewPieces);
}

TEST(AnyRoom, AMoveIsSeenUnderAFlickeringLamp) {
    for (const bool onItsSide : {false, true}) {
        TablePlay play(randomSetup(4), 1);
        const DiscId light = play.add(DiscSet::light, {2.5F, 0.5F});
        play.add(DiscSet::dark, {5.5F, 5.5F});
        const Seconds gone =
            play.carry(Seconds(2), Seat::behindRow0, light, {3.5F, 1.5F}, CarryStyle::slide).gone;
        const auto film = filmOf(play, gone + Seconds(1), 12);
        const auto watcher = makeCheckerboardWatcher({.corners = TableFilm(play, 1).poseAt({}).corners()});
        PositionLog log;
        std::vector<std::string> firstRows;
        for (Frame frame; film->read(frame);) {
            cv::Mat onSensor = onItsSide ? cv::Mat(frame.picture.t()) : frame.picture;
            addBands(onSensor, {.depth = 0.3F, .phase = static_cast<float>(4.3 * frame.time.count())});
            frame.picture = onItsSide ? cv::Mat(onSensor.t()) : onSensor;
            if (const std::optional<Rows> rows = log.next(checkerboardOf(watcher->observe(frame)))) {
                firstRows.push_back((*rows)[0] + (*rows)[1]);
            }
        }
        EXPECT_EQ(firstRows, (std::vector<std::string>{"..w.............", "...........w...."})) << onItsSide;
    }
}

TEST(AnyRoom, AFilmWithNoBandsIsLeftAsItIs) {
    TableSetup table = randomSetup(2, {.pictureSize = {320, 240}});
    table.cameraShake = 0.2F;
    TablePlay play(table, 1);
    const DiscId disc = play.add(DiscSet::light, {2.5F, 0.5F});
    const auto film = filmOf(
        play, play.carry(Seconds(0.5), Seat::behindRow7, disc, {3.5F, 1.5F}, CarryStyle::hesitate).gone, 10);
    BandRemover remover;
    for (Frame frame; film->read(frame);) {
        EXPECT_EQ(&remover.withoutBands(frame), &frame) << frame.time.count();
    }
}

}  // namespace
}  // namespace bellwether
