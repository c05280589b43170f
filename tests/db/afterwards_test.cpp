// Games that are corrected afterwards, and what version 3 of the log adds.
#include <sstream>

#include "db/exchange/export.h"
#include "db/exchange/import.h"
#include "db/identity.h"
#include "db/recorder.h"
#include "db/replay.h"
#include "db/tally.h"
#include "db/tournaments.h"
#include "db/upkeep.h"
#include "referee/amend/amend.h"
#include "tests/db/played_games.h"
#include "tests/db/scratch_log.h"

namespace bellwether {
namespace {

class Afterwards : public ScratchLog {
protected:
    static GameRecord amended(GameRecord game, const Amendment& amendment) {
        const auto result = amend(gameOf(game.summary), game.events, amendment);
        EXPECT_TRUE(result);
        game.events = result ? result->events : game.events;
        EXPECT_TRUE(isSound(game));
        return game;
    }

    static std::string courseOf(const GameRecord& game) {
        std::string course;
        for (const Event& event : currentLine(game.events)) {
            if (const auto* move = event.as<MoveEvent>()) {
                course += move->from + '-' + move->to + ' ';
            } else if (event.as<ViolationEvent>() != nullptr) {
                course += "foul ";
            }
        }
        return course + resultOf(tallyOf(game.events, {}).end);
    }

    GameLog reimported(const GameLog& log, ExportFormat format = ExportFormat::json) const {
        std::stringstream text;
        exportGames(log, log.ids(), text, {.format = format, .wholeLog = true});
        GameLog other(folder / (randomUuid() + ".db"));
        importGames(other, text);
        return other;
    }

