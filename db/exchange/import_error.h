#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace bellwether {

inline constexpr std::size_t largestGameBytes = std::size_t{64} << 20U;
/// Of a line of a text game, and of one event in either format.
inline constexpr std::size_t longestLineBytes = std::size_t{64} << 10U;
inline constexpr int deepestNesting = 64;
inline constexpr int mostTypedMoves = 10'000;

/// Why a file cannot be imported. `what()` is the culprit: the word, key or value that is at fault.
class ImportError : public std::runtime_error {
public:
    enum class Kind {
        unreadable,  ///< The disk failed.
        notText,     ///< Or none in Unicode.
        isLog,
        notGames,
        newerVersion,
        cutOff,
        syntax,
        gameTooLarge,
        pictureTooLarge,
        lineTooLong,
        tooDeep,
        tooManyMoves,
        missing,   ///< A key or tag.
        badValue,  ///< Of that key or tag.
        badDate,
        repeatedTag,
        foreignSide,  ///< A tag names a player for a side of another game.
        unknownGame,
        badEvent,
        impossibleEvent,
        illegalMove,
        ambiguousMove,
        moveOrResult,
        wrongEnd,
        wrongCount,  ///< The game has more or fewer events than it says.
    };

    ImportError(Kind kind, std::size_t line, const std::string& culprit = {})
        : std::runtime_error(culprit), kind_(kind), line_(line) {}

    [[nodiscard]] Kind kind() const { return kind_; }
    [[nodiscard]] std::size_t line() const { return line_; }

private:
    Kind kind_;
    std::size_t line_;
};

}  // namespace bellwether
