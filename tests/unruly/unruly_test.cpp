// Whole games with each kind of upset, on sightings without errors.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "tests/unruly/made_up_camera.h"
#include "tests/unruly/tally.h"

namespace bellwether::unruly {
namespace {

class EachUpset : public testing::TestWithParam<std::tuple<std::string, int>> {};

TEST_P(EachUpset, CostsNoMoreThanFourMovesAndAccusesNobodyFalsely) {
    const auto& [game, upset] = GetParam();
    Tally all;
    for (std::uint64_t seed = 1; all.upsets < 20; ++seed) {
        Script script = writeScript(game, seed, static_cast<Upset>(upset));
        Audience audience(script);
        makeUpSightings(script, {}, seed, [&](const Sighting& sighting) { audience.watch(sighting); });
        all += audience.tally();
        ASSERT_TRUE(game == "bridge" || all.flawless()) << "seed " << seed << '\n'
                                                        << audience.transcript({{}, all.firstTrouble});
    }
    EXPECT_EQ(all.falseAccusations, 0);
    EXPECT_EQ(all.foulsPassed, 0);
    // Where two stacks of coins have like tops, the pictures fit more than one game.
    EXPECT_GE(all.recoveries, 0.8 * all.upsets);
}

INSTANTIATE_TEST_SUITE_P(, EachUpset,
                         testing::Combine(testing::Values("wolf", "bridge"), testing::Range(1, upsetKinds)),
                         [](const auto& one) {
                             return std::get<0>(one.param) + '_' +
                                    std::string(nameOf(static_cast<Upset>(std::get<1>(one.param))));
                         });

TEST(UnrulyRecord, IsOneThatARefereeCanTakeUpAgain) {
    ReaderErrors errors = measuredErrors("bridge");
    errors.arrived = {5, 5, 5, 5, 5, 200};
    std::set<CorrectionKind> corrections;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        Script script = writeScript(seed % 4 == 0 ? "bridge" : "wolf", seed);
        Audience audience(script);
        makeUpSightings(script, errors, seed, [&](const Sighting& sighting) { audience.watch(sighting); });
        std::optional<Referee> reader;
        for (const Event& event : audience.said()) {
            if (event.number == 1) {
                reader.emplace(script.game);
            }
            ASSERT_TRUE(event.number == 0 || reader->recall(event)) << event.time.count() << '\n'
                                                                    << audience.transcript();
            if (const auto* correction = event.as<CorrectionEvent>()) {
                corrections.insert(correction->kind);
            }
        }
    }
    EXPECT_EQ(corrections, (std::set{CorrectionKind::playedOn, CorrectionKind::selfCorrection}));
}

TEST(UnrulyTally, CountsAccusationsOfPlayersWhoDidOtherwise) {
    Script filmed = writeScript("wolf", 3, Upset::ignoredFoul);
    Script claimed;
    std::optional<Audience> audience;
    makeUpSightings(filmed, {}, 3, [&](const Sighting& sighting) {
        if (!audience) {
            claimed = filmed;
            claimed.winner = "nobody";
            std::ranges::for_each(claimed.acts, [](Act& act) {
                act.kind = act.kind == Act::Kind::foul ? Act::Kind::move : Act::Kind::foul;
            });
            audience.emplace(claimed);
        }
        audience->watch(sighting);
    });
    const Tally tally = audience->tally();
    EXPECT_GT(tally.falseAccusations, 0);
    EXPECT_GT(tally.foulsPassed, 0);
    EXPECT_EQ(tally.trueResults, 0);
}

}  // namespace
}  // namespace bellwether::unruly
