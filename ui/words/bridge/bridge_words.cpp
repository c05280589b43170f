// The sentences of Black Sheep and White Sheep.
#include <algorithm>
#include <array>

#include "ui/base/text.h"
#include "ui/words/bridge/bridge_rules.h"
#include "ui/words/game_words.h"

namespace bellwether::bridge {
namespace {

using wording::Topic;

constexpr auto phrases = std::to_array<Phrase>({
    {Topic::title, "bridge", QT_TRANSLATE_NOOP("Wording", "Black Sheep and White Sheep")},
    {Topic::summary, "bridge",
     QT_TRANSLATE_NOOP("Wording",
                       "Two flocks cross one narrow bridge. You need the printed mat, and five coins, "
                       "meeples or tokens each.")},
    {Topic::howToStart, "bridge",
     QT_TRANSLATE_NOOP("Wording",
                       "Each player tosses five sheep and puts them on their own bank, standing or sleeping "
                       "as they fell.")},
    {Topic::notFound, "bridge", QT_TRANSLATE_NOOP("Wording", "No mat was found in \"%1\".")},
    {Topic::notFound, "bridge remedy",
     QT_TRANSLATE_NOOP("Wording",
                       "Show the whole mat from \"bellwether print bridge\", or mark a bridge without "
                       "markers with --corners.")},
    {Topic::corners, "bridge",
     QT_TRANSLATE_NOOP("Wording", "Mark the outer corners of the whole playing area, with both banks.")},
    {Topic::side, "white", QT_TRANSLATE_NOOP("Wording", "White")},
    {Topic::side, "black", QT_TRANSLATE_NOOP("Wording", "Black")},
    {Topic::toMove, "white", QT_TRANSLATE_NOOP("Wording", "White is to move.")},
    {Topic::toMove, "black", QT_TRANSLATE_NOOP("Wording", "Black is to move.")},
    {Topic::movesNext, "white", QT_TRANSLATE_NOOP("Wording", "Then White moves.")},
    {Topic::movesNext, "black", QT_TRANSLATE_NOOP("Wording", "Then Black moves.")},
    {Topic::moves, "white", QT_TRANSLATE_NOOP("Wording", "White moves from field %1 to field %2.")},
    {Topic::moves, "black", QT_TRANSLATE_NOOP("Wording", "Black moves from field %1 to field %2.")},
    {Topic::hasMoved, "white", QT_TRANSLATE_NOOP("Wording", "White has moved.")},
    {Topic::hasMoved, "black", QT_TRANSLATE_NOOP("Wording", "Black has moved.")},
    {Topic::offends, "white", QT_TRANSLATE_NOOP("Wording", "Foul by White.")},
    {Topic::offends, "black", QT_TRANSLATE_NOOP("Wording", "Foul by Black.")},
    {Topic::goesBack, "white standing",
     QT_TRANSLATE_NOOP("Wording", "Put a standing white sheep back from field %1 to field %2.")},
    {Topic::goesBack, "white sleeping",
     QT_TRANSLATE_NOOP("Wording", "Put a sleeping white sheep back from field %1 to field %2.")},
    {Topic::goesBack, "black standing",
     QT_TRANSLATE_NOOP("Wording", "Put a standing black sheep back from field %1 to field %2.")},
    {Topic::goesBack, "black sleeping",
     QT_TRANSLATE_NOOP("Wording", "Put a sleeping black sheep back from field %1 to field %2.")},
    {Topic::comesBack, "white standing",
     QT_TRANSLATE_NOOP("Wording", "Put a standing white sheep back on field %1.")},
    {Topic::comesBack, "white sleeping",
     QT_TRANSLATE_NOOP("Wording", "Put a sleeping white sheep back on field %1.")},
    {Topic::comesBack, "black standing",
     QT_TRANSLATE_NOOP("Wording", "Put a standing black sheep back on field %1.")},
    {Topic::comesBack, "black sleeping",
     QT_TRANSLATE_NOOP("Wording", "Put a sleeping black sheep back on field %1.")},
    {Topic::justMovedGoesBack, "white",
     QT_TRANSLATE_NOOP("Wording", "The white sheep that just moved goes back.")},
    {Topic::justMovedGoesBack, "black",
     QT_TRANSLATE_NOOP("Wording", "The black sheep that just moved goes back.")},
    {Topic::takenComesBack, "white",
     QT_TRANSLATE_NOOP("Wording", "The missing white sheep comes back onto the mat.")},
    {Topic::takenComesBack, "black",
     QT_TRANSLATE_NOOP("Wording", "The missing black sheep comes back onto the mat.")},
    {Topic::turnsBack, "white standing", QT_TRANSLATE_NOOP("Wording", "The white sheep must stand again.")},
    {Topic::turnsBack, "white sleeping", QT_TRANSLATE_NOOP("Wording", "The white sheep must sleep again.")},
    {Topic::turnsBack, "black standing", QT_TRANSLATE_NOOP("Wording", "The black sheep must stand again.")},
    {Topic::turnsBack, "black sleeping", QT_TRANSLATE_NOOP("Wording", "The black sheep must sleep again.")},
    {Topic::guessedStart, "white", QT_TRANSLATE_NOOP("Wording", "White has %1 standing and %2 sleeping.")},
    {Topic::guessedStart, "black", QT_TRANSLATE_NOOP("Wording", "Black has %1 standing and %2 sleeping.")},
    {Topic::turnAloud, "white", QT_TRANSLATE_NOOP("Wording", "White's turn.")},
    {Topic::turnAloud, "black", QT_TRANSLATE_NOOP("Wording", "Black's turn.")},
    {Topic::goesBackAloud, "white", QT_TRANSLATE_NOOP("Wording", "sheep back")},
    {Topic::goesBackAloud, "black", QT_TRANSLATE_NOOP("Wording", "sheep back")},
    {Topic::turnsBackAloud, "standing", QT_TRANSLATE_NOOP("Wording", "stand it up")},
    {Topic::turnsBackAloud, "sleeping", QT_TRANSLATE_NOOP("Wording", "lay it down")},
    {Topic::isMissing, "white", QT_TRANSLATE_NOOP("Wording", "A white sheep is missing.")},
    {Topic::isMissing, "black", QT_TRANSLATE_NOOP("Wording", "A black sheep is missing.")},
    {Topic::isNotBack, "white", QT_TRANSLATE_NOOP("Wording", "A white sheep is not back yet.")},
    {Topic::isNotBack, "black", QT_TRANSLATE_NOOP("Wording", "A black sheep is not back yet.")},
    {Topic::foulAloud, "off-board bridge", QT_TRANSLATE_NOOP("Wording", "stay on the mat")},
    {Topic::foulAloud, "bad-jump", QT_TRANSLATE_NOOP("Wording", "no jumping there")},
    {Topic::foulAloud, "bad-stack", QT_TRANSLATE_NOOP("Wording", "no stacking there")},
    {Topic::foulAloud, "split-stack", QT_TRANSLATE_NOOP("Wording", "take the whole stack")},
    {Topic::foulAloud, "status-changed", QT_TRANSLATE_NOOP("Wording", "no turning over")},
    {Topic::stackGoesBack, "bridge briefly", QT_TRANSLATE_NOOP("Wording", "stack back")},
    {Topic::wins, "white", QT_TRANSLATE_NOOP("Wording", "White wins.")},
    {Topic::wins, "black", QT_TRANSLATE_NOOP("Wording", "Black wins.")},
    {Topic::foul, "off-board bridge", QT_TRANSLATE_NOOP("Wording", "No sheep may leave the mat.")},
    {Topic::foul, "bad-jump",
     QT_TRANSLATE_NOOP(
         "Wording",
         "A sheep may only jump over its own kind: standing over standing, sleeping over sleeping.")},
    {Topic::foul, "bad-stack",
     QT_TRANSLATE_NOOP(
         "Wording", "A sheep may only stack on the other kind: standing on sleeping, sleeping on standing.")},
    {Topic::foul, "split-stack", QT_TRANSLATE_NOOP("Wording", "Part of the stack was left behind.")},
    {Topic::foul, "status-changed",
     QT_TRANSLATE_NOOP("Wording", "A sheep stays standing or sleeping for the whole game.")},
    {Topic::foulTitle, "bad-jump", QT_TRANSLATE_NOOP("Wording", "Wrong jump")},
    {Topic::foulTitle, "bad-stack", QT_TRANSLATE_NOOP("Wording", "Wrong stack")},
    {Topic::foulTitle, "split-stack", QT_TRANSLATE_NOOP("Wording", "Stack split")},
    {Topic::foulTitle, "status-changed", QT_TRANSLATE_NOOP("Wording", "Sheep turned over")},
    {Topic::reason, "all-across", QT_TRANSLATE_NOOP("Wording", "All five sheep are across.")},
    {Topic::reason, "repetition", QT_TRANSLATE_NOOP("Wording", "The same position has come up three times.")},
    {Topic::houseRule, "spaces", QT_TRANSLATE_NOOP("Wording", "Spaces on the bridge")},
    {Topic::houseRule, "carry", QT_TRANSLATE_NOOP("Wording", "A sheep in a stack carries")},
    {Topic::houseRule, "carry=stack", QT_TRANSLATE_NOOP("Wording", "The whole stack")},
    {Topic::houseRule, "carry=above", QT_TRANSLATE_NOOP("Wording", "Only those above it")},
    {Topic::houseRule, "first", QT_TRANSLATE_NOOP("Wording", "Who begins")},
    {Topic::houseRule, "first=any", QT_TRANSLATE_NOOP("Wording", "Whoever moves first")},
    {Topic::houseRule, "first=white", QT_TRANSLATE_NOOP("Wording", "White")},
    {Topic::houseRule, "first=black", QT_TRANSLATE_NOOP("Wording", "Black")},
    {Topic::houseRule, "repetition", QT_TRANSLATE_NOOP("Wording", "Same position three times")},
    {Topic::houseRule, "repetition=draw", QT_TRANSLATE_NOOP("Wording", "A draw")},
    {Topic::houseRule, "repetition=play-on", QT_TRANSLATE_NOOP("Wording", "Play on")},
    {Topic::foul, "backward bridge", QT_TRANSLATE_NOOP("Wording", "Sheep may not go backward.")},
    {Topic::foul, "several-pieces bridge",
     QT_TRANSLATE_NOOP("Wording", "Only one sheep may move at a time.")},
    {Topic::ownPiece, "moves bridge", QT_TRANSLATE_NOOP("Wording", "%1, it is your sheep's move.")},
    {Topic::stackGoesBack, "bridge",
     QT_TRANSLATE_NOOP("Wording", "Put %1 sheep back from field %2 to field %3.")},
    {Topic::stackGoesBack, "bridge aloud",
     QT_TRANSLATE_NOOP("Wording", "The sheep that just moved together go back.")},
    {Topic::notice, "piece-count",
     QT_TRANSLATE_NOOP("Wording", "Each side needs five sheep on its own bank, and no others on the mat.")},
    {Topic::notice, "piece-count seen",
     QT_TRANSLATE_NOOP("Wording", "The camera counts %1 white and %2 black sheep.")},
    {Topic::notice, "status-unclear",
     QT_TRANSLATE_NOOP("Wording",
                       "This camera cannot tell standing from sleeping sheep. Move it closer, put a sticker "
                       "on each head, or use the printed tokens.")},
    {Topic::guessedStart, "bridge question", QT_TRANSLATE_NOOP("Wording", "Is this what you tossed?")},
    {Topic::guessedStart, "bridge answers",
     QT_TRANSLATE_NOOP("Wording", "Yes: the game begins. No: it waits for the right toss.")},
    {Topic::guessedStart, "bridge action", QT_TRANSLATE_NOOP("Wording", "Correct the toss…")},
    {Topic::guessedStart, "bridge title", QT_TRANSLATE_NOOP("Wording", "Correct the toss")},
    {Topic::guessedStart, "bridge how",
     QT_TRANSLATE_NOOP("Wording", "Click a sheep to wake it up or to put it to sleep.")},
    {Topic::guessedStart, "bridge done", QT_TRANSLATE_NOOP("Wording", "That is our toss")},
});

QString fieldOf(const QString& position, const QString& field) {
    return position.section('|', field.toInt(), field.toInt()).remove('-');
}

bool isBank(const NotedMove& move, const QString& field) {
    return field.toInt() == 0 || field.toInt() == move.before.count('|');
}

/// Only from a bank, or from within a stack, can different sheep make the same way.
QString whichOfTheField(const NotedMove& move) {
    const QString was = fieldOf(move.before, move.from);
    const QString stays = fieldOf(move.after, move.from);
    if (isBank(move, move.from)) {
        const auto standing = [](const QString& sheep) {
            return std::ranges::count_if(sheep, [](QChar letter) { return letter.isUpper(); });
        };
        return standing(stays) < standing(was) ? Text::tr("Take a standing sheep from the bank.")
                                               : Text::tr("Take a sleeping sheep from the bank.");
    }
    if (stays.isEmpty()) {
        return {};
    }
    const qsizetype taken = was.size() - stays.size();
    return taken == 1 ? Text::tr("Take only the top sheep.")
                      : Text::tr("Take only the top %1 sheep.").arg(taken);
}

QString whichOnTheBridge(const NotedMove& move) {
    if (isBank(move, move.from)) {
        return whichOfTheField(move);
    }
    const QString part = whichOfTheField(move);
    if (!part.isEmpty()) {
        return wording::joined({Text::tr("Go to space %1.").arg(move.from), part});
    }
    return (fieldOf(move.before, move.from).size() == 1 ? Text::tr("Take the sheep on space %1.")
                                                        : Text::tr("Take the whole stack on space %1."))
        .arg(move.from);
}

QString crosses(const NotedMove& move) {
    if (isBank(move, move.to)) {
        return Text::tr("Put it on the far bank.");
    }
    return (fieldOf(move.before, move.to).isEmpty() ? Text::tr("Put it on space %1.")
                                                    : Text::tr("Put it on top, on space %1."))
        .arg(move.to);
}

/// The bridge has no named tactics, so the idea is the kind of move.
QString ideaOf(const HintEvent& hint) {
    const NotedMove move{hint.side, qt(hint.from), qt(hint.to), qt(hint.before), qt(hint.position)};
    if (move.before.isEmpty()) {
        return {};
    }
    if (!isBank(move, move.from) && fieldOf(move.before, move.from).size() > 1) {
        return Text::tr("Carry a stack.");
    }
    if (std::abs(move.to.toInt() - move.from.toInt()) > 1) {
        return Text::tr("Look for a jump.");
    }
    if (isBank(move, move.to)) {
        return Text::tr("Bring a sheep home.");
    }
    return fieldOf(move.before, move.to).isEmpty() ? Text::tr("One step is enough.")
                                                   : Text::tr("Build a stack.");
}

Directions directions(const NotedMove& move) {
    return {whichOfTheField(move), whichOnTheBridge(move), crosses(move)};
}

QString tossIn(const std::string& position) {
    if (position.find('|') == std::string::npos) {
        return {};
    }
    const auto count = [&](char sheep) { return QString::number(std::ranges::count(position, sheep)); };
    return wording::joined({phrase(Topic::guessedStart, "white").arg(count('W'), count('w')),
                            phrase(Topic::guessedStart, "black").arg(count('B'), count('b'))});
}

}  // namespace

GameWords words() {
    return {.name = "bridge",
            .phrases = phrases,
            .germanSides = {{"weiß", "white"}, {"weiss", "white"}, {"schwarz", "black"}},
            .directions = directions,
            .tactic = ideaOf,
            .guessedStart = tossIn,
            .rules = ruleCards()};
}

}  // namespace bellwether::bridge
