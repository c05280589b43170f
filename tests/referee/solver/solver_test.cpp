#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "referee/solver/bridge/layout.h"
#include "tests/referee/solver/study.h"

namespace bellwether {
namespace {

constexpr Side first = Side::first;
constexpr Side second = Side::second;

struct Known {
    std::string name;
    std::string game;
    std::vector<std::string> rules;
    std::string position;
    Side toMove;
    Value value;
    std::uint64_t positions;
};

class KnownValue : public testing::TestWithParam<Known> {};

TEST_P(KnownValue, IsReproduced) {
    const Known& known = GetParam();
    const Study study(known.game, known.rules);
    EXPECT_EQ(study.solver->value(study.at(known.position), known.toMove), known.value);
    EXPECT_EQ(study.solver->countPositions(study.at(known.position), known.toMove), known.positions);
}

INSTANTIATE_TEST_SUITE_P(
    RuleBook, KnownValue,
    testing::ValuesIn(std::vector<Known>{
        {"WolfFirst", "wolf", {}, "h8/a1,c1,e1,g1", first, {second, 44}, 780'614},
        {"SheepFirst", "wolf", {}, "h8/a1,c1,e1,g1", second, {second, 43}, 775'793},
        {"TurnedBoard", "wolf", {}, "a8/b1,d1,f1,h1", first, {second, 44}, 780'614},
        {"HomeRow", "wolf", {"wolf-wins=home-row"}, "h8/a1,c1,e1,g1", first, {second, 44}, 892'699},
        {"Escape", "wolf", {"wolf-wins=escape"}, "d8/a1,c1,e1,g1", first, {second, 44}, 709'868},
        {"AllStanding", "bridge", {}, "WWWWW|-|-|-|-|BBBBB", first, {first, 17}, 1'645},
        {"OneSleeping", "bridge", {}, "WWWWw|-|-|-|-|BBBBB", first, {}, 29'488},
        {"LargestToss", "bridge", {}, "WWWww|-|-|-|-|BBbbb", first, {}, 1'020'426},
    }),
    [](const auto& row) { return row.param.name; });

TEST(Solver, ReproducesThePublishedWinOfTheWolf) {
    const Study study("wolf", {"wolf-wins=escape"});
    EXPECT_EQ(study.solver->value(study.at("e7/a1,b2,e1,g1"), first), (Value{first, 29}));
}

/// The value that the referee's own rules give a position, from the solver's values one move later.
Value valueByTheRules(const Study& study, const Position& position, Side toMove) {
    if (const std::optional<Outcome> outcome = study.game->outcome(position, toMove)) {
        return {outcome->winner, 0};
    }
    std::vector<Value> values;
    for (const Move& move : study.game->legalMoves(position, toMove)) {
        values.push_back(must(study.solver->value(move.after, opponent(toMove))).onePlyEarlier());
    }
    return std::ranges::max(values, {}, [&](const Value& value) { return value.meritFor(toMove); });
}

struct SolvedVariant {
    std::string name;
    std::string game;
    std::vector<std::string> rules;
    std::string start;
};

std::string variantName(const testing::TestParamInfo<SolvedVariant>& row) {
    return row.param.name;
}

class SolvedRandomPlay : public testing::TestWithParam<SolvedVariant> {};

TEST_P(SolvedRandomPlay, ValuesAgreeWithTheRulesAlsoAfterLostTurns) {
    const Study study(GetParam().game, GetParam().rules);
    Luck luck(7);
    for (int round = 0; round < 40; ++round) {
        Position position = study.at(GetParam().start);
        Side side = first;
        for (int ply = 0; ply < 80; ++ply) {
            const Value value = must(study.solver->value(position, side));
            ASSERT_EQ(value, valueByTheRules(study, position, side)) << study.game->text(position);
            ASSERT_FALSE(study.solver->impossibility(position)) << study.game->text(position);
            if (study.game->outcome(position, side)) {
                break;
            }
            if (!luck.inHundred(10)) {
                position = luck.oneOf(study.game->legalMoves(position, side)).after;
            }
            side = opponent(side);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(HouseRules, SolvedRandomPlay,
                         testing::ValuesIn(std::vector<SolvedVariant>{
                             {"Level", "wolf", {}, "h8/a1,c1,e1,g1"},
                             {"HomeRowTurned", "wolf", {"wolf-wins=home-row"}, "a8/b1,d1,f1,h1"},
                             {"Escape", "wolf", {"wolf-wins=escape", "wolf-start=any"}, "d8/a1,c1,e1,g1"},
                             {"AlikeTosses", "bridge", {}, "WWWww|-|-|-|-|BBBbb"},
                             {"OppositeTosses", "bridge", {"spaces=3"}, "WWWww|-|-|-|BBbbb"},
                             {"UnlikeTosses", "bridge", {"spaces=5"}, "WWWWw|-|-|-|-|-|BBbbb"},
                             {"LongBridge", "bridge", {"spaces=8"}, "WWWWw|-|-|-|-|-|-|-|-|bbbbb"},
                             {"AboveAlike", "bridge", {"carry=above"}, "WWwBb|-|-|-|-|WwBBb"},
                             {"AboveOpposite", "bridge", {"carry=above"}, "WWwBb|-|-|-|-|WwBbb"},
                             {"AboveUnlike", "bridge", {"carry=above", "spaces=3"}, "WWWWw|-|-|-|BBBBB"},
                         }),
                         variantName);

class WholeGame : public testing::TestWithParam<SolvedVariant> {};

// Values that agree with the rules in every position are the only ones that do, so this proves draws too.
TEST_P(WholeGame, MovesValuesAndCountAgreeWithTheRules) {
    namespace compact = bridge::compact;
    const Study study("bridge", GetParam().rules);
    const Position start = study.at(GetParam().start);
    const compact::Layout layout(*study.game, start);
    const compact::CompactGame small(layout.inPlay(), layout.spaces(), compact::keepsOrder(*study.game));
    const auto boardOf = [&](const Position& position) {
        return compact::Layout(*study.game, position).board(small);
    };
    std::set<std::pair<std::string, Side>> seen{{GetParam().start, first}};
    std::set<std::pair<std::string, Side>> orderAside;
    for (std::vector<std::pair<Position, Side>> open{{start, first}}; !open.empty();) {
        auto [position, side] = open.back();
        open.pop_back();
        ASSERT_EQ(study.solver->value(position, side), valueByTheRules(study, position, side));
        std::string text = study.game->text(position);
        for (auto field = text.begin(); field != text.end();) {
            const auto end = std::find(field, text.end(), '|');
            std::sort(field, end);
            field = end == text.end() ? end : end + 1;
        }
        orderAside.emplace(text, side);
        if (study.game->outcome(position, side)) {
            continue;
        }
        std::vector<compact::Board> generated;
        small.forEachMove(boardOf(position), side, [&](const auto& next) { generated.push_back(next); });
        std::vector<compact::Board> legal;
        for (const Move& move : study.game->legalMoves(position, side)) {
            legal.push_back(boardOf(move.after));
            ASSERT_GT(std::ranges::count(generated, legal.back()), 0) << study.game->text(move.after);
            if (seen.emplace(study.game->text(move.after), opponent(side)).second) {
                open.emplace_back(move.after, opponent(side));
            }
        }
        for (const compact::Board& board : generated) {
            ASSERT_GT(std::ranges::count(legal, board), 0) << study.game->text(position);
        }
    }
    EXPECT_GT(orderAside.size(), 500U);
    EXPECT_EQ(study.solver->countPositions(start, first), orderAside.size());
}

INSTANTIATE_TEST_SUITE_P(Bridge, WholeGame,
                         testing::ValuesIn(std::vector<SolvedVariant>{
                             {"Stack", "bridge", {}, "WwBBB|-|-|-|-|WWWBb"},
                             {"Above", "bridge", {"carry=above"}, "WwBBB|-|-|-|-|WWWBb"},
                             {"AboveUnlike", "bridge", {"carry=above", "spaces=3"}, "WWwBBB|-|-|-|WWBb"},
                         }),
                         variantName);

TEST(Solver, BestHasEveryMoveThatKeepsWinnerAndDistance) {
    const Study study("wolf");
    const auto moves = must(study.solver->rate(study.at("b2/a1,c1,e1,g1"), second));
    const auto namesOf = [&](const std::vector<RatedMove>& rated) {
        std::set<std::string> names;
        for (const RatedMove& move : rated) {
            names.insert(study.name(move.move.shift));
        }
        return names;
    };
    EXPECT_EQ(namesOf(soundMoves(moves, second)), (std::set<std::string>{"e1-d2", "g1-f2"}));
    const Value value = must(study.solver->value(study.at("b2/a1,c1,e1,g1"), second));
    for (const RatedMove& rated : moves) {
        EXPECT_EQ(namesOf(bestMoves(moves, second)).contains(study.name(rated.move.shift)),
                  rated.value == value);
    }
    EXPECT_TRUE(must(study.solver->rate(study.at("h2/b2,d2,g1,g3"), first)).empty());
}

TEST(Solver, KnowsAGameIsTooLargeAndStillSolvesItsEnding) {
    const Study study("bridge", {"spaces=8", "carry=above"});
    const Position start = study.at("WWWww|-|-|-|-|-|-|-|-|BBbbb");
    EXPECT_FALSE(study.solver->canSolve(start));
    EXPECT_FALSE(study.solver->value(start, first));
    EXPECT_FALSE(study.solver->countPositions(start, first));
    EXPECT_EQ(study.solver->value(study.at("BBbb|-|b|-|-|-|-|-|w|WWWw"), first), (Value{first, 1}));
}

TEST(Solver, CanSolveEveryTossOfTheStandardBridgeUnderEitherWayToCarry) {
    for (const char* carry : {"carry=stack", "carry=above"}) {
        const Study study("bridge", {carry});
        const auto solver = makeSolver(study.game, {.thorough = true});
        for (std::size_t white = 0; white <= 5; ++white) {
            for (std::size_t black = 0; black <= 5; ++black) {
                const std::string toss = std::string(white, 'W') + std::string(5 - white, 'w') + "|-|-|-|-|" +
                                         std::string(black, 'B') + std::string(5 - black, 'b');
                EXPECT_TRUE(solver->canSolve(study.at(toss))) << carry << ' ' << toss;
            }
        }
    }
}

TEST(Solver, GivesNoValueOnceItIsStopped) {
    const Study study("bridge");
    const std::stop_source stop;
    EXPECT_TRUE(stop.request_stop());
    EXPECT_FALSE(makeSolver(study.game, {.stop = stop.get_token()})->value(study.game->usualStart(), first));
}

TEST(Solver, TheBoundedSearchFindsTheWinsThatAreWithinItsDepth) {
    const Study study("bridge");
    Luck luck(3);
    int checked = 0;
    for (int round = 0; round < 80; ++round) {
        Position position = study.at("WWWww|-|-|-|-|BBBBb");
        Side side = first;
        for (int ply = 0; ply < 100 && !study.game->outcome(position, side); ++ply, side = opponent(side)) {
            const std::vector<RatedMove> moves = must(study.solver->rate(position, side));
            if (const Value now = bestMoves(moves, side).front().value;
                now.winner == side && now.plies <= 7) {
                for (const std::size_t index : study.solver->bestLooking(unrated(moves), side, 6)) {
                    EXPECT_EQ(moves[index].value, now) << study.game->text(position);
                    ++checked;
                }
            }
            position = luck.oneOf(moves).move.after;
        }
    }
    EXPECT_GT(checked, 50);
}

TEST(Solver, NamesWhyAPositionIsImpossible) {
    using Kind = Impossibility::Kind;
    const auto expect = [](const char* game, const char* text, Kind kind, const char* place) {
        const Study study(game);
        const Impossibility found = must(study.solver->impossibility(study.at(text)));
        EXPECT_EQ(found.kind, kind) << text;
        EXPECT_EQ(found.place, place) << text;
    };
    expect("wolf", "h8/a1,c1,e1,off", Kind::pieceMissing, "");
    expect("wolf", "c1/a1,c1,e1,g1", Kind::sharedSquare, "c1");
    expect("wolf", "h8/a1,c1,e2,g1", Kind::otherColour, "e2");
    expect("wolf", "g8/a1,c1,e1,g1", Kind::otherColour, "g8");
    expect("bridge", "WWWW|-|-|-|-|BBBBB", Kind::pieceMissing, "");
    expect("bridge", "WWWW|-|WB|-|-|BBBB", Kind::stackOfOneStatus, "2");
    expect("bridge", "BBBBB|-|-|-|-|WWWWW", Kind::bothAcross, "");
}

}  // namespace
}  // namespace bellwether
