// Storing, finding and changing games, and what they add up to.
#include "db/lessons.h"
#include "db/letters.h"
#include "db/replay.h"
#include "db/statistics.h"
#include "db/upkeep.h"
#include "referee/referee.h"
#include "tests/db/scratch_log.h"

namespace bellwether {
namespace {

using Outcome = Stored::Outcome;
using Numbers = std::vector<int>;

class Games : public ScratchLog {
protected:
    /// 1 is unfinished with a foul; the wolf wins 2 in 9 moves; white has begun 3.
    void storeThree() {
        log.store(disputedGame());
        GameRecord won =
            typedGame("wolf",
                      {"h8/a1,c1,e1,g1", "g7/a1,c1,e1,g1", "g7/b2,c1,e1,g1", "f6/b2,c1,e1,g1",
                       "f6/b2,d2,e1,g1", "g5/b2,d2,e1,g1", "g5/b2,d2,f2,g1", "h4/b2,d2,f2,g1",
                       "h4/b2,d2,f2,h2", "g3/b2,d2,f2,h2", "g3/b2,d2,e3,h2", "f2/b2,d2,e3,h2"},
                      {{.side = "wolf", .name = "Ärmel"}, {.side = "sheep", .name = markupName}});
        won.summary.started = "2026-01-02T12:00:00Z";
        won.summary.note = "Große Runde, 100%";
        log.store(won);
        GameRecord bridge =
            typedGame("bridge", {"WWWww|-|-|-|-|BBbbb", "WWww|W|-|-|-|BBbbb"},
                      {{.side = "white", .name = "bo"}, {.side = "black", .computer = "perfect"}});
        bridge.summary.started = "2026-05-06T12:00:00Z";
        log.store(bridge);
    }

    [[nodiscard]] Numbers found(const GameFilter& filter, GameOrder order = {}) const {
        Numbers numbers;
        for (const GameId game : log.ids(filter, order)) {
            numbers.push_back(static_cast<int>(game));
        }
        return numbers;
    }

