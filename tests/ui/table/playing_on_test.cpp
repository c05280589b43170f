// Unruly games at a table with a log: what is stored of them, and what is taken up again.
#include <gmock/gmock.h>

#include <sstream>

#include "db/exchange/export.h"
#include "db/exchange/import.h"
#include "db/recorder.h"
#include "db/replay.h"
#include "db/statistics.h"
#include "tests/support/scratch_folder.h"
#include "tests/unruly/made_up_camera.h"
#include "ui/table/table.h"
#include "ui/table/typed_command.h"
#include "ui/words/records.h"
#include "ui/words/wording.h"

namespace bellwether {
namespace {

using testing::HasSubstr;
using unruly::Upset;

class PlayingOn : public testing::Test {
protected:
    /// A new table, as after a restart, sees this stretch of the script's time.
    void watch(unruly::Script script, Unrest stretch = {{}, Seconds::max()}, const Seating& seating = {}) {
        Recorder recorder(file_);
        watchWith(recorder, std::move(script), stretch, seating);
    }

    static void watchWith(Recorder& recorder, unruly::Script script, Unrest stretch, const Seating& seating) {
        Table table(script.game, &recorder, [](const Event& /*event*/) {});
        table.setSeating(seating);
        unruly::makeUpSightings(script, {}, 1, [&](const Sighting& sighting) {
            if (const Seconds now = commonPart(sighting).time; now >= stretch.began && now < stretch.ended) {
                table.observe(sighting);
            }
        });
    }

    /// A game without upsets, and a time at which it rests after some moves.
    static std::pair<unruly::Script, Seconds> calmGame() {
        unruly::Script script = unruly::writeScript("wolf", 5, Upset::strayThing);
        script.acts.at(5).pause = Seconds(4);
        unruly::makeUpSightings(script, {}, 1, [](const Sighting& /*any*/) {});
        return {script, script.acts.at(5).gone + Seconds(2)};
    }

    static std::string exported(const GameLog& log, ExportFormat format) {
        std::ostringstream text;
        exportGames(log, log.ids(), text, {.format = format, .narrator = records::narrator()});
        return text.str();
    }

    ScratchFolder folder_;
    std::string file_ = folder_ / "games.db";
};

TEST_F(PlayingOn, ShowsInReviewStatisticsAndEveryExportAndSurvivesImport) {
    watch(unruly::writeScript("wolf", 3, Upset::ignoredFoul));
    const GameLog log(file_);
    const Events events = log.events(log.ids().front());
    const auto marked = std::ranges::count_if(stepsOf(events), &Step::notPutBack);
    ASSERT_GT(marked, 0);
    EXPECT_GE(statisticsOf(log).playedOn, marked);
    EXPECT_THAT(records::totalsText(statisticsOf(log)).toStdString(), HasSubstr("Played on: "));
    EXPECT_THAT(exported(log, ExportFormat::csv),
                testing::AllOf(HasSubstr(",played-on,"), HasSubstr(",not-put-back,")));
    EXPECT_THAT(exported(log, ExportFormat::html), HasSubstr("The foul was not put back"));
    for (const ExportFormat format : {ExportFormat::json, ExportFormat::text}) {
        GameLog other(folder_ / (std::to_string(static_cast<int>(format)) + ".db"));
        std::istringstream text(exported(log, format));
        ASSERT_EQ(importGames(other, text).added, 1);
        EXPECT_EQ(other.events(other.ids().front()), events);
    }
}

TEST_F(PlayingOn, SoDoesASelfCorrection) {
    unruly::ReaderErrors heldPiecesShow;
    heldPiecesShow.held.front() = 1;
    unruly::Script script = unruly::writeScript("wolf", 3, Upset::hovered);
    {
        Recorder recorder(file_);
        Table table(script.game, &recorder, [](const Event& /*event*/) {});
        unruly::makeUpSightings(script, heldPiecesShow, 1,
                                [&](const Sighting& sighting) { table.observe(sighting); });
    }
    const GameLog log(file_);
    ASSERT_GT(statisticsOf(log).selfCorrections, 0);
    EXPECT_THAT(exported(log, ExportFormat::csv), HasSubstr(",self-correction,"));
    GameLog other(folder_ / "other.db");
    std::istringstream text(exported(log, ExportFormat::text));
    ASSERT_EQ(importGames(other, text).added, 1);
    EXPECT_EQ(statisticsOf(other).selfCorrections, statisticsOf(log).selfCorrections);
    EXPECT_EQ(statisticsOf(other).moves,
              std::ranges::count(script.acts, unruly::Act::Kind::move, &unruly::Act::kind));
}

TEST_F(PlayingOn, FromAnUnfinishedGamesPositionResumesIt) {
    const auto [script, restart] = calmGame();
    watch(script, {{}, restart}, {{"wolf", std::nullopt, "Mia"}});
    watch(script, {restart, Seconds::max()});
    const std::vector<GameSummary> games = GameLog(file_).games();
    ASSERT_EQ(games.size(), 1U);
    EXPECT_EQ(resultOf(games.front().end), script.winner);
    EXPECT_EQ(games.front().moves,
              std::ranges::count(script.acts, unruly::Act::Kind::move, &unruly::Act::kind));
    EXPECT_EQ(games.front().seating.at(0).name, "Mia");
}

TEST_F(PlayingOn, ButNotTheGameOfOtherPlayersOrOfAnotherTable) {
    const auto [script, restart] = calmGame();
    Recorder otherTable(file_);
    watchWith(otherTable, script, {{}, restart}, {});
    watch(script, {restart, Seconds::max()});
    EXPECT_EQ(GameLog(file_).games().size(), 2U);
    watch(script, {{}, restart}, {{"wolf", std::nullopt, "Mia"}});
    watch(script, {restart, Seconds::max()}, {{"wolf", std::nullopt, "Jonas"}});
    EXPECT_EQ(GameLog(file_).games().size(), 4U);
}

TEST(Overruling, IsTypedInEitherLanguage) {
    const auto game = unruly::writeScript("wolf", 1).game;
    const auto read = [&](const char* line) {
        return std::get<Correction>(readCommand(line, *game).value());
    };
    EXPECT_TRUE(std::holds_alternative<MoveStands>(read("gilt")));
    EXPECT_TRUE(std::holds_alternative<PlayAgain>(read("Again")));
    EXPECT_EQ(std::get<GoOnFromBoard>(read("go on")).toMove, std::nullopt);
    EXPECT_EQ(std::get<GoOnFromBoard>(read("übernehmen Schafe")).toMove, Side::second);
}

TEST(Overruling, AQuestionSaysWhatEachAnswerDoes) {
    EXPECT_EQ(
        wording::describe(Event{
            .fact = QuestionEvent{QuestionKind::missingPiece, "off/a1,c1,e1,g1", {"g7"}, "sheep", {"wolf"}}}),
        "The piece from g7 is nowhere to be seen. Has it been taken off the board? Yes: Foul by the "
        "wolf. Then the sheep "
        "move. No: The pieces go back, with no penalty.");
}

}  // namespace
}  // namespace bellwether
