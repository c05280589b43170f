#include "ui/words/lesson_words.h"

#include "ui/base/text.h"
#include "ui/words/coach_words.h"

namespace bellwether {
namespace {

LessonWords blockWords(int sheep) {
    LessonWords words;
    words.task =
        Text::tr("Answer the block. Then leave the wolf no way through, until the line stands again.");
    words.success = Text::tr("You have met the block.");
    if (sheep == 4) {
        words.teaser = Text::tr("The wolf runs into a trap.");
        words.explanation = Text::tr(
            "The wolf stands on the square that sheep 4 wants. That is harmless, because this square is at "
            "the "
            "edge.\n\nSheep 3 steps towards the wolf, and the wolf cannot move any more.");
        words.task = Text::tr("Trap the wolf at the edge.");
    } else if (sheep == 2) {
        words.teaser = Text::tr("One step from the far end.");
        words.explanation = Text::tr(
            "The wolf stands on the square that sheep 2 wants. Sheep 2 and sheep 3 must stay, or they open a "
            "way.\n\nSo sheep 4 moves, towards the wolf. Then the others catch up until the line stands "
            "again.");
    } else if (sheep == 3) {
        words.teaser = Text::tr("Sheep 1 goes ahead.");
        words.explanation = Text::tr(
            "The wolf stands on the square that sheep 3 wants. Sheep 3 and sheep 4 must stay, or they open a "
            "way.\n\nSo sheep 1 moves again, towards the wolf. Now take care: before each move, look where "
            "the "
            "wolf could slip through.");
    } else {
        words.teaser = Text::tr("Begin at the other end.");
        words.explanation = Text::tr(
            "The wolf stands on the square that sheep 1 wants, so the line cannot even begin.\n\nSheep 4 "
            "moves "
            "first, towards the wolf. That leaves a gap at the far edge, but the wolf is too far from it. "
            "Watch "
            "that gap, and close it in time.");
    }
    return words;
}

LessonWords untitledWords(const Lesson& lesson) {
    switch (lesson.tactic) {
        case TacticKind::line:
            return {
                {},
                Text::tr("Go forward without a gap."),
                Text::tr(
                    "Four sheep side by side leave the wolf no way through. The one at the edge is sheep "
                    "1, and then come 2, 3 and 4.\n\nMove them in that order, each away from that edge. "
                    "No gap opens, and the line stands again one row on. Then count from the other edge."),
                Text::tr("Move the sheep in order, until all four are in the next row."),
                Text::tr("The line stands again."),
                Text::tr("That does not lose, but it breaks the line. Move the sheep in order: 1, 2, 3, 4.")};
        case TacticKind::block:
            return blockWords(lesson.sheep);
        case TacticKind::openPath:
            return {
                {},
                Text::tr("Be there before any sheep."),
                Text::tr("The wolf wins when it reaches the row of the rearmost sheep.\n\nLook for a way "
                         "there, and count for each square: who gets there first, you or a sheep? If it is "
                         "always you, the path is open. Sheep never go back, so behind them you are safe."),
                Text::tr("Find the open path, and run through."),
                Text::tr("The wolf is through."),
                Text::tr(
                    "From there, a sheep could step in your way. Look for the path that none can reach.")};
        case TacticKind::chain:
            return {{},
                    Text::tr("Lure them, then slip behind."),
                    Text::tr(
                        "A chain is one or more sheep along a diagonal. Head for the gap in front of "
                        "it.\n\nThe first sheep has to close that gap, and leaves a new one behind. Go along "
                        "the chain: each sheep has to follow, until none is left to close the last gap."),
                    Text::tr("Draw the chain forward, and slip round behind it."),
                    Text::tr("The wolf is through."),
                    {}};
        case TacticKind::closableGap:
            break;
    }
    return {
        {},
        Text::tr("Keep up the pressure."),
        Text::tr("Here is a way through, but a sheep can close it in time. Good sheep will not lose.\n\nHead "
                 "for the gap all the same. The sheep then have to find the right move, and that is when "
                 "they make mistakes."),
        Text::tr("Head for the gap, until the sheep have to close it."),
        Text::tr("You made the sheep close the gap."),
        Text::tr("That brings you no nearer to a gap, so the sheep can move as they like.")};
}

}  // namespace

LessonWords wordsOf(const Lesson& lesson) {
    LessonWords words = untitledWords(lesson);
    words.title = coaching::titleOf(lesson.tactic, lesson.sheep);
    return words;
}

}  // namespace bellwether
