#include "ui/words/phrases.h"

#include <algorithm>
#include <array>
#include "ui/words/game_words.h"

namespace bellwether::wording {

namespace {

constexpr auto sharedPhrases = std::to_array<Phrase>({
    {Topic::wins, "draw", QT_TRANSLATE_NOOP("Wording", "The game is a draw.")},
    {Topic::toMove, "any", QT_TRANSLATE_NOOP("Wording", "Either side may begin.")},
    {Topic::movesNext, "any", QT_TRANSLATE_NOOP("Wording", "Then either side may begin.")},
    {Topic::reason, "abandoned", QT_TRANSLATE_NOOP("Wording", "The game was abandoned.")},
    {Topic::reason, "declared", QT_TRANSLATE_NOOP("Wording", "The person in charge has ended the game.")},
    {Topic::foul, "out-of-turn", QT_TRANSLATE_NOOP("Wording", "A piece was moved out of turn.")},
    {Topic::foul, "off-board", QT_TRANSLATE_NOOP("Wording", "No piece may leave the board.")},
    {Topic::foul, "backward", QT_TRANSLATE_NOOP("Wording", "A piece may not go backward.")},
    {Topic::foul, "several-pieces", QT_TRANSLATE_NOOP("Wording", "Only one piece may move at a time.")},
    {Topic::foulTitle, "out-of-turn", QT_TRANSLATE_NOOP("Wording", "Out of turn")},
    {Topic::foulTitle, "off-board", QT_TRANSLATE_NOOP("Wording", "Off the board")},
    {Topic::foulTitle, "backward", QT_TRANSLATE_NOOP("Wording", "Backward")},
    {Topic::foulTitle, "several-pieces", QT_TRANSLATE_NOOP("Wording", "Several pieces at once")},
    {Topic::foulAloud, "out-of-turn", QT_TRANSLATE_NOOP("Wording", "not your turn")},
    {Topic::foulAloud, "off-board", QT_TRANSLATE_NOOP("Wording", "stay on the board")},
    {Topic::foulAloud, "backward", QT_TRANSLATE_NOOP("Wording", "only forward")},
    {Topic::foulAloud, "several-pieces", QT_TRANSLATE_NOOP("Wording", "one at a time")},
    {Topic::ownPiece, "moves", QT_TRANSLATE_NOOP("Wording", "%1, it is your piece's move.")},
    {Topic::houseRule, "penalty", QT_TRANSLATE_NOOP("Wording", "After a foul")},
    {Topic::houseRule, "penalty=forfeit", QT_TRANSLATE_NOOP("Wording", "The turn is lost")},
    {Topic::houseRule, "penalty=retry", QT_TRANSLATE_NOOP("Wording", "Try again (for beginners)")},
    {Topic::houseRule, "played-on", QT_TRANSLATE_NOOP("Wording", "If a foul is not put back")},
    {Topic::houseRule, "played-on=follow", QT_TRANSLATE_NOOP("Wording", "Go along after three moves")},
    {Topic::houseRule, "played-on=insist", QT_TRANSLATE_NOOP("Wording", "Wait until it is")},
});

const Phrase* findIn(std::span<const Phrase> phrases, Topic topic, std::string_view name) {
    const auto found = std::ranges::find_if(
        phrases, [&](const Phrase& entry) { return entry.topic == topic && entry.name == name; });
    return found == phrases.end() ? nullptr : &*found;
}

const Phrase* find(Topic topic, std::string_view name) {
    for (const GameWords& game : gameWords()) {
        if (const Phrase* found = findIn(game.phrases, topic, name)) {
            return found;
        }
    }
    return findIn(sharedPhrases, topic, name);
}

}  // namespace

QString phrase(Topic topic, std::string_view name) {
    const Phrase* entry = find(topic, name);
    return entry != nullptr ? Wording::tr(entry->text) : shown(name);
}

QString phrase(Topic topic, std::string_view name, std::string_view detail) {
    const std::string both = std::string(name).append(" ").append(detail);
    return phrase(topic, hasPhrase(topic, both) ? both : name);
}

bool hasPhrase(Topic topic, std::string_view name) {
    return find(topic, name) != nullptr;
}

std::string_view gameOfSide(std::string_view side) {
    const auto game = std::ranges::find_if(gameWords(), [&](const GameWords& words) {
        return findIn(words.phrases, Topic::side, side) != nullptr;
    });
    return game == gameWords().end() ? std::string_view() : game->name;
}

QString shown(std::string_view text) {
    QString safe = QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
    for (QChar& letter : safe) {
        if (letter.category() == QChar::Other_Control) {
            letter = QChar::ReplacementCharacter;
        }
    }
    return safe;
}

QString beginningOf(std::string_view text) {
    constexpr qsizetype longest = 40;
    const QString all = shown(text);
    return all.size() > longest ? all.left(longest) + QStringLiteral("...") : all;
}

QString listed(const std::vector<std::string>& items) {
    QStringList list;
    for (const std::string& item : items) {
        list << shown(item);
    }
    return list.join(QStringLiteral(", "));
}

QString joined(QStringList sentences) {
    sentences.removeAll(QString());
    return sentences.join(QLatin1Char(' '));
}

}  // namespace bellwether::wording
