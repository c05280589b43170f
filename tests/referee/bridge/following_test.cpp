// The follower with made-up sightings of coins, of which a stack shows only the top.
#include <gtest/gtest.h>

#include <algorithm>

#include "referee/catalogue.h"
#include "referee/follower/follower.h"
#include "referee/referee.h"

namespace bellwether {
namespace {

class CoinTable : public testing::Test {
protected:
    static constexpr int beside = -1;

    CoinTable() {
        seen_.boardInView = seen_.calm = seen_.endsKnown = true;
        seen_.set = SetKnowledge::complete;
        seen_.fields.assign(6, {View::resting, false, {}});
    }

    void toss(std::string_view whites, std::string_view blacks) {
        for (const char coin : whites) {
            put(0, coin);
        }
        for (const char coin : blacks) {
            put(5, coin);
        }
    }

    /// `clearness` is what speaks against the coin's having the other status.
    void put(int field, char coin, Misfit clearness = certain) {
        const std::size_t kind = std::string_view("WwBb").find(coin);
        PieceSighting piece{{certain, certain, certain, certain}};
        piece.as.at(kind) = 0;
        piece.as.at(kind ^ 1U) = clearness;
        if (field > 0 && field < 5) {
            piles(field).clear();
        }
        piles(field).push_back({++lastId_, {piece}});
        touched_.push_back(field);
    }

    void take(int field, std::size_t index = 0) {
        piles(field).erase(piles(field).begin() + static_cast<int>(index));
        touched_.push_back(field);
    }

    void move(int from, int to, char top) {
        take(from);
        put(to, top);
        ASSERT_NE(first<MoveEvent>(watch(0.5)), nullptr);
    }

    /// First a hand is seen at the fields that have changed.
    const Events& watch(double seconds) {
        const std::vector<FieldSighting> atRest = seen_.fields;
        std::erase(touched_, beside);
        for (const int field : touched_) {
            seen_.fields.at(field).view = View::hidden;
        }
        film(std::exchange(touched_, {}).empty() ? 0 : 0.4);
        seen_.fields = atRest;
        film(seconds);
        return events_ = referee_.takeEvents();
    }

    void film(double seconds) {
        for (const Seconds end = seen_.time + Seconds(seconds); seen_.time < end;
             seen_.time += Seconds(0.1)) {
            referee_.accept(follower_.follow(seen_, referee_));
        }
    }

    template <typename Kind>
    static const Kind* first(const Events& events) {
        const auto found =
            std::ranges::find_if(events, [](const Event& event) { return event.as<Kind>() != nullptr; });
        return found == events.end() ? nullptr : found->template as<Kind>();
    }

    /// Hides a standing white coin under a sleeping black one on space 2.
    void buildStack() {
        toss("WWWww", "bbbBB");
        watch(1);
        move(0, 1, 'W');
        move(5, 4, 'b');
        move(1, 2, 'W');
        move(4, 3, 'b');
        move(0, 1, 'W');
        move(3, 2, 'b');
        ASSERT_EQ(confirmed(), "Www|W|Wb|-|-|BBbb");
    }

    /// Out of turn, after `buildStack`.
    void pauseThenMoveBlack() {
        watch(3);
        take(5);
        put(4, 'b');
    }

    /// After `buildStack`.
    void expectOnlyAQuestionWhenBlackMovesPastAChangedStack() {
        put(2, 'b');
        watch(0.5);
        take(5);
        put(4, 'b');
        EXPECT_EQ(first<ViolationEvent>(watch(4)), nullptr);
        EXPECT_NE(first<QuestionEvent>(events_), nullptr);
    }

    std::string confirmed() const { return referee_.game().text(referee_.confirmed()); }
    std::vector<PileSighting>& piles(int field) {
        return field == beside ? seen_.beside : seen_.fields.at(field).piles;
    }

