// What each game adds to the wording.
#pragma once

#include <QString>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "referee/event.h"
#include "ui/words/phrases.h"

namespace bellwether {

struct Phrase {
    wording::Topic topic;
    std::string_view name;
    const char* text;
};

/// A move in notation. It may come from any log, so nothing about it is taken on trust.
struct NotedMove {
    std::string side;
    QString from;
    QString to;
    QString before;
    QString after;
    bool byOpponent = false;  ///< The other side's player makes it, for the computer.
};

/// How a person is told to make a move. What needs no saying is empty.
struct Directions {
    QString pieceInNotation{};  ///< Which piece, to one who is given the names of the places.
    QString pieceAloud{};
    QString wayAloud{};
};

/// One picture of the rules. Its words are in the context of `Wording`.
struct RuleCard {
    const char*
        lesson;  ///< Its title. Cards with the same one make a lesson, and the first lesson is the sheet.
    const char* heading;
    const char* text;
    const char* position;
    const char* from = "";  ///< Without `foul` the learner makes this move; with it, it is only shown.
    const char* to = "";
    const char* foul = "";
};

struct GameWords {
    std::string_view name;
    std::span<const Phrase> phrases;
    /// What German players may type for a side, in lower case.
    std::map<QString, std::string_view> germanSides{};

    // The rest is null for a game that needs no such thing.

    Directions (*directions)(const NotedMove&) = nullptr;
    /// Empty unless the hint is for one of the game's tactics.
    QString (*tactic)(const HintEvent&) = nullptr;
    /// What the players should check of a start that the camera has guessed. Empty for another game's
    /// position.
    QString (*guessedStart)(const std::string& position) = nullptr;
    std::span<const RuleCard> rules{};
};

[[nodiscard]] std::vector<GameWords>& gameWords();

}  // namespace bellwether
