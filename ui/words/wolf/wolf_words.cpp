// The sentences of Wolf and Sheep.
#include <algorithm>
#include <array>

#include "referee/coach/tactic.h"
#include "ui/base/text.h"
#include "ui/words/game_words.h"
#include "ui/words/wolf/wolf_rules.h"

namespace bellwether::wolf {
namespace {

using wording::Topic;

constexpr auto phrases = std::to_array<Phrase>({
    {Topic::title, "wolf", QT_TRANSLATE_NOOP("Wording", "Wolf and Sheep")},
    {Topic::summary, "wolf",
     QT_TRANSLATE_NOOP(
         "Wording",
         "Four sheep try to trap the wolf. You need a checkerboard, one dark disc and four light ones.")},
    {Topic::howToStart, "wolf",
     QT_TRANSLATE_NOOP("Wording",
                       "Put the four sheep on the dark squares of one edge, and the wolf in the dark corner "
                       "on the far side.")},
    {Topic::notFound, "wolf", QT_TRANSLATE_NOOP("Wording", "No checkerboard was found in \"%1\".")},
    {Topic::notFound, "wolf remedy",
     QT_TRANSLATE_NOOP("Wording",
                       "Show the whole board from above in good light, or mark it with --corners.")},
    {Topic::corners, "wolf",
     QT_TRANSLATE_NOOP("Wording", "Mark the outer corners of the 64 squares, without the board's frame.")},
    {Topic::side, "wolf", QT_TRANSLATE_NOOP("Wording", "Wolf")},
    {Topic::side, "sheep", QT_TRANSLATE_NOOP("Wording", "Sheep")},
    {Topic::toMove, "wolf", QT_TRANSLATE_NOOP("Wording", "The wolf is to move.")},
    {Topic::toMove, "sheep", QT_TRANSLATE_NOOP("Wording", "The sheep are to move.")},
    {Topic::movesNext, "wolf", QT_TRANSLATE_NOOP("Wording", "Then the wolf moves.")},
    {Topic::movesNext, "sheep", QT_TRANSLATE_NOOP("Wording", "Then the sheep move.")},
    {Topic::moves, "wolf", QT_TRANSLATE_NOOP("Wording", "The wolf moves from %1 to %2.")},
    {Topic::moves, "sheep", QT_TRANSLATE_NOOP("Wording", "A sheep moves from %1 to %2.")},
    {Topic::hasMoved, "wolf", QT_TRANSLATE_NOOP("Wording", "The wolf has moved.")},
    {Topic::hasMoved, "sheep", QT_TRANSLATE_NOOP("Wording", "A sheep has moved.")},
    {Topic::offends, "wolf", QT_TRANSLATE_NOOP("Wording", "Foul by the wolf.")},
    {Topic::offends, "sheep", QT_TRANSLATE_NOOP("Wording", "Foul by the sheep.")},
    {Topic::goesBack, "wolf", QT_TRANSLATE_NOOP("Wording", "Put the wolf back from %1 to %2.")},
    {Topic::goesBack, "sheep", QT_TRANSLATE_NOOP("Wording", "Put the sheep back from %1 to %2.")},
    {Topic::comesBack, "wolf", QT_TRANSLATE_NOOP("Wording", "Put the wolf back on %1.")},
    {Topic::comesBack, "sheep", QT_TRANSLATE_NOOP("Wording", "Put the sheep back on %1.")},
    {Topic::justMovedGoesBack, "wolf", QT_TRANSLATE_NOOP("Wording", "The wolf goes back to where it was.")},
    {Topic::justMovedGoesBack, "sheep", QT_TRANSLATE_NOOP("Wording", "The sheep that just moved goes back.")},
    {Topic::takenComesBack, "wolf", QT_TRANSLATE_NOOP("Wording", "The wolf comes back onto the board.")},
    {Topic::takenComesBack, "sheep",
     QT_TRANSLATE_NOOP("Wording", "The missing sheep comes back onto the board.")},
    {Topic::turnAloud, "wolf", QT_TRANSLATE_NOOP("Wording", "Wolf's turn.")},
    {Topic::turnAloud, "sheep", QT_TRANSLATE_NOOP("Wording", "Sheep's turn.")},
    {Topic::goesBackAloud, "wolf", QT_TRANSLATE_NOOP("Wording", "wolf back")},
    {Topic::goesBackAloud, "sheep", QT_TRANSLATE_NOOP("Wording", "sheep back")},
    {Topic::isMissing, "wolf", QT_TRANSLATE_NOOP("Wording", "Where is the wolf?")},
    {Topic::isMissing, "sheep", QT_TRANSLATE_NOOP("Wording", "A sheep is missing.")},
    {Topic::isNotBack, "wolf", QT_TRANSLATE_NOOP("Wording", "The wolf is not back yet.")},
    {Topic::isNotBack, "sheep", QT_TRANSLATE_NOOP("Wording", "A sheep is not back yet.")},
    // Not "dark squares only", as some play on the light ones.
    {Topic::foulAloud, "light-square", QT_TRANSLATE_NOOP("Wording", "stay on your colour")},
    {Topic::foulAloud, "not-adjacent", QT_TRANSLATE_NOOP("Wording", "only one step")},
    {Topic::foulAloud, "occupied", QT_TRANSLATE_NOOP("Wording", "square taken")},
    {Topic::wins, "wolf", QT_TRANSLATE_NOOP("Wording", "The wolf wins.")},
    {Topic::wins, "sheep", QT_TRANSLATE_NOOP("Wording", "The sheep win.")},
    {Topic::foul, "light-square", QT_TRANSLATE_NOOP("Wording", "Pieces stay on the colour they started on.")},
    {Topic::foul, "not-adjacent", QT_TRANSLATE_NOOP("Wording", "A move goes one square, no further.")},
    {Topic::foul, "occupied", QT_TRANSLATE_NOOP("Wording", "That square was not free.")},
    {Topic::foulTitle, "light-square", QT_TRANSLATE_NOOP("Wording", "Wrong colour of square")},
    {Topic::foulTitle, "not-adjacent", QT_TRANSLATE_NOOP("Wording", "Too far")},
    {Topic::foulTitle, "occupied", QT_TRANSLATE_NOOP("Wording", "Square not free")},
    {Topic::reason, "trapped", QT_TRANSLATE_NOOP("Wording", "The wolf is trapped.")},
    {Topic::reason, "broke-through", QT_TRANSLATE_NOOP("Wording", "The wolf has broken through.")},
    {Topic::reason, "sheep-stuck", QT_TRANSLATE_NOOP("Wording", "No sheep can move.")},
    {Topic::houseRule, "wolf-start", QT_TRANSLATE_NOOP("Wording", "The wolf starts")},
    {Topic::houseRule, "wolf-start=corner", QT_TRANSLATE_NOOP("Wording", "In the corner")},
    {Topic::houseRule, "wolf-start=any", QT_TRANSLATE_NOOP("Wording", "Anywhere on the far row")},
    {Topic::houseRule, "wolf-wins", QT_TRANSLATE_NOOP("Wording", "The wolf wins")},
    {Topic::houseRule, "wolf-wins=level", QT_TRANSLATE_NOOP("Wording", "Level with the last sheep")},
    {Topic::houseRule, "wolf-wins=home-row", QT_TRANSLATE_NOOP("Wording", "On the sheep's first row")},
    {Topic::houseRule, "wolf-wins=escape", QT_TRANSLATE_NOOP("Wording", "Out of all sheep's reach")},
    {Topic::foul, "backward wolf", QT_TRANSLATE_NOOP("Wording", "Sheep may not go backward.")},
    {Topic::foul, "several-pieces wolf", QT_TRANSLATE_NOOP("Wording", "Only one sheep may move at a time.")},
    {Topic::ownPiece, "moves wolf", QT_TRANSLATE_NOOP("Wording", "%1, it is your sheep's move.")},
    {Topic::notice, "wolf-unseen",
     QT_TRANSLATE_NOOP("Wording",
                       "The camera sees the sheep, but not the wolf. Put it in the far corner. If it is "
                       "there, add light, or take a piece that stands out from its square.")},
    {Topic::notice, "sheep-unseen",
     QT_TRANSLATE_NOOP("Wording",
                       "The camera sees only three sheep. Put the fourth in their row. If it is there, add "
                       "light, or put the camera higher.")},
    {Topic::notice, "other-board",
     QT_TRANSLATE_NOOP("Wording",
                       "This board has %1 squares. Use an 8x8 board, or mark the corners of an 8x8 part.")},
    {Topic::notFound, "wolf size",
     QT_TRANSLATE_NOOP("Wording",
                       "The board in \"%1\" has %2 squares, not 8x8. Use an 8x8 board, or mark an 8x8 part "
                       "of this one with --corners.")},
});

/// Left and right are those of whoever makes the move, and the wolf's player sits opposite the sheep's.
bool seenFromWolf(const NotedMove& move) {
    return (move.side == "wolf") != move.byOpponent;
}

QString wayOf(const NotedMove& move) {
    const bool left = (move.to.left(1) < move.from.left(1)) != seenFromWolf(move);
    const bool nearer = (move.to.mid(1) < move.from.mid(1)) != seenFromWolf(move);
    if (nearer) {
        return left ? Text::tr("Move it one step toward you, to your left.")
                    : Text::tr("Move it one step toward you, to your right.");
    }
    return left ? Text::tr("Move it one step away from you, to your left.")
                : Text::tr("Move it one step away from you, to your right.");
}

QString whichOfTheFlock(const NotedMove& move) {
    constexpr std::array ordinals{QT_TRANSLATE_NOOP("Text", "Take the sheep on your far left."),
                                  QT_TRANSLATE_NOOP("Text", "Take the second sheep from your left."),
                                  QT_TRANSLATE_NOOP("Text", "Take the second sheep from your right."),
                                  QT_TRANSLATE_NOOP("Text", "Take the sheep on your far right.")};
    QStringList flock = move.before.section('/', 1).split(',');
    if (seenFromWolf(move)) {
        std::ranges::reverse(flock);
    }
    const auto index = static_cast<std::size_t>(flock.indexOf(move.from));
    const auto inItsFile = std::ranges::count_if(
        flock, [&](const QString& sheep) { return sheep.left(1) == move.from.left(1); });
    return inItsFile == 1 && index < ordinals.size() ? Text::tr(ordinals.at(index))
                                                     : Text::tr("Take the sheep at the arrow on the screen.");
}

Directions directions(const NotedMove& move) {
    return {.pieceAloud = move.side == "wolf" ? Text::tr("Take the wolf.") : whichOfTheFlock(move),
            .wayAloud = wayOf(move)};
}

QString tacticOf(const HintEvent& hint) {
    const auto is = [&](TacticKind kind) { return hint.tactic == tacticName(kind); };
    const bool forWolf = hint.side == "wolf";
    if (is(TacticKind::line)) {
        return Text::tr("Keep the line: sheep %1 is next.").arg(hint.pieceNumber);
    }
    if (is(TacticKind::block)) {
        return (forWolf ? Text::tr("Stand in the way of sheep %1.")
                        : Text::tr("The wolf blocks sheep %1, so another sheep steps in."))
            .arg(hint.pieceNumber);
    }
    if (is(TacticKind::openPath)) {
        return Text::tr("Take the open path.");
    }
    if (is(TacticKind::chain)) {
        return Text::tr("Draw the chain forward, and slip round behind it.");
    }
    if (is(TacticKind::closableGap)) {
        return forWolf ? Text::tr("Head for the gap.") : Text::tr("Close the gap.");
    }
    return {};
}

}  // namespace

GameWords words() {
    return {.name = "wolf",
            .phrases = phrases,
            .germanSides = {{"schafe", "sheep"}, {"schaf", "sheep"}},
            .directions = directions,
            .tactic = tacticOf,
            .rules = ruleCards()};
}

}  // namespace bellwether::wolf
