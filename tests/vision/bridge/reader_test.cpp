#include <gtest/gtest.h>

#include "referee/bridge/misfit.h"
#include "tests/support/bridge_game.h"

namespace bellwether::bridge {
namespace {

BridgeSighting sightingOf(const MatTable& table, const std::string& position) {
    const Frame photo{photoOf(table, position, 3), Seconds(0), true};
    return std::get<BridgeSighting>(makeBridgeWatcher(printedSpaces, {})->observe(photo).sighting);
}

/// The top of every pile, in the notation of positions.
std::string topsOf(const BridgeSighting& sighting) {
    std::string text;
    for (const FieldSighting& field : sighting.fields) {
        std::vector<std::ptrdiff_t> kinds;
        for (const PileSighting& pile : field.piles) {
            const auto& misfits = pile.pieces.back().as;
            kinds.push_back(std::ranges::min_element(misfits) - misfits.begin());
        }
        std::ranges::sort(kinds);
        text += text.empty() ? "" : "|";
        text += kinds.empty() ? "-" : "";
        for (const std::ptrdiff_t kind : kinds) {
            text += std::string_view("WwBb").at(kind);
        }
    }
    return text;
}

MatTable tableWith(PieceStyle pieces, PrintStyle print, float tiltDegrees, std::uint64_t seed = 21) {
    return makeMatTable(seed, {.tiltDegrees = tiltDegrees,
                               .turnDegrees = 12,
                               .pieces = pieces,
                               .print = print,
                               .catalogue = simulation::Catalogue::heldOut});
}

TEST(BridgeReader, ReadsMeeplesOfShapesThatItHasNeverSeen) {
    for (const std::uint64_t seed : {21, 22, 23}) {
        const MatTable table = tableWith(PieceStyle::otherMeeples, PrintStyle::colour, 30, seed);
        EXPECT_EQ(topsOf(sightingOf(table, "WwwB|W|-|b|w|Bbb")), "WwwB|W|-|b|w|Bbb") << seed;
    }
}

TEST(BridgeReader, ReadsWhiteMeeplesOnWhitePaper) {
    const MatTable table = tableWith(PieceStyle::sheepMeeples, PrintStyle::linesOnly, 35);
    EXPECT_EQ(topsOf(sightingOf(table, "WWw|w|-|W|-|BBBbb")), "WWw|w|-|W|-|BBBbb");
}

TEST(BridgeReader, ReadsTokensFromALowCamera) {
    const MatTable table = tableWith(PieceStyle::tokens, PrintStyle::grey, 62);
    EXPECT_EQ(topsOf(sightingOf(table, "WWw|w|-|bW|-|BBBb")), "WWw|w|-|W|-|BBBb");
}

TEST(BridgeReader, ReadsTokensThatWerePrintedInTheFirstEdition) {
    for (const PrintStyle print : {PrintStyle::colour, PrintStyle::grey}) {
        MatTable table = tableWith(PieceStyle::tokens, print, 30);
        simulation::Dice dice(21);
        table.pieces =
            randomPieces(dice, {.style = PieceStyle::tokens, .print = print, .edition = TokenEdition::first});
        EXPECT_EQ(topsOf(sightingOf(table, "WWw|w|-|W|b|BBBb")), "WWw|w|-|W|b|BBBb");
    }
}

TEST(BridgeReader, PutsAStackOfTenOnItsOwnSpaceAndSeesItsTopTurnedOver) {
    const MatTable table = tableWith(PieceStyle::sheepMeeples, PrintStyle::colour, 35);
    const BridgeSighting standing = sightingOf(table, "-|-|wbwbwBwbWB|-|-|-");
    EXPECT_EQ(topsOf(standing), "-|-|B|-|-|-");
    EXPECT_EQ(topsOf(sightingOf(table, "-|-|wbwbwBwbWb|-|-|-")), "-|-|b|-|-|-");
    ASSERT_EQ(standing.fields[2].piles.size(), 1U);
    const std::array stack{1, 3, 1, 3, 1, 2, 1, 3, 0, 2};
    EXPECT_LT(misfitOfStack(standing.fields[2].piles[0], stack, {}), WeighingSettings().solid);
    EXPECT_GT(standing.fields[2].piles[0].pieces.size(), 2U);
}

TEST(BridgeReader, AFieldUnderAHandIsNeverTakenForEmpty) {
    MatPlay play(tableWith(PieceStyle::sheepMeeples, PrintStyle::colour, 20), "WWw|w|W|b|B|BBb");
    play.wait(Seconds(1));
    play.hover(true, Seconds(2));
    const auto watcher = makeBridgeWatcher(printedSpaces, {});
    const auto film = filmOf(play, 8);
    int framesUnderTheHand = 0;
    for (Frame frame; film->read(frame);) {
        const auto& fields = std::get<BridgeSighting>(watcher->observe(frame).sighting).fields;
        for (const FieldSighting& field : fields) {
            EXPECT_TRUE(field.view != View::resting || !field.piles.empty()) << frame.time.count();
        }
        framesUnderTheHand += fields[2].view != View::resting ? 1 : 0;
    }
    EXPECT_GT(framesUnderTheHand, 0);
}

}  // namespace
}  // namespace bellwether::bridge
