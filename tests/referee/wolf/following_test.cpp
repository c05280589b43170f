// How much evidence each ruling takes, tried on made-up sightings.
#include "tests/referee/wolf/made_up_table.h"

namespace bellwether::wolf {
namespace {

class Weighing : public MadeUpTable {
protected:
    Weighing() { playOpening(); }
};

TEST_F(Weighing, AFoulMustRestLongerThanAMove) {
    carry("g7", "g6", aWolf);
    EXPECT_EQ(said(0.5), "");
    EXPECT_EQ(said(1), "foul wolf light-square g6>g7 next sheep");
}

TEST_F(Weighing, EvidenceThatWouldDoForAMoveOnlyEarnsAFoulAQuestion) {
    const Likelihood faintWolf{0.15F, 0, 0.85F};
    carry("g7", "g6", faintWolf);
    EXPECT_EQ(said(4), "ask g6/a1,d2,e1,g1");
    carry("g6", "f6", faintWolf);
    EXPECT_EQ(said(1), "g7-f6");
}

TEST_F(Weighing, PlayersWhoGoOnPastAQuestionAreNeitherAccusedNorAskedAgain) {
    carry("e1", "f2", {0.15F, 0.85F, 0});
    EXPECT_EQ(said(4), "ask g7/a1,d2,f2,g1");
    carry("f2", "e3", aSheep);
    EXPECT_EQ(said(4), "");
    EXPECT_FALSE(referee_.asking());
}

TEST_F(Weighing, SoAreThoseWhoGoOnBeforeItIsAsked) {
    carry("e1", "f2", {0.15F, 0.85F, 0});
    EXPECT_EQ(said(1.2), "");
    carry("f2", "e3", aSheep);
    EXPECT_EQ(said(4), "ask g7/a1,d2,e3,g1");
}

TEST_F(Weighing, ConfirmingSeveralUnfollowedMovesAccusesNobody) {
    playWolf();
    carry("f6", "e5", {0.15F, 0, 0.85F});
    wait(1.2);
    carry("e1", "f2", aSheep);
    carry("e5", "d4", aWolf);
    EXPECT_EQ(said(4), "ask d4/a1,d2,f2,g1");
    EXPECT_FALSE(referee_.correct(Answer{true}));
    EXPECT_EQ(said(1), "");
    carry("f2", "g3", aSheep);
    EXPECT_EQ(said(2), "f2-g3");
}

TEST_F(Weighing, ASheepMayFollowAWolfThatHasMovedOutOfSight) {
    play({"g7-f6", "d2-e3", "f6-e5", "e3-d4"});
    takeAway("e5");
    wait(0.5);
    carry("d4", "e5", aSheep);
    EXPECT_EQ(said(4).find("foul"), std::string::npos);
}

TEST_F(Weighing, AWolfThatCrossesASquareOnWhichItCannotBeSeenIsNotAccused) {
    takeAway("g7");
    wait(0.5);
    carry("e1", "f2", aSheep);
    wait(0.3);
    cover("g5");
    wait(0.7);
    reveal("g5", aWolf);
    wait(1);
    play({"a1-b2", "g5-f4", "b2-c3"});
    EXPECT_EQ(said(1).find("foul"), std::string::npos);
    EXPECT_EQ(referee_.game().text(referee_.confirmed()), "f4/c3,d2,f2,g1");
}

TEST_F(Weighing, ASheepThatChangesColourUntouchedWasNotTakenByTheWolf) {
    takeAway("g7");
    wait(0.2);
    at("a1").content = aWolf;
    EXPECT_EQ(said(4).find("foul"), std::string::npos);
    cover("f6");
    wait(0.5);
    reveal("f6", aWolf);
    EXPECT_EQ(said(2), "g7-f6");
}

TEST_F(Weighing, ASheepThatLooksLikeASecondWolfMayMoveButIsNotAccused) {
    playWolf();
    carry("a1", "a2", aWolf);
    EXPECT_EQ(said(4), "ask f6/a2,d2,e1,g1");
    carry("a2", "b2", aWolf);
    EXPECT_EQ(said(1.5), "a1-b2");
}

TEST_F(Weighing, AStainThatLooksMuchLikeADiscDoesNotStopTheGame) {
    at("h4").content = {0.1F, 0, 0.9F};
    playWolf();
}

TEST_F(Weighing, NorDoesAShadowOnTheSquareThatAPieceHasLeft) {
    carry("g7", "f6", aWolf);
    at("g7").content = {0.45F, 0, 0.55F};
    EXPECT_EQ(said(2), "g7-f6");
}

TEST_F(Weighing, MarksOfTheBoardAreNotTakenForALiftedPieceButAPieceOnOneCounts) {
    const Likelihood vein{0.01F, 0, 0.99F};
    at("b4").content = at("f6").content = vein;
    wait(1);
    takeAway("g7");
    EXPECT_EQ(said(3), "");
    cover("f6");
    wait(0.5);
    reveal("f6", aWolf);
    EXPECT_EQ(said(1), "g7-f6");
}

TEST_F(Weighing, APieceWhoseColourCannotBeToldIsTheOneThatLeft) {
    carry("g7", "f6", {0, 0.5F, 0.5F});
    EXPECT_EQ(said(0.5), "g7-f6");
}

TEST_F(Weighing, AHeldPieceHasNotMoved) {
    carry("g7", "g6", aWolf);
    at("g6").view = View::busy;
    EXPECT_EQ(said(4), "");
}

TEST_F(Weighing, AMissingPieceEarnsAReminderThenAQuestionAndAPenaltyOnlyOnYes) {
    takeAway("g7");
    EXPECT_EQ(said(4.5), "");
    EXPECT_FALSE(noticed(NoticeKind::missingPiece));
    EXPECT_EQ(said(1), "");
    EXPECT_TRUE(noticed(NoticeKind::missingPiece));
    EXPECT_EQ(said(5), "ask off/a1,d2,e1,g1");
    ASSERT_FALSE(referee_.correct(Answer{true}));
    EXPECT_EQ(said(0), "foul wolf off-board off>g7 next sheep");
}

TEST_F(Weighing, OnlyADiscThatIsNewBesideTheBoardHasLeftIt) {
    sighting_.beside = {{aWolf, Seconds(0)}};
    takeAway("g7");
    EXPECT_EQ(said(3), "");
    sighting_.beside.push_back({aWolf, sighting_.time});
    EXPECT_EQ(said(2), "foul wolf off-board off>g7 next sheep");
}

TEST_F(Weighing, ADiscBesideTheBoardThatIsLessThanSureEarnsAQuestion) {
    takeAway("g7");
    sighting_.beside = {{{0.1F, 0, 0.9F}, sighting_.time}};
    EXPECT_EQ(said(4), "ask off/a1,d2,e1,g1");
}

TEST_F(Weighing, APieceAcrossTwoSquaresIsOnlyToBeStraightened) {
    carry("g7", "g6", aWolf);
    at("g6").astride = true;
    EXPECT_EQ(said(4), "");
    EXPECT_TRUE(noticed(NoticeKind::straighten));
}

TEST_F(Weighing, ASheepOnAnotherIsOnAnOccupiedSquare) {
    playWolf();
    carry("e1", "d2", aSheep, 0.99F);
    EXPECT_EQ(said(1.5), "foul sheep occupied d2>e1 next wolf");
}

TEST_F(Weighing, ASheepThatHidesTheWolfOnItsSquareHasNotTakenIt) {
    play({"g7-f6", "d2-e3", "f6-e5", "e3-d4", "e5-f4", "e1-f2", "f4-e3"});
    EXPECT_TRUE(said(0.5).ends_with("f4-e3"));
    carry("f2", "e3", aSheep);
    at("e3").piled = 0.3F;
    at("d4").content = {0, 0.2F, 0.8F};  // The wolf's head leans over it.
    EXPECT_EQ(said(2), "foul sheep occupied e3>f2 next wolf");
}

TEST_F(Weighing, PlayersWhoSettleADoubtThemselvesMayPassTheTurn) {
    playWolf();
    carry("e1", "d2", aSheep, 0.5F);
    EXPECT_EQ(said(4), "ask f6/a1,d2,d2,g1");
    cover("e1");
    takeAway("d2");
    reveal("d2", aSheep);
    at("d2").piled = 0;
    reveal("e1", aSheep);
    wait(2);
    EXPECT_FALSE(referee_.asking());
    carry("f6", "e5", aWolf);
    EXPECT_EQ(said(2), "played on from f6/a1,d2,e1,g1 wolf; f6-e5");
    carry("a1", "b2", aSheep);
    EXPECT_EQ(said(2), "a1-b2");
}

TEST_F(Weighing, ASecondMoveOfTheSameSheepIsOutOfTurn) {
    playWolf();
    carry("a1", "b2", aSheep);
    EXPECT_EQ(said(0.5), "a1-b2");
    carry("b2", "c3", aSheep);
    EXPECT_EQ(said(2), "foul sheep out-of-turn c3>b2 next wolf");
}

TEST_F(Weighing, AReplyToAFoulAtRestGoesBackWithoutBlame) {
    carry("g7", "g6", aWolf);
    wait(0.3);
    carry("a1", "b2", aSheep);
    EXPECT_EQ(said(2).substr(0, 28), "foul wolf light-square g6>g7");
}

TEST_F(Weighing, AMoveUnderARestingArmMakesTheReplyNoFoul) {
    playWolf();
    cover("a1");
    cover("b2");
    wait(2);
    carry("f6", "e5", aWolf);
    EXPECT_EQ(said(1.5), "");
    reveal("a1", nothing);
    reveal("b2", aSheep);
    EXPECT_EQ(said(2), "a1-b2; f6-e5");
}

TEST_F(Weighing, TheOneLegalWayThroughALostViewIsWorkedOut) {
    sighting_.boardInView = false;
    carry("g7", "f6", aWolf);
    carry("d2", "c3", aSheep);
    carry("f6", "e5", aWolf);
    sighting_.boardInView = true;
    EXPECT_EQ(said(2), "g7-f6; d2-c3; f6-e5");
}

TEST_F(Weighing, AfterSeveralLegalWaysThroughALostViewTheGameGoesOn) {
    sighting_.boardInView = false;
    carry("g7", "e5", aWolf);
    carry("a1", "b2", aSheep);
    carry("g1", "h2", aSheep);
    sighting_.boardInView = true;
    EXPECT_EQ(said(4), "played on from e5/b2,d2,e1,h2 wolf");
}

TEST_F(Weighing, AFoulMadeOutOfSightIsAskedAbout) {
    sighting_.boardInView = false;
    carry("g7", "g6", aWolf);
    sighting_.boardInView = true;
    EXPECT_EQ(said(4), "ask g6/a1,d2,e1,g1");
}

}  // namespace
}  // namespace bellwether::wolf
