#include "ui/words/coach_words.h"

#include <algorithm>
#include <array>

#include "referee/wolf/board.h"
#include "ui/base/text.h"
#include "ui/words/phrases.h"

namespace bellwether::coaching {
namespace {

struct OpponentWords {
    std::string_view name;
    const char* title;
    const char* summary;
};

constexpr auto opponents = std::to_array<OpponentWords>({
    {"beginner", QT_TRANSLATE_NOOP("Text", "Beginner"), QT_TRANSLATE_NOOP("Text", "Moves almost at random.")},
    {"easy", QT_TRANSLATE_NOOP("Text", "Easy"), QT_TRANSLATE_NOOP("Text", "Looks one move ahead.")},
    {"medium", QT_TRANSLATE_NOOP("Text", "Medium"), QT_TRANSLATE_NOOP("Text", "Looks three moves ahead.")},
    {"hard", QT_TRANSLATE_NOOP("Text", "Hard"), QT_TRANSLATE_NOOP("Text", "Looks six moves ahead.")},
    {"perfect", QT_TRANSLATE_NOOP("Text", "Perfect"),
     QT_TRANSLATE_NOOP("Text", "Makes no mistake, and sets traps where it cannot win.")},
    {"block-1", QT_TRANSLATE_NOOP("Text", "Blocks sheep 1"),
     QT_TRANSLATE_NOOP("Text", "Waits for the moment to stand in the way of sheep 1.")},
    {"block-3", QT_TRANSLATE_NOOP("Text", "Blocks sheep 3"),
     QT_TRANSLATE_NOOP("Text", "Waits for the moment to stand in the way of sheep 3.")},
    {"tactician", QT_TRANSLATE_NOOP("Text", "Tactician"),
     QT_TRANSLATE_NOOP("Text", "Looks for an open path, then a chain, then a gap.")},
    {"line", QT_TRANSLATE_NOOP("Text", "Keeps the line"),
     QT_TRANSLATE_NOOP("Text", "Moves the line in order, and knows the answer to every block.")},
});

QString named(const Game& game, const std::vector<Place>& places) {
    return wording::listed(game.placeNames(places));
}

QString lineWords(const Game& game, const Tactic& line, Side toMove) {
    const QString next = Text::tr("Sheep %1 is next, from %2 to %3.")
                             .arg(QString::number(line.sheep), named(game, {line.sheepWay.front()}),
                                  named(game, {line.sheepWay.back()}));
    const bool heldUp = toMove == wolf::sheepSide && line.moves.empty();
    return wording::joined(
        {Text::tr("The sheep form a line: sheep 1 to 4 stand on %1.").arg(named(game, line.squares)),
         heldUp ? QString() : next});
}

QString blockWords(const Game& game, const Tactic& block) {
    const QString blocked = Text::tr("The wolf blocks sheep %1 on %2.")
                                .arg(QString::number(block.sheep), named(game, block.squares));
    if (block.moves.empty()) {
        return wording::joined({blocked, Text::tr("Here there is no answer to it.")});
    }
    QStringList others;
    for (const Shift& answer : block.answers) {
        if (answer != block.moves.front()) {
            others << moveText(game, answer);
        }
    }
    return wording::joined({blocked, Text::tr("The answer is %1.").arg(moveText(game, block.moves.front())),
                            others.empty() ? QString() : Text::tr("Also good: %1.").arg(others.join(", "))});
}

QString chainWords(const Game& game, const Tactic& chain) {
    const QString lure = Text::tr(
                             "The chain on %1 can be drawn forward: the wolf threatens to pass at %2, and "
                             "then slips round behind at %3.")
                             .arg(named(game, chain.squares), named(game, {chain.sheepWay.back()}),
                                  named(game, {chain.squares.front()}));
    return wording::joined({lure, chain.forced ? Text::tr("The sheep cannot prevent it.")
                                               : Text::tr("The sheep still have time to meet this plan.")});
}

QString gapWords(const Game& game, const Tactic& gap, Side toMove) {
    const QString closable = Text::tr("There is a closable gap on %1: the sheep on %2 can get there in time.")
                                 .arg(named(game, gap.squares), named(game, {gap.sheepWay.front()}));
    return wording::joined({closable, toMove == wolf::wolfSide
                                          ? Text::tr("Heading for it keeps the sheep under pressure.")
                                          : ""});
}

}  // namespace

QString titleOf(TacticKind kind, int sheep) {
    switch (kind) {
        case TacticKind::line:
            return Text::tr("The line");
        case TacticKind::block:
            return Text::tr("Block of sheep %1").arg(sheep);
        case TacticKind::openPath:
            return Text::tr("Open path");
        case TacticKind::chain:
            return Text::tr("Drawing a chain forward");
        case TacticKind::closableGap:
            break;
    }
    return Text::tr("Closable gap");
}

QString describe(const Game& game, const Tactic& tactic, Side toMove) {
    switch (tactic.kind) {
        case TacticKind::line:
            return lineWords(game, tactic, toMove);
        case TacticKind::block:
            return blockWords(game, tactic);
        case TacticKind::openPath:
            return Text::tr("The wolf has an open path: %1. No sheep can close it in time.")
                .arg(named(game, tactic.squares));
        case TacticKind::chain:
            return chainWords(game, tactic);
        case TacticKind::closableGap:
            break;
    }
    return gapWords(game, tactic, toMove);
}

QString describe(const Game& game, const Value& value) {
    if (!value.winner) {
        return Text::tr("With best play it is a draw.");
    }
    const QString wins = wording::phrase(wording::Topic::wins, game.sideName(*value.winner));
    if (value.plies == 0) {
        return wording::joined({wins, Text::tr("The game is over.")});
    }
    return wording::joined(
        {wins, value.plies == 1
                   ? Text::tr("With best play it takes one move.")
                   : Text::tr("With best play it takes %1 moves, counting both sides.").arg(value.plies)});
}

QString describe(const Impossibility& impossibility) {
    const QString place = qt(impossibility.place);
    switch (impossibility.kind) {
        case Impossibility::Kind::pieceMissing:
            return Text::tr("That position is impossible: a piece is missing. Give every piece a place.");
        case Impossibility::Kind::sharedSquare:
            return Text::tr("That position is impossible: two pieces stand on %1. Give each its own square.")
                .arg(place);
        case Impossibility::Kind::otherColour:
            return Text::tr(
                       "That position is impossible: %1 is not of the colour that the other pieces stand "
                       "on. Put all five on one colour.")
                .arg(place);
        case Impossibility::Kind::stackOfOneStatus:
            return Text::tr(
                       "That position is impossible: the stack on field %1 has one status only. Give it "
                       "both a standing and a sleeping sheep, or part it.")
                .arg(place);
        case Impossibility::Kind::bothAcross:
            break;
    }
    return Text::tr(
        "That position is impossible: both sides are across, but the game ends with the first. White starts "
        "on the left.");
}

QString moveText(const Game& game, const Shift& shift) {
    return qt(game.placeName(shift.from)) + "-" + qt(game.placeName(shift.to));
}

QString opponentTitle(std::string_view name) {
    const auto* words = std::ranges::find(opponents, name, &OpponentWords::name);
    return words != opponents.end() ? Text::tr(words->title) : wording::shown(name);
}

QString opponentSummary(std::string_view name) {
    const auto* words = std::ranges::find(opponents, name, &OpponentWords::name);
    return words != opponents.end() ? Text::tr(words->summary) : QString();
}

}  // namespace bellwether::coaching