    GameLog log{file};
};

TEST_F(Games, ComeBackAsTheyWereStored) {
    GameRecord game = disputedGame();
    addPictures(game, 100);
    const GameId id = log.store(game).id;

    const GameRecord stored = GameLog(file).record(id).value();
    EXPECT_EQ(stored.events, game.events);
    EXPECT_EQ(stored.pictures, game.pictures);
    EXPECT_EQ(stored.summary.seating, game.summary.seating);
    EXPECT_EQ(stored.summary.rules, game.summary.rules);
    EXPECT_EQ(stored.summary.moves, 3) << "the one that was taken back does not count";
    EXPECT_EQ(stored.summary.violations, 1);
    EXPECT_EQ(stored.summary.duration, Seconds(80));
    EXPECT_EQ(log.find("1")->uuid, game.summary.uuid);
    EXPECT_EQ(log.find(game.summary.uuid)->id, id);
    EXPECT_FALSE(log.find("1 OR TRUE"));
}

TEST_F(Games, AreKnownByTheirUuid) {
    const GameRecord whole = disputedGame();
    GameRecord part = whole;
    part.events.resize(4);
    GameRecord illustrated = whole;
    addPictures(illustrated, 10);
    GameRecord other = whole;
    other.events[1].time += Seconds(1);

    EXPECT_EQ(log.store(part).outcome, Outcome::added);
    EXPECT_EQ(log.store(whole).outcome, Outcome::completed);
    EXPECT_EQ(log.store(part).outcome, Outcome::known);
    EXPECT_EQ(log.store(illustrated).outcome, Outcome::completed);
    EXPECT_EQ(log.store(illustrated).outcome, Outcome::known);
    EXPECT_EQ(log.store(other).outcome, Outcome::differs);
    EXPECT_EQ(log.ids().size(), 1U);
    EXPECT_EQ(log.events(GameId{1}), whole.events);
}

TEST_F(Games, AreFiltered) {
    storeThree();
    EXPECT_EQ(found({.game = "wolf"}), (Numbers{1, 2}));
    EXPECT_EQ(found({.player = markupName}), (Numbers{1, 2}));
    EXPECT_EQ(found({.player = wideName}), Numbers{1});
    EXPECT_EQ(found({.since = "2026-03-14T15:09:26Z"}), (Numbers{1, 3}));
    EXPECT_EQ(found({.before = "2026-03-14T15:09:26Z"}), Numbers{2});
    EXPECT_EQ(found({.result = "wolf"}), Numbers{2});
    EXPECT_EQ(found({.result = "unfinished"}), (Numbers{1, 3}));
    EXPECT_EQ(found({.fouls = "any"}), Numbers{1});
    EXPECT_EQ(found({.fouls = "none"}), (Numbers{2, 3}));
    EXPECT_EQ(found({.fouls = "light-square"}), Numbers{1});
    EXPECT_EQ(found({.fouls = "backward"}), Numbers{});
    EXPECT_EQ(found({.search = "ZOE o'neil"}), (Numbers{1, 2}));
    EXPECT_EQ(found({.search = "ärmel GROSSE"}), Numbers{2});
    EXPECT_EQ(found({.search = "%"}), Numbers{2});
    EXPECT_EQ(found({.game = "bridge", .player = markupName}), Numbers{});
}

TEST_F(Games, AreSorted) {
    storeThree();
    using enum GameOrder::Key;
    EXPECT_EQ(found({}, {date, true}), (Numbers{3, 1, 2}));
    EXPECT_EQ(found({}, {game}), (Numbers{3, 1, 2}));
    EXPECT_EQ(found({}, {players}), (Numbers{2, 3, 1}));
    EXPECT_EQ(found({}, {result}), (Numbers{1, 3, 2}));
    EXPECT_EQ(found({}, {moves, true}), (Numbers{2, 1, 3}));
    EXPECT_EQ(found({}, {fouls}), (Numbers{2, 3, 1}));
    EXPECT_EQ(found({}, {duration}), (Numbers{3, 1, 2}));
}

TEST_F(Games, FollowARenamedPlayerWithTheirLessons) {
    storeThree();
    recordTry(log, markupName, "line", "1", DrillResult::clean);
    recordTry(log, "bo", "line", "1", DrillResult::failed);

    EXPECT_EQ(log.renamePlayer(markupName, " bo\n"), 2);
    EXPECT_EQ(found({.player = "bo"}), (Numbers{1, 2, 3}));
    EXPECT_EQ(found({.search = "zoë"}), Numbers{});
    EXPECT_EQ(log.players(), (std::vector<std::string>{formulaName, "Ärmel", "bo", wideName}));
    const DrillProgress drill = progressOfAll(log).at(0);
    EXPECT_EQ(std::tie(drill.player, drill.tries, drill.solved, drill.clean), std::tuple("bo", 2, 1, 1));
}

TEST_F(Games, LeaveNothingBehindWhenDeleted) {
    GameRecord game = disputedGame();
    addPictures(game, 10);
    log.remove(std::vector{log.store(game).id});
    for (const std::string table : {"games", "events", "house_rules", "seats", "foul_counts", "pictures"}) {
        EXPECT_EQ(log.database().integer("SELECT count(*) FROM " + table), 0) << table;
    }
    EXPECT_EQ(log.store(game).id, GameId{2}) << "a number is never used again";
}

TEST_F(Games, LoseOnlyOldPicturesToPruning) {
    GameRecord old = disputedGame();
    GameRecord recent = randomGame(1);
    recent.summary.started = "2026-06-01T00:00:00Z";
    addPictures(old, 50'000);
    addPictures(recent, 10);
    log.store(old);
    log.store(recent);

    EXPECT_EQ(prunePictures(log, "2026-04-01T00:00:00Z").pictures, std::ssize(old.pictures));
    EXPECT_EQ(log.record(GameId{1})->pictures, Pictures());
    EXPECT_EQ(log.record(GameId{1})->events, old.events);
    EXPECT_EQ(log.record(GameId{2})->pictures, recent.pictures);
    EXPECT_LT(std::filesystem::file_size(file), 200'000U);
}

TEST_F(Games, AddUpToStatistics) {
    storeThree();
    const Statistics all = statisticsOf(log);
    EXPECT_EQ(std::tie(all.games, all.moves, all.fouls), std::tuple(3, 15, 1));
    const GameResults& wolf = all.byGame.at(1);
    EXPECT_EQ(wolf.results, (std::map<std::string, int>{{"unfinished", 1}, {"wolf", 1}}));
    EXPECT_EQ(std::tie(wolf.meanMoves, wolf.medianMoves, wolf.meanDuration),
              std::tuple(11, 11, Seconds(110)));
    EXPECT_EQ(all.foulKinds.at(0).kind, "light-square");
    EXPECT_EQ(all.periods.size(), 3U);

    std::map<std::string, Numbers> players;
    for (const PlayerResults& player : all.players) {
        players[player.name + player.computer + ' ' + player.side] = {player.games, player.won, player.lost,
                                                                      player.moves, player.fouls};
    }
    const std::map<std::string, Numbers> expected{
        {markupName + " wolf", {1, 0, 0, 2, 0}},   {markupName + " sheep", {1, 0, 1, 5, 0}},
        {formulaName + " sheep", {1, 0, 0, 1, 1}}, {wideName + " sheep", {1, 0, 0, 0, 0}},
        {"Ärmel wolf", {1, 1, 0, 6, 0}},           {"bo white", {1, 0, 0, 1, 0}},
        {"perfect black", {1, 0, 0, 0, 0}}};
    EXPECT_EQ(players, expected);
    EXPECT_EQ(statisticsOf(log, {.game = "bridge"}).moves, 1);
}

TEST_F(Games, CountNoCancelledFoul) {
    log.store(typedGame("wolf", {"h8/a1,c1,e1,g1", "h7/a1,c1,e1,g1", "cancel", "g7/a1,c1,e1,g1"},
                        {{.side = "wolf", .name = "A"}}));
    const Statistics all = statisticsOf(log);
    EXPECT_EQ(all.fouls, 0);
    EXPECT_EQ(all.players.at(0).fouls, 0);
    EXPECT_TRUE(all.foulKinds.empty());
}

TEST_F(Games, AddUpEventByEventToWhatStands) {
    Transaction quickly(log.database(), Transaction::Mode::write);
    for (unsigned seed = 0; seed < 20; ++seed) {
        const GameRecord whole = randomGame(seed);
        GameRecord game{whole.summary};
        for (const Event& event : whole.events) {
            game.events.push_back(event);
            const GameId id = log.store(game, game.events.size() - 1).id;
            const Events standing = standingEvents(game.events);
            const auto countOf = [&]<typename Kind>(const Kind& /*kind*/) {
                return std::ranges::count_if(standing,
                                             [](const Event& one) { return one.as<Kind>() != nullptr; });
            };
            const GameSummary stored = log.summaries({&id, 1}).front();
            ASSERT_EQ(stored.moves, countOf(MoveEvent()));
            ASSERT_EQ(stored.violations, countOf(ViolationEvent()));
            ASSERT_EQ(stored.end.has_value(), countOf(EndEvent()) > 0);
        }
    }
}

TEST(Replay, HasTheGameAsPlayedForItsMainLine) {
    const std::vector<Step> steps = stepsOf(disputedGame().events);
    Numbers mainLine;
    Numbers moves;
    for (const Step& step : steps) {
        if (step.mainLine) {
            mainLine.push_back(step.event.number);
            moves.push_back(step.move);
        }
    }
    EXPECT_EQ(mainLine, (Numbers{1, 2, 3, 4, 5, 7, 8, 9}));
    EXPECT_EQ(moves, (Numbers{0, 1, 1, 1, 2, 2, 2, 3}));
    EXPECT_TRUE(steps[5].cancelled);
    EXPECT_EQ(steps[2].shown, "g7/a1,c2,e1,g1");
    EXPECT_EQ(steps[2].confirmed, "g7/a1,c1,e1,g1");
    EXPECT_EQ(steps[8].at, Seconds(80));
    EXPECT_EQ(steps[8].took, Seconds(10));
}

TEST(Resume, GoesOnInTheMiddleOfAPenalty) {
    GameRecord game = disputedGame();
    game.events.resize(3);
    Referee referee(gameOf(game.summary));
    ASSERT_TRUE(referee.resume(game.events));
    const Events guidance = referee.takeEvents();
    ASSERT_EQ(guidance.size(), 3U);
    EXPECT_EQ(guidance[0].number, 4);
    EXPECT_EQ(guidance[1].as<NoticeEvent>()->position, "g7/a1,c1,e1,g1");
    EXPECT_EQ(guidance[2].as<NoticeEvent>()->putBack, game.events[2].as<ViolationEvent>()->putBack);

    referee.see(*referee.game().parse("g7/a1,c2,e1,g1"));
    EXPECT_EQ(referee.takeEvents(), Events()) << "the foul is not called twice";
    referee.see(*referee.game().parse("g7/a1,c1,e1,g1"));
    EXPECT_EQ(referee.takeEvents().at(0).fact, Fact(RestoredEvent{"wolf"}));
    EXPECT_FALSE(referee.correct(TakeBack{}));
    EXPECT_EQ(referee.takeEvents().at(0).as<CorrectionEvent>()->cancels, (Numbers{2, 3, 7}));
}

TEST(Resume, WorksAfterEveryEventOfRandomGames) {
    int ends = 0;
    for (unsigned seed = 0; seed < 60; ++seed) {
        const GameRecord game = randomGame(seed);
        const std::vector<Step> steps = stepsOf(game.events);
        for (auto end = game.events.begin() + 1; end != game.events.end(); ++end) {
            Referee referee(gameOf(game.summary));
            ASSERT_TRUE(referee.resume({game.events.begin(), end})) << seed << " before " << end->number;
            EXPECT_EQ(referee.game().text(referee.confirmed()), steps[end->number - 2].confirmed);
            const auto* move = end->as<MoveEvent>();
            if (move != nullptr && !referee.turnOpen()) {
                EXPECT_EQ(referee.nextName(), move->side);
            }
            // The program stopped between the last move and the end that it brought.
            if (end->as<EndEvent>() != nullptr && (end - 1)->as<MoveEvent>() != nullptr) {
                EXPECT_EQ(referee.takeEvents().back().fact, end->fact);
                ++ends;
            }
        }
        EXPECT_EQ(Referee(gameOf(game.summary)).resume(game.events), !game.summary.end);
    }
    EXPECT_GT(ends, 10);
}

TEST(Letters, AreTidiedAndFolded) {
    EXPECT_EQ(tidyName("\t Zoë \r\n\x1b O \xFF"), "Zoë O \uFFFD");
    EXPECT_EQ(searchKey("ÄÖÜß Zoe\u0308 ŁŠ ΑΩ ЖЁ 羊"), "aouss zoe łš αω жё 羊");
}

}  // namespace
}  // namespace bellwether
