// From a table's inputs to a report's text, and back to the same rulings.
#include "ui/table/report/journal.h"

#include <gtest/gtest.h>

#include <sstream>

#include "referee/catalogue.h"
#include "ui/table/games/game_kit.h"
#include "ui/table/report/replay.h"
#include "ui/table/report/report_json.h"
#include "ui/table/table_camera.h"

namespace bellwether {
namespace {

Report throughText(const Report& report) {
    std::istringstream text(reportToJson(report));
    return readReport(text);
}

/// Without the notices, and with times and numbers left out.
std::vector<Fact> rulingsOf(const Events& events) {
    std::vector<Fact> facts;
    for (const Event& event : events) {
        if (event.as<NoticeEvent>() == nullptr) {
            facts.push_back(event.fact);
        }
    }
    return facts;
}

Events replayed(const Report& report) {
    Events events;
    const Report read = throughText(report);
    Replay(read, [&](const Event& event) { events.push_back(event); }).run();
    return events;
}

struct WitnessedTable {
    explicit WitnessedTable(const std::string& name, std::size_t bytes = Journal::usualBytes)
        : game(*makeGame(name)), journal(bytes) {
        table.setWitness(&journal);
    }

    [[nodiscard]] Report report(Seconds since = {}) const {
        Report made{.game = std::string(game->name())};
        EXPECT_TRUE(journal.fillIn(made, since));
        return made;
    }

    std::shared_ptr<const Game> game;
    Journal journal;
    Events events;
    Table table{game, nullptr, [this](const Event& event) { events.push_back(event); }};
};

class ReportOfDemo : public testing::TestWithParam<std::string> {};

TEST_P(ReportOfDemo, ReplaysToTheSameRulingsAfterEveryEvent) {
    WitnessedTable played(GetParam());
    TableCamera camera(played.table);
    const std::unique_ptr<FrameSource> film = kitFor(*played.game).makeDemo(*played.game);
    int fromMidGame = 0;
    int inPenalty = 0;
    std::size_t reported = 0;
    for (Frame frame; film->read(frame);) {
        camera.observe(frame);
        if (std::exchange(reported, played.events.size()) == played.events.size()) {
            continue;
        }
        const Report report = played.report(frame.time - Seconds(3));
        const Events last(played.events.end() - std::ssize(report.events), played.events.end());
        ASSERT_FALSE(last.empty());
        ASSERT_EQ(rulingsOf(replayed(report)), rulingsOf(last)) << "at " << frame.time.count();
        fromMidGame += report.before.empty() ? 0 : 1;
        inPenalty += !report.before.empty() && last.back().as<ViolationEvent>() != nullptr ? 1 : 0;
    }
    EXPECT_GT(fromMidGame, 5);
    EXPECT_GT(inPenalty, 0);
    EXPECT_EQ(replayed(played.report()), played.events);
}

INSTANTIATE_TEST_SUITE_P(Games, ReportOfDemo, testing::Values("wolf", "bridge"),
                         [](const auto& game) { return game.param; });

TEST(Journal, KeepsEveryKindOfCorrection) {
    WitnessedTable played("wolf");
    const std::string start = "h8/a1,c1,e1,g1";
    const std::string after = "g7/a1,c1,e1,g1";
    const std::vector<Correction> corrections{
        SetStart{start},
        GiveHint{start, {"wolf", PieceId{0}, "h8", "g7", after, "best", 0, {"g7"}, start}},
        CallMove{start, "wolf", after},
        EnterMove{"h8", "g7", after},
        Pause{},
        Resume{},
        TakeBack{1},
        SetPosition{"e5/a1,c1,e1,g1", Side::second},
        CancelRuling{},
        EndGame{Side::second},
        CancelRuling{},
        EndGame{}};
    for (const Correction& correction : corrections) {
        EXPECT_EQ(played.table.correct(correction), std::nullopt) << correction.index();
    }
    EXPECT_EQ(played.table.correct(Answer{true}), CorrectionError::noQuestion);
    played.table.notify({.kind = NoticeKind::cameraLost, .cause = "busy"});
    played.table.lookAfresh();
    EXPECT_EQ(replayed(played.report()), played.events);
}

TEST(Journal, FollowsAGameThatWasTakenUpFromTheLog) {
    WitnessedTable first("wolf");
    ASSERT_FALSE(first.table.correct(SetStart{"h8/a1,c1,e1,g1"}));
    ASSERT_FALSE(first.table.correct(EnterMove{"h8", "g7"}));
    WitnessedTable second("wolf");
    ASSERT_TRUE(second.table.resume({.summary = {}, .events = first.events}));
    ASSERT_FALSE(second.table.correct(TakeBack{}));
    EXPECT_EQ(second.report().before, first.events);
    EXPECT_EQ(replayed(second.report()), second.events);
}

TEST(Journal, StaysWithinItsRoomAtATableThatIsNeverStill) {
    constexpr std::size_t room = 40'000;
    WitnessedTable played("wolf", room);
    ASSERT_FALSE(played.table.correct(SetStart{"h8/a1,c1,e1,g1"}));
    ASSERT_FALSE(played.table.correct(Pause{}));
    CheckerboardSighting sighting;
    for (int frame = 0; frame < 20'000; ++frame) {
        sighting.time = Seconds(frame / 30.0);
        sighting.squares.at(frame % GridCell::count).piled = static_cast<float>(frame % 7) / 7;
        played.table.observe(sighting);
        ASSERT_LT(played.journal.bytes(), room * 3 / 2);
    }
    EXPECT_GT(played.journal.bytes(), room / 2);
    EXPECT_EQ(played.report().before.size(), played.events.size());
}

TEST(Journal, SaysSoIfWhatItStillHoldsRulesOtherwise) {
    WitnessedTable played("wolf", 20'000);
    ASSERT_FALSE(played.table.correct(SetStart{"h8/a1,c1,e1,g1"}));
    ASSERT_FALSE(played.table.correct(Pause{}));
    CheckerboardSighting sighting;
    for (int frame = 0; frame < 5000; ++frame) {
        sighting.time = Seconds(frame / 30.0);
        played.table.observe(sighting);
    }
    ASSERT_FALSE(played.table.correct(Resume{}));
    Report report{.game = "wolf"};
    EXPECT_FALSE(played.journal.fillIn(report, {}));  // It begins in a pause, which no event restores.
}

}  // namespace
}  // namespace bellwether
