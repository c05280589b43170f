// The rule book's "Staying in step", row by row, and what the person in charge can do about a foul.
#include "tests/referee/wolf/made_up_table.h"

namespace bellwether::wolf {
namespace {

class InStep : public MadeUpTable {
protected:
    explicit InStep(const std::vector<std::string>& rules = {}) : MadeUpTable(rules) { playOpening(); }

    void leap() {
        carry("g7", "e5", aWolf);
        EXPECT_EQ(said(2), "foul wolf not-adjacent e5>g7 next sheep");
        foul_ = events_.front().number;
    }

    [[nodiscard]] const CorrectionEvent& firstCorrection() const {
        return *std::ranges::find_if(events_, [](const Event& event) {
                    return event.as<CorrectionEvent>() != nullptr;
                })->as<CorrectionEvent>();
    }

    int foul_ = 0;
};

TEST_F(InStep, AnIgnoredFoulIsMentionedOnceAndStaysOnRecordAfterThreeMoves) {
    leap();
    play({"a1-b2", "e5-f4"});
    EXPECT_EQ(said(40), "");
    ASSERT_EQ(noticed(NoticeKind::putBack), 1);
    EXPECT_EQ(events_.front().as<NoticeEvent>()->putBack.size(), 1U);
    play({"b2-c3"});
    EXPECT_EQ(said(0), "played on from e5/a1,d2,e1,g1 sheep; a1-b2; e5-f4; b2-c3");
    EXPECT_EQ(firstCorrection().notPutBack, foul_);
    EXPECT_TRUE(firstCorrection().cancels.empty());
}

TEST_F(InStep, NobodyIsBlamedAnewMeanwhileButAfterwardsAtOnce) {
    leap();
    play({"a1-c3", "e5-f4", "g1-h2", "f4-g5"});
    EXPECT_EQ(said(0), "played on from e5/c3,d2,e1,g1 wolf; e5-f4; g1-h2; f4-g5");
    carry("h2", "h3", aSheep);
    EXPECT_EQ(said(2), "foul sheep light-square h3>h2 next wolf");
}

TEST_F(InStep, AReplyThatGoesBackWithTheFoulIsNoPlayingOn) {
    leap();
    play({"a1-b2", "b2-a1", "e5-g7"});
    EXPECT_EQ(said(0), "restored");
}

TEST_F(InStep, AGameThatEndsBeforeThreeMovesGetsItsResultOnceTheBoardIsLeftSo) {
    play({"g7-b2", "g1-h2", "b2-c1"});
    EXPECT_EQ(said(5), "foul wolf not-adjacent b2>g7 next sheep");
    EXPECT_EQ(said(6), "played on from b2/a1,d2,e1,g1 sheep; g1-h2; b2-c1; end wolf broke-through");
}

class Insisting : public InStep {
protected:
    Insisting() : InStep({"played-on=insist"}) {}
};

TEST_F(Insisting, AFoulHasToBePutBackOrOverruled) {
    leap();
    play({"a1-b2", "e5-f4", "b2-c3", "f4-g5"});
    EXPECT_EQ(said(1), "");
    ASSERT_FALSE(referee_.correct(GoOnFromBoard{sheepSide}));
    play({"g1-h2"});
    EXPECT_EQ(said(0), "g1-h2");
}

TEST_F(InStep, PiecesThatChangeWithNoHandAtThemWereMovedUnwatched) {
    jump({{"g7", nothing}, {"f6", aWolf}, {"d2", nothing}, {"c3", aSheep}});
    EXPECT_EQ(said(2), "g7-f6; d2-c3");
    jump({{"f6", nothing}, {"f5", aWolf}});
    EXPECT_EQ(said(4), "ask f5/a1,c3,e1,g1");
}

TEST_F(InStep, NoFoulIsCalledAcrossARepeatedFrameOrDamage) {
    for (bool BoardSighting::*flaw : {&BoardSighting::repeated, &BoardSighting::damaged}) {
        sighting_.*flaw = true;
        wait(1.5);
        carry("g7", "g6", aWolf);
        sighting_.*flaw = false;
        EXPECT_EQ(said(4), "ask g6/a1,d2,e1,g1");
        EXPECT_EQ(noticed(NoticeKind::damagedSource), flaw == &BoardSighting::damaged ? 1 : 0);
        play({"g6-g7"});
    }
}

TEST_F(InStep, AfterAFoulOutOfSightThreeMovesPutTheRefereeInStep) {
    jump({{"g7", nothing}, {"e5", aWolf}});
    wait(1);
    play({"a1-b2", "e5-f4", "b2-c3"});
    EXPECT_EQ(said(0), "played on from e5/a1,d2,e1,g1 sheep; a1-b2; e5-f4; b2-c3");
    EXPECT_EQ(firstCorrection().notPutBack, 0);
}

TEST_F(InStep, AMisreadMoveIsCorrectedWhenLaterMovesFitOnlyItsRival) {
    // A shadow on f6 passes for the wolf, which has gone to h6 and hardly shows there.
    cover("h6");
    carry("g7", "f6", {0.1F, 0, 0.9F});
    reveal("h6", {0.8F, 0, 0.2F});
    EXPECT_EQ(said(1), "g7-f6");
    const int misread = events_.front().number;
    play({"a1-b2"});
    jump({{"f6", nothing}, {"h6", aWolf}});
    EXPECT_EQ(said(2), "a1-b2; corrected to g7/a1,d2,e1,g1 wolf; g7-h6; a1-b2");
    EXPECT_EQ(firstCorrection().cancels, (std::vector{misread, misread + 1}));
    play({"h6-g5"});
    EXPECT_EQ(said(0), "h6-g5");
}

TEST_F(InStep, APieceThatGoesOnWhileTheHandWasNotSeenToLeaveMadeOneMove) {
    carry("g7", "h8", aWolf);
    EXPECT_EQ(said(5), "g7-h8");
    carry("h8", "f8", aWolf);
    EXPECT_EQ(said(2), "corrected to g7/a1,d2,e1,g1 wolf; g7-f8");
    play({"a1-b2"});
    EXPECT_EQ(said(0), "a1-b2");
}

TEST_F(InStep, ButNotOnceTheHandHasLeft) {
    carry("g7", "h8", aWolf);
    withdrawOver("g8");
    EXPECT_EQ(said(3), "g7-h8");
    carry("h8", "f8", aWolf);
    EXPECT_EQ(said(2), "foul wolf not-adjacent out-of-turn f8>h8 next sheep");
}

TEST_F(InStep, ASpareDiscIsMentionedOnceAndIsNobodysPiece) {
    cover("f6");
    wait(0.5);
    reveal("f6", aWolf);
    EXPECT_EQ(said(4), "");
    ASSERT_EQ(noticed(NoticeKind::strayThing), 1);
    EXPECT_EQ(events_.front().as<NoticeEvent>()->places, std::vector<std::string>{"f6"});
    takeAway("g7");
    EXPECT_EQ(said(3), "");
    cover("h6");
    wait(0.5);
    reveal("h6", aWolf);
    play({"a1-b2"});
    EXPECT_EQ(said(10), "g7-h6; a1-b2");
    EXPECT_EQ(noticed(NoticeKind::strayThing), 0);
}

TEST_F(InStep, APenThatTouchesAPieceDoesNotStopIt) {
    cover("g7");
    EXPECT_EQ(said(25), "");
    EXPECT_EQ(noticed(NoticeKind::strayThing), 1);
    cover("f6");
    wait(0.5);
    reveal("f6", aWolf);
    EXPECT_EQ(said(1), "g7-f6");
}

TEST_F(InStep, AQuestionSaysWhomAYesPenalises) {
    carry("g7", "g6", {0.15F, 0, 0.85F});
    EXPECT_EQ(said(4), "ask g6/a1,d2,e1,g1");
    EXPECT_EQ(referee_.openQuestion()->penalises, std::vector<std::string>{"wolf"});
    EXPECT_EQ(referee_.openQuestion()->next, "sheep");
}

TEST_F(InStep, TheMoveStandsWithNothingToPutBack) {
    leap();
    ASSERT_FALSE(referee_.correct(MoveStands{}));
    EXPECT_EQ(referee_.phase(), Phase::playing);
    play({"a1-b2"});
    EXPECT_EQ(said(0), "a1-b2");
    EXPECT_EQ(firstCorrection().cancels, std::vector{foul_});
    EXPECT_EQ(referee_.correct(MoveStands{}), CorrectionError::noFoul);
}

TEST_F(InStep, ButNotOnALightSquareFromWhichItIsPlayedAgain) {
    play({"g7-g6"});
    EXPECT_EQ(referee_.correct(MoveStands{}), CorrectionError::unplayableBoard);
    EXPECT_EQ(referee_.correct(GoOnFromBoard{}), CorrectionError::unplayableBoard);
    ASSERT_FALSE(referee_.correct(PlayAgain{}));
    play({"g6-g7", "g7-f6"});
    EXPECT_EQ(said(0), "foul wolf light-square g6>g7 next sheep; restored; g7-f6");
}

TEST_F(InStep, GoingOnFromTheBoardKnowsWhoMovedLast) {
    leap();
    play({"a1-b2"});
    ASSERT_FALSE(referee_.correct(GoOnFromBoard{}));
    play({"e5-f4"});
    EXPECT_EQ(said(0), "e5-f4");
}

TEST_F(MadeUpTable, AGameInProgressIsJoinedAfterThreeMoves) {
    setUp("e5", {"b2", "d2", "e3", "g3"});
    play({"b2-c3", "e5-f4"});
    EXPECT_EQ(said(0), "");
    play({"g3-h4"});
    EXPECT_EQ(said(0), "start e5/b2,d2,e3,g3; b2-c3; e5-f4; g3-h4");
}

TEST_F(MadeUpTable, ThePieceThatAStartLacksIsNamed) {
    const auto cause = [this] {
        EXPECT_EQ(said(6), "");
        return noticed(NoticeKind::awaitingStart) == 1 ? events_.front().as<NoticeEvent>()->cause
                                                       : "no notice";
    };
    setUp("h8", {"a1", "c1", "g1"});
    EXPECT_EQ(cause(), "sheep-unseen");
    at("h8").content = nothing;
    at("e1").content = aSheep;
    EXPECT_EQ(cause(), "wolf-unseen");
}

TEST_F(MadeUpTable, AStartIsSeenBesideASpareDisc) {
    at("d4").content = aSheep;
    setUp("h8", {"a1", "c1", "e1", "g1"});
    EXPECT_EQ(said(0), "start h8/a1,c1,e1,g1");
}

TEST_F(InStep, ABoardThatWasTurnedOutOfSightIsFollowed) {
    sighting_.boardInView = false;
    wait(2);
    jump({{"g7", nothing},
          {"a1", nothing},
          {"d2", nothing},
          {"e1", nothing},
          {"g1", nothing},
          {"b2", aWolf},
          {"h8", aSheep},
          {"e7", aSheep},
          {"d8", aSheep},
          {"b8", aSheep}});
    sighting_.boardInView = true;
    wait(2);
    play({"b2-c3"});
    EXPECT_EQ(said(1), "g7-f6");
}

}  // namespace
}  // namespace bellwether::wolf