    Referee referee_{*makeGame("bridge")};
    Follower follower_{referee_.game()};
    BridgeSighting seen_;
    Events events_;
    std::uint64_t lastId_ = 0;
    std::vector<int> touched_;
};

TEST_F(CoinTable, AHiddenCoinTravelsWithItsStack) {
    buildStack();
    move(2, 3, 'b');
    EXPECT_EQ(confirmed(), "Www|W|-|Wb|-|BBbb");
}

TEST_F(CoinTable, ACoinThatIsLeftBehindGivesASplitAway) {
    buildStack();
    move(1, 3, 'W');
    put(2, 'W');
    put(1, 'b');
    const auto* foul = first<ViolationEvent>(watch(2));
    ASSERT_NE(foul, nullptr);
    EXPECT_EQ(foul->kinds, std::vector<std::string>{"split-stack"});
}

TEST_F(CoinTable, AFaintlyTurnedCoinIsAskedAboutAndAClearOneIsAFoul) {
    buildStack();
    put(1, 'w', 3);
    EXPECT_EQ(first<ViolationEvent>(watch(4)), nullptr);
    ASSERT_NE(first<QuestionEvent>(events_), nullptr);
    EXPECT_EQ(first<QuestionEvent>(events_)->position, "Www|w|Wb|-|-|BBbb");
    put(1, 'w');
    EXPECT_NE(first<ViolationEvent>(watch(2)), nullptr);
}

TEST_F(CoinTable, AfterAFoulThatMayHavePassedUnseenTheOtherSideIsAskedAndNotAccused) {
    buildStack();
    put(1, 'w', 0.8F);
    EXPECT_TRUE(watch(3).empty());
    put(1, 'W');
    pauseThenMoveBlack();
    EXPECT_EQ(first<ViolationEvent>(watch(4)), nullptr);
    ASSERT_NE(first<QuestionEvent>(events_), nullptr);
    ASSERT_EQ(referee_.correct(Answer{true}), std::nullopt);
    EXPECT_EQ(first<ViolationEvent>(watch(2)), nullptr);
    move(1, 3, 'W');
    EXPECT_EQ(confirmed(), "Www|-|Wb|W|b|BBb");
}

TEST_F(CoinTable, AfterACoinOfTheMoverWasLostFromViewTheOtherSideIsAskedAndNotAccused) {
    buildStack();
    take(1);
    watch(3);
    put(1, 'W');
    pauseThenMoveBlack();
    EXPECT_EQ(first<ViolationEvent>(watch(4)), nullptr);
    ASSERT_NE(first<QuestionEvent>(events_), nullptr);
    EXPECT_EQ(first<QuestionEvent>(events_)->kind, QuestionKind::lostTrack);
}

TEST_F(CoinTable, AfterATableThatMadeNoSenseTheOtherSideIsAskedAndNotAccused) {
    buildStack();
    put(3, 'w');
    watch(3);
    take(3);
    pauseThenMoveBlack();
    EXPECT_EQ(first<ViolationEvent>(watch(4)), nullptr);
    EXPECT_NE(first<QuestionEvent>(events_), nullptr);
}

TEST_F(CoinTable, ACoinThatIsLongInTheHandExcusesNoMoveOutOfTurn) {
    buildStack();
    take(5);
    watch(3);
    put(4, 'b');
    EXPECT_NE(first<ViolationEvent>(watch(2)), nullptr);
}

TEST_F(CoinTable, APlainNudgeExcusesNoMoveOutOfTurn) {
    buildStack();
    put(1, 'W');
    pauseThenMoveBlack();
    ASSERT_NE(first<ViolationEvent>(watch(2)), nullptr);
    EXPECT_EQ(first<ViolationEvent>(events_)->kinds, std::vector<std::string>{"out-of-turn"});
}

TEST_F(CoinTable, AStackAndABankThatOneHandHasChangedMayHideAMove) {
    buildStack();
    take(0);
    put(0, 'W');
    expectOnlyAQuestionWhenBlackMovesPastAChangedStack();
}

TEST_F(CoinTable, SoMayAChangedStackWhileASheepOnABankIsOnlyRemembered) {
    buildStack();
    piles(0).front().screened = true;
    expectOnlyAQuestionWhenBlackMovesPastAChangedStack();
}

TEST_F(CoinTable, ADoubtfulTossCarriesNoAccusation) {
    toss("WWWw", "bbbBB");
    put(0, 'W', 0.5F);
    watch(1);
    take(0, 4);
    put(1, 'w');
    EXPECT_EQ(first<ViolationEvent>(watch(5)), nullptr);
}

TEST_F(CoinTable, AMissingCoinIsOffTheMatOnlyIfOneLiesNewlyBesideIt) {
    put(beside, 'W');
    buildStack();
    take(1);
    ASSERT_NE(first<NoticeEvent>(watch(6)), nullptr);
    EXPECT_EQ(first<NoticeEvent>(events_)->kind, NoticeKind::missingPiece);
    EXPECT_NE(first<QuestionEvent>(watch(6)), nullptr);
    EXPECT_EQ(referee_.phase(), Phase::playing);
    put(beside, 'W');
    ASSERT_NE(first<ViolationEvent>(watch(2)), nullptr);
    EXPECT_EQ(first<ViolationEvent>(events_)->kinds, std::vector<std::string>{"off-board"});
}

TEST_F(CoinTable, CoinsBesideTheMatTellHowManyLeftAStack) {
    buildStack();
    move(1, 2, 'W');
    put(2, 'W');  // The stack looks as it did.
    watch(0.2);
    put(beside, 'W');
    put(beside, 'b');
    const auto* foul = first<ViolationEvent>(watch(2));
    ASSERT_NE(foul, nullptr);
    EXPECT_EQ(foul->offenders, std::vector<std::string>{"black"});
    EXPECT_EQ(foul->kinds, std::vector<std::string>{"off-board"});
    EXPECT_EQ(foul->putBack.size(), 2);
}

TEST_F(CoinTable, AMoveToASpaceBehindAStackMakesTheReplyNoFoul) {
    buildStack();
    seen_.fields[3].partlyCovered = true;
    take(1);
    EXPECT_TRUE(watch(2).empty());
    take(5);
    put(4, 'b');
    EXPECT_EQ(first<ViolationEvent>(watch(3)), nullptr);
    EXPECT_EQ(confirmed(), "Www|-|Wb|W|b|BBb");
}

TEST_F(CoinTable, ACoinOnALikeOneThatShowsNoChangeIsRuledOnceTheReplyBearsItOut) {
    buildStack();
    move(1, 2, 'W');
    move(5, 4, 'b');
    move(0, 1, 'W');
    move(4, 3, 'b');
    take(1);
    touched_.push_back(2);
    EXPECT_TRUE(watch(2).empty());
    take(5);
    put(4, 'b');
    EXPECT_EQ(first<ViolationEvent>(watch(3)), nullptr);
    EXPECT_EQ(confirmed(), "ww|-|WbWW|b|b|BB");
}

TEST_F(CoinTable, NothingIsRuledWhileAHandHidesAFieldOfTheMove) {
    buildStack();
    seen_.fields[1].view = View::hidden;
    put(3, 'W');
    EXPECT_TRUE(watch(3).empty());
}

TEST_F(CoinTable, MovesMadeOutOfSightAreWorkedOut) {
    buildStack();
    seen_.boardInView = false;
    watch(1);
    take(1);
    put(3, 'W');
    take(5);
    put(4, 'b');
    take(0, 1);
    put(1, 'w');
    seen_.boardInView = true;
    EXPECT_EQ(first<ViolationEvent>(watch(4)), nullptr);
    EXPECT_EQ(first<QuestionEvent>(events_), nullptr);
    EXPECT_EQ(confirmed(), "Ww|w|Wb|W|b|BBb");
}

TEST_F(CoinTable, ATossThatCannotBeToldIsAskedAbout) {
    toss("WWWw", "bbbBB");
    put(0, 'W', 0.1F);
    const auto* question = first<QuestionEvent>(watch(1));
    ASSERT_NE(question, nullptr);
    EXPECT_EQ(question->position, "WWWWw|-|-|-|-|BBbbb");
    EXPECT_FALSE(referee_.underWay());
}

TEST_F(CoinTable, UnknownCoinsHaveTheirTossAskedUntilItIsRight) {
    seen_.set = SetKnowledge::unnamed;
    toss("WWWww", "bbbBB");
    ASSERT_NE(first<QuestionEvent>(watch(1)), nullptr);
    EXPECT_FALSE(referee_.underWay());
    ASSERT_EQ(referee_.correct(Answer{false}), std::nullopt);
    watch(1);
    ASSERT_EQ(referee_.correct(Answer{true}), std::nullopt);
    watch(1);
    move(0, 1, 'W');
    EXPECT_EQ(confirmed(), "WWww|w|-|-|-|BBbbb");
}

TEST_F(CoinTable, AnUnknownCoinThatSeemsTurnedOverIsAskedAbout) {
    seen_.set = SetKnowledge::guessed;
    toss("WWWww", "bbbBB");
    watch(1);
    ASSERT_EQ(referee_.correct(Answer{true}), std::nullopt);
    watch(1);
    move(0, 1, 'W');
    put(1, 'w');
    EXPECT_EQ(first<ViolationEvent>(watch(4)), nullptr);
    ASSERT_NE(first<QuestionEvent>(events_), nullptr);
    EXPECT_EQ(first<QuestionEvent>(events_)->position, "WWww|w|-|-|-|BBbbb");
}

TEST_F(CoinTable, ACorrectedTossStands) {
    toss("WWWww", "bbbBB");
    watch(1);
    ASSERT_EQ(referee_.correct(SetStart{"WWwww|-|-|-|-|BBbbb"}), std::nullopt);
    watch(5);
    EXPECT_EQ(confirmed(), "WWwww|-|-|-|-|BBbbb");
}

TEST_F(CoinTable, TheWrongNumberOfCoinsIsNamed) {
    toss("WWWw", "bbbBBB");
    ASSERT_NE(first<NoticeEvent>(watch(6)), nullptr);
    EXPECT_EQ(first<NoticeEvent>(events_)->counts, (std::vector{4, 6}));
    EXPECT_FALSE(referee_.underWay());
}

}  // namespace
}  // namespace bellwether