    const GameRecord played = typedGame("wolf", {"h8/a1,c1,e1,g1", "g7/a1,c1,e1,g1", "g7/a1,c2,e1,g1",
                                                 "g7/a1,c1,e1,g1", "f6/a1,c1,e1,g1", "f6/b2,c1,e1,g1"});
};

TEST_F(Afterwards, ACancelledFoulLeavesTheTurnWithWhoeverTookIt) {
    const GameRecord game = amended(played, {3, CancelRuling{}});
    EXPECT_EQ(courseOf(game), "h8-g7 g7-f6 a1-b2 unfinished");
    EXPECT_EQ(tallyOf(game.events, {}).duration, tallyOf(played.events, {}).duration);
    EXPECT_EQ(stepsOf(game.events).back().move, 3);
}

TEST_F(Afterwards, AChangedMoveKeepsTheLaterOnesThatFit) {
    const GameRecord game =
        amended(typedGame("wolf", {"h8/a1,c1,e1,g1", "g7/a1,c1,e1,g1", "g7/a1,c1,e1,h2", "f6/a1,c1,e1,h2"}),
                {3, EnterMove{"g1", "f2"}});
    EXPECT_EQ(courseOf(game), "h8-g7 g1-f2 g7-f6 unfinished");
    EXPECT_EQ(stepsOf(game.events).back().confirmed, "f6/a1,c1,e1,f2");
    EXPECT_EQ(amend(gameOf(played.summary), played.events, {2, EnterMove{"h8", "f6"}}).error(),
              CorrectionError::illegalMove);
    EXPECT_EQ(amend(gameOf(played.summary), played.events, {2, CancelRuling{}}).error(),
              CorrectionError::noFoul);
    EXPECT_EQ(amend(gameOf(played.summary), played.events, {99, Answer{true}}).error(),
              CorrectionError::noQuestion);
}

TEST_F(Afterwards, AnAnswerClosesItsQuestion) {
    GameRecord game = played;
    game.events.push_back(
        {Seconds(99), 7, QuestionEvent{QuestionKind::unsure, "e5/b2,c1,e1,g1", {}, "sheep"}});
    EXPECT_EQ(openQuestions(game.events).size(), 1U);
    for (const bool yes : {true, false}) {
        const GameRecord answered = amended(game, {7, Answer{yes}});
        EXPECT_EQ(openQuestions(answered.events), Events());
        EXPECT_EQ(courseOf(answered), yes ? "h8-g7 foul g7-f6 a1-b2 f6-e5 unfinished" : courseOf(played));
    }
}

TEST_F(Afterwards, AnyCorrectionOfAnyGameOnlyAppendsAccusesNobodyAndSurvivesExport) {
    GameLog log(file);
    int corrections = 0;
    for (unsigned seed = 1; seed <= 40; ++seed) {
        SCOPED_TRACE(seed);
        GameRecord game = randomGame(seed);
        log.store(game);
        for (unsigned round = 0; round < 4; ++round) {
            const Events line = currentLine(game.events);
            const Event& target = line[(seed * 7 + round * 13) % line.size()];
            const auto* move = target.as<MoveEvent>();
            const Correction change = move != nullptr
                                          ? Correction(EnterMove{move->from, move->to, move->position})
                                      : target.as<ViolationEvent>() != nullptr ? Correction(CancelRuling{})
                                                                               : EndGame{Side::second};
            const GameRecord after = amended(game, {target.number, change});
            EXPECT_EQ(log.store(after).outcome, Stored::Outcome::completed);
            const Tally was = tallyOf(game.events, {});
            const Tally is = tallyOf(after.events, {});
            EXPECT_EQ(is.moves, was.moves);
            EXPECT_LE(is.violations, was.violations - (target.as<ViolationEvent>() != nullptr ? 1 : 0));
            corrections += std::holds_alternative<EndGame>(change) ? 0 : 1;
            game = after;
        }
    }
    EXPECT_GT(corrections, 60);
    for (const ExportFormat format : {ExportFormat::json, ExportFormat::text}) {
        const GameLog other = reimported(log, format);
        for (const GameId game : log.ids()) {
            EXPECT_EQ(other.events(game), log.events(game));
        }
    }
}

TEST_F(Afterwards, ANoticeAtTheTableMakesNoSecondGameOfOneThatWasCorrected) {
    Recorder recorder(file);
    for (const Event& event : played.events) {
        recorder.record(played.summary.rules, event);
    }
    GameLog log(file);
    log.store(amended(*log.record(GameId{1}), {0, EndGame{Side::first}}));
    recorder.record(played.summary.rules, {Seconds(90), 7, NoticeEvent{.kind = NoticeKind::viewLost}});
    ASSERT_EQ(log.games().size(), 1U);
    EXPECT_EQ(resultOf(log.games().front().end), "wolf");
}

TEST_F(Afterwards, TheReleasedLogGainsTheNewTablesAndKeepsEveryRow) {
    const std::string released = copyOfFixture("log-v2.db");
    const auto everyRow = [&] {
        const Database database(released, usualPatience, Database::Access::read);
        std::vector<std::string> cells;
        for (const std::string table :
             {"games", "house_rules", "events", "seats", "foul_counts", "pictures", "drills"}) {
            const auto columns = database.integer("SELECT count(*) FROM pragma_table_info(?)", {table});
            for (ResultRows rows = database.query("SELECT * FROM " + table); rows.next();) {
                for (int column = 0; column < columns; ++column) {
                    cells.push_back(rows.text(column));
                }
            }
        }
        return std::pair(database.integer("PRAGMA user_version"), cells);
    };
    const auto [version, before] = everyRow();
    ASSERT_EQ(version, 2);
    ASSERT_GT(before.size(), 100U);
    EXPECT_EQ(checkLog(GameLog(released)), 2);
    EXPECT_EQ(everyRow(), std::pair(std::int64_t{3}, before));
}

TEST_F(Afterwards, AnExportCarriesReplaysFilmsPlayersAndTournamentsButNoFolder) {
    GameRecord game = played;
    game.summary.film = {"/home/mia/round 1.mp4", "abc", 8};
    game.pictures = {{3, Picture::Moment::replay, "\xFF\xD8\xFFone", 200},
                     {3, Picture::Moment::replay, "\xFF\xD8\xFFtwo", 100}};
    game.views = {{400, {0.1, 0.2, 0.9, 0.2, 0.9, 0.8, 0.1, 0.8}, "a1 b1"}};
    using namespace tournament;
    TournamentRecord cup{
        randomUuid(),
        markupName,
        "wolf",
        {},
        System::swiss,
        1,
        {Arrival{wideName}, Arrival{formulaName}, Round{utcNow(), {{PlayerId{0}, PlayerId{1}}}},
         EnteredResult{1, 1, 3}, Presence{PlayerId{1}, false}}};
    GameLog log(file);
    log.store(game);
    log.listPlayers({&wideName, 1});
    storeTournament(log, cup);

    GameLog other = reimported(log);
    const GameRecord copy = *other.record(GameId{1});
    EXPECT_EQ(copy.summary.film, (FilmLink{"round 1.mp4", "abc", 8}));
    EXPECT_EQ(copy.pictures, game.pictures);
    EXPECT_EQ(copy.views, game.views);
    EXPECT_EQ(other.listedPlayers(), std::vector{wideName});
    EXPECT_EQ(storedTournaments(other), std::vector{cup});
    cup.steps.back() = EnteredResult{1, 1, 0};
    EXPECT_FALSE(storeTournament(other, cup)) << "it went another way there";
    EXPECT_EQ(prunePictures(other, "9000").pictures, 2);
    EXPECT_EQ(other.record(GameId{1})->pictures, Pictures());
}

}  // namespace
}  // namespace bellwether
