#include "referee/tournament/tournament.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <set>

namespace bellwether::tournament {
namespace {

Tournament among(int players, System system, int rounds = 0) {
    Tournament tournament{system, rounds};
    for (int number = 0; number < players; ++number) {
        EXPECT_TRUE(tournament.follow(Arrival{std::to_string(number)}));
    }
    return tournament;
}

/// Plays a tournament out with random results, and checks what must hold after every round.
class Afternoon {
public:
    Afternoon(Tournament start, unsigned seed) : now(std::move(start)), luck_(seed) {}

    void playOut(bool comingAndGoing) {
        for (std::vector<Pairing> pairings; !(pairings = nextPairings(now)).empty();) {
            EXPECT_TRUE(goesOn(now));
            check(pairings, comingAndGoing);
            ASSERT_TRUE(now.follow(Round{{}, pairings})) << "somebody sits at two tables";
            enterResults();
            if (comingAndGoing && now.rounds.size() < 6) {
                const auto someone = static_cast<PlayerId>(luck_() % now.players.size());
                EXPECT_TRUE(now.follow(luck_() % 2 == 0 ? Step(Arrival{"late"})
                                                        : Presence{someone, luck_() % 4 == 0}));
            }
        }
        EXPECT_FALSE(goesOn(now));
    }

    Tournament now;
    std::set<std::pair<PlayerId, PlayerId>> met;

private:
    void check(const std::vector<Pairing>& pairings, bool maySitOut) {
        std::ptrdiff_t seated = 0;
        for (const Pairing& pairing : pairings) {
            seated += pairing.second ? 2 : 1;
            EXPECT_TRUE(now.players[indexOf(pairing.first)].present &&
                        now.players[indexOf(pairing.second.value_or(pairing.first))].present);
            if (pairing.second) {
                EXPECT_TRUE(met.insert(std::minmax(pairing.first, *pairing.second)).second) << "a repeat";
                continue;
            }
            EXPECT_EQ(&pairing, &pairings.back());
            for (std::size_t other = 0; other < now.players.size(); ++other) {
                EXPECT_TRUE(!now.players[other].present || byes_[other] >= byes_[indexOf(pairing.first)])
                    << "a second bye";
            }
            ++byes_[indexOf(pairing.first)];
        }
        EXPECT_TRUE(maySitOut || seated == std::ssize(now.players)) << "in round " << now.rounds.size() + 1;
    }

    void enterResults() {
        const int round = static_cast<int>(now.rounds.size());
        EXPECT_EQ(now.openRound(), round);
        for (int table = 1; table <= std::ssize(now.rounds.back().pairings); ++table) {
            const bool played = now.rounds.back().pairings[table - 1].second.has_value();
            EXPECT_EQ(now.follow(EnteredResult{round, table, static_cast<int>(luck_() % 5)}), played);
            given_ += played ? perPairing : now.forBye();
        }
        EXPECT_FALSE(now.openRound());
        const std::vector<Standing> standings = standingsOf(now);
        EXPECT_TRUE(std::ranges::is_sorted(standings, std::greater(), &Standing::points));
        HalfPoints sum = 0;
        for (const Standing& standing : standings) {
            sum += standing.points;
        }
        EXPECT_EQ(sum, given_);
    }

    std::mt19937 luck_;
    std::map<std::size_t, int> byes_;
    HalfPoints given_ = 0;
};

TEST(Tournament, InARoundRobinAllMeetInTheFewestRounds) {
    for (int players = 2; players <= 64; players += players < 20 ? 1 : 11) {
        SCOPED_TRACE(players);
        Afternoon afternoon(among(players, System::roundRobin), players);
        afternoon.playOut(false);
        EXPECT_EQ(afternoon.now.rounds.size(), mostRounds(players));
        EXPECT_EQ(afternoon.met.size(), players * (players - 1) / 2);
    }
}

TEST(Tournament, ASwissTournamentSeatsEverybodyUpToTheMostRoundsAllowed) {
    for (int players = 2; players <= 12; ++players) {
        for (int rounds = 1; rounds <= mostRounds(players); ++rounds) {
            SCOPED_TRACE(testing::Message() << players << " players, " << rounds << " rounds");
            Afternoon afternoon(among(players, System::swiss, rounds), 100 * players + rounds);
            afternoon.playOut(false);
            EXPECT_EQ(afternoon.now.rounds.size(), rounds);
        }
    }
}

TEST(Tournament, ItsPromisesHoldWithLateArrivalsAndWithdrawals) {
    for (int players = 2; players <= 64; ++players) {
        SCOPED_TRACE(players);
        Afternoon(among(players, System::swiss, usualRounds(players) + 1), players).playOut(true);
        Afternoon roundRobin(among(players, System::roundRobin, players > 16 ? 8 : 0), players);
        roundRobin.playOut(true);
        for (std::size_t one = 0; players <= 16 && one < roundRobin.now.players.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                EXPECT_TRUE(
                    !roundRobin.now.players[one].present || !roundRobin.now.players[other].present ||
                    roundRobin.met.contains({static_cast<PlayerId>(other), static_cast<PlayerId>(one)}));
            }
        }
    }
}

TEST(Tournament, InASwissRoundWinnersMeetWinnersAndTiesAreBrokenByTheOpponents) {
    Tournament swiss = among(4, System::swiss, 2);
    const auto play = [&](const std::vector<Pairing>& expected, HalfPoints first, HalfPoints second) {
        ASSERT_EQ(nextPairings(swiss), expected);
        ASSERT_TRUE(swiss.follow(Round{{}, expected}));
        swiss.rounds.back().pairings[0].entered = first;
        swiss.rounds.back().pairings[1].entered = second;
    };
    play({{PlayerId{0}, PlayerId{2}}, {PlayerId{1}, PlayerId{3}}}, 4, 0);
    play({{PlayerId{0}, PlayerId{3}}, {PlayerId{1}, PlayerId{2}}}, 4, 4);
    // Players 1 and 3 have two points each. 3 met players with 2 and 4 points, and 1 met players with 2 and
    // 0.
    const std::vector<Standing> standings = standingsOf(swiss);
    EXPECT_EQ(std::tuple(standings[1].rank, standings[1].player, standings[1].buchholz,
                         standings[1].sonnebornBerger),
              std::tuple(2, PlayerId{3}, 6.0, 2.0));
    EXPECT_EQ(std::tuple(standings[2].rank, standings[2].player, standings[2].buchholz),
              std::tuple(3, PlayerId{1}, 2.0));
}

}  // namespace
}  // namespace bellwether::tournament
