#pragma once

#include "referee/bridge_sighting.h"

namespace bellwether {

/// Every number by which sightings become rulings. A price or a misfit is the natural logarithm of the odds
/// against something: 3 is one in twenty. Raising a lead or a hold makes wrong rulings rarer, and rulings
/// later.
struct WeighingSettings {
    // What players do.
    Misfit move = 0.5F;
    Misfit quickReply = 1;  ///< A further move before the one before it was seen by itself.
    Misfit foul = 3.5F;
    Misfit secondHand = 2.5F;   ///< Each further piece of the same foul.
    Misfit turnedOnTheWay = 2;  ///< A piece that is both moved and turned over.
    Misfit takenOff = 2;        ///< A disc that is laid beside the board, rather than held.
    Misfit onFellow = 0.7F;     ///< A disc that is put on one of its own side.
    Misfit putBack = 0.3F;
    Misfit shuffle = 2.5F;       ///< Any other change while the game is out of step.
    Misfit playOn = 1.5F;        ///< Taking the board as it stands, instead of putting it right.
    Misfit ownPenalty = 3.2F;    ///< Passing the turn after something that was not ruled on, nor asked about.
    Misfit nudge = 1.5F;         ///< Handling a piece and leaving it where it was.
    Misfit hover = 0.3F;         ///< Holding a piece on one square before going on to another.
    Misfit badTiming = 4;        ///< One deed at two separate times, or two deeds of one side at once.
    Misfit wrongOrder = 10;      ///< A deed that was over before the one before it began.
    Misfit rearrange = 8;        ///< Anything at all, or turning the board.
    float heldAwayShare = 0.6F;  ///< Of a missing piece's misfit, if it only lands after the hands have left.

    // What a camera misses or makes up.
    Misfit outOfView = 0.7F;   ///< For each place that changes under an arm.
    Misfit unwatched = 1.5F;   ///< Moves with no hand seen at them.
    Misfit betweenPhotos = 9;  ///< Three moves between two photos. A foul and an early reply are likelier.
    Misfit unnoticed = 3;      ///< A change that leaves its place looking as it did.
    Misfit unnoticedOnStack = 12;
    Misfit likeOnLike = 8;        ///< The same for a stack that a hand has just been at.
    Misfit behindSomething = 2;   ///< The same where an arm or a stack is in the way.
    Misfit discUnseen = 3.5F;     ///< The most for a disc that does not show, as when it is in a hand.
    Misfit strayDisc = 7;         ///< The most for a disc that is not in the game.
    Misfit wrongColour = 6;       ///< The most for a disc that looks like the other side's, or like a pile.
    Misfit astride = 1.5F;        ///< The most for either square of a disc that lies across two.
    Misfit sheepUnseen = 8;       ///< For a sheep of the bridge game that does not show.
    Misfit topUnseen = 7;         ///< For the top of a stack that does not show.
    Misfit guessedStatus = 4;     ///< The most for a status that was never taught.
    Misfit perStackedMeeple = 1;  ///< What each meeple of a tall stack adds to `fits`.
    Misfit unseenBeside = 1.5F;   ///< For a sheep that is off the mat, and does not show where others do.
    Misfit strayBeside = 16;  ///< The most for a piece that turns up beside the board while none is missing.
    Misfit perRankApart = 1;  ///< Sheep that spread over many ranks; it tells how a board lies.
    Misfit faint = 0.4F;      ///< A piece has to show this well for a position to be read from scratch.
    Misfit solid = 3;         ///< What shows this well is something, and what misfits this much is amiss.
    Misfit plainSheep = 5;    ///< A sheep of the bridge game that shows this well is counted.
    Misfit fits = 7.5F;       ///< A place that misfits more than this is not understood.

    // How far a history has to be ahead of its rivals.
    Misfit moveLead = 1.5F;
    Misfit slowMoveLead = 0.7F;  ///< After `faintHold`.
    Misfit accusingLead = 3;
    Misfit correctingLead = 2;
    Misfit moveAnnounced = 1.5F;  ///< Added to every rival of a move that the players heard and let pass.
    Misfit foulAnnounced = 5;
    Misfit beamWidth = 11;  ///< Histories that fall further behind are dropped.
    int mostHistories = 24;
    int mostHands = 3;  ///< More pieces at once than this is tidying, and no foul.
    int mostMissedMoves = 10;
    int widestSearch = 120;  ///< Positions kept for each of those moves.
    int movesToPlayOn = 3;   ///< As the rule book has it.
    int mostPutBackReminders = 4;

    // How long things have to last. Photos need no holds.
    Seconds moveHold{0.09};  ///< A legal move, or a restoration.
    Seconds faintHold{1.0};  ///< One that is only a little ahead.
    Seconds startHold{0.4};
    Seconds foulHold{0.8};     ///< A foul, a piece across two squares, and a look that counts in full.
    Seconds leadHold{0.3};     ///< The lead of a foul.
    Seconds secondGo{0.4};     ///< Added for a stack that may be carried in two goes.
    Seconds doubtHold{2.5};    ///< A doubt, before it becomes a question.
    Seconds reminderAfter{5};  ///< For a missing piece, a senseless position, and a game that does not start.
    Seconds questionAfter{10};  ///< For a missing piece.
    Seconds putBackEvery{15};   ///< How often to say what is left to put back.
    Seconds strayAfter{20};     ///< What covers a place this long is no passing hand.
    Seconds longestHover{8};

    Seconds togetherLead{1.0};   ///< An unrest that began longer before a move than this is no part of it.
    Seconds togetherLag{0.8};    ///< A piece that came to rest later than this after a foul is a reply to it.
    Seconds togetherWait{2.0};   ///< The longest wait for a piece that may be moving at the same time.
    Seconds quickestMove{0.85};  ///< From the first touch until the piece rests.
    Seconds jitter{0.3};         ///< How far the times of one change may differ from place to place.

    Seconds blindAfter{0.3};  ///< A loss of view this long may have hidden a change.
    Seconds stalledAfter{
        1.0};  ///< So may a gap this long between two frames, or one frame repeated for as long.
    Seconds lostAfter{1.5};   ///< A loss of view this long is announced.
    Seconds hiddenLong{3.0};  ///< Places that were covered this long may have seen several moves.
    /// The source is a slide show, which has no hands in it and yet leaves nothing out.
    bool slideShow = false;
};

}  // namespace bellwether
