// The building blocks of the wording.
#pragma once

#include <QCoreApplication>
#include <QString>
#include <QStringList>
#include <string>
#include <string_view>
#include <vector>

namespace bellwether::wording {

/// The context that translators see.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)
};

/// What is said about a name from a game's own vocabulary. Whole sentences are kept for each name, as other
/// languages bend their words to fit it.
enum class Topic {
    // Of a game
    title,
    summary,
    howToStart,
    corners,
    notFound,
    stackGoesBack,
    ownPiece,      ///< To a player who has a single piece.
    guessedStart,  ///< For a game whose start position the camera can only guess.
    // Of a side; where pieces have a status, also of a side and a status
    side,
    toMove,
    movesNext,
    moves,
    hasMoved,
    offends,
    goesBack,
    comesBack,
    justMovedGoesBack,
    takenComesBack,
    turnsBack,
    wins,
    turnAloud,
    goesBackAloud,
    turnsBackAloud,
    isMissing,
    isNotBack,
    // Of a kind of foul: its short name, the rule that was broken, and that rule in a few words
    foulTitle,
    foul,
    foulAloud,
    // Of a notice that only one game gives
    notice,
    // Of an end
    reason,
    // Of a house rule, and of a rule with a value, such as "penalty=retry"
    houseRule,
};

/// A name that has no phrase, as in a log from a later version, stands for itself.
[[nodiscard]] QString phrase(Topic topic, std::string_view name);
/// The phrase for "`name` `detail`" if there is one, and else that for `name`.
[[nodiscard]] QString phrase(Topic topic, std::string_view name, std::string_view detail);
[[nodiscard]] bool hasPhrase(Topic topic, std::string_view name);
/// Events name sides but not their game, so no two games may name a side alike. Empty for an unknown side.
[[nodiscard]] std::string_view gameOfSide(std::string_view side);

/// Text from outside, made safe for a message of one line.
[[nodiscard]] QString shown(std::string_view text);
/// The same, and cut short.
[[nodiscard]] QString beginningOf(std::string_view text);
[[nodiscard]] QString listed(const std::vector<std::string>& items);
/// With a space between them, and without the empty ones.
[[nodiscard]] QString joined(QStringList sentences);

}  // namespace bellwether::wording
