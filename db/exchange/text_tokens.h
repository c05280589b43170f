// The parts of a text game. Numbers of moves, separators, comments that say nothing, and the signs and side
// lines of PGN are passed over.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "db/exchange/text_input.h"

namespace bellwether {

/// `[Name "value"]`
struct TagToken {
    std::string name;  ///< In lower case.
    std::string value;
    bool quoted = true;
};

/// `[%name key=value ...]` in a comment.
struct CommandToken {
    std::string name;
    std::string members;  ///< As JSON, each with a comma before it.
};

/// `from-to`, with the comment that follows it.
struct MoveToken {
    std::string from;  ///< In lower case.
    std::string to;
    std::string comment{};
    std::string members{};  ///< Of a command `move` in the comment.
};

/// `1/2-1/2`. The other results look like moves on the bridge, and come as those.
struct DrawToken {};

struct TextToken {
    std::variant<TagToken, CommandToken, MoveToken, DrawToken> content;
    std::size_t line = 0;
};

class TextTokens {
public:
    explicit TextTokens(TextInput& input) : input_(input) {}

    /// Unset at the end of the text. Throws `ImportError`.
    [[nodiscard]] std::optional<TextToken> next();

private:
    [[nodiscard]] TagToken takeTag();
    [[nodiscard]] std::string takeTagValue();
    [[nodiscard]] CommandToken takeCommand();
    /// These two are false, and take nothing, if no such thing comes next.
    bool skipMoveNumber();
    bool skipSign();
    void skipSideLine();
    void beginComment();
    /// Up to the comment's end or its next command.
    std::string takeProse();
    /// Unset for words that are no attempt at a move.
    [[nodiscard]] std::optional<MoveToken> takeMove(const std::string& culprit);
    /// Takes nothing.
    [[nodiscard]] std::string upToNextSpace();
    [[nodiscard]] std::string restOfLine();
    [[nodiscard]] std::string takeWord();
    [[nodiscard]] bool takeDash();
    void skipBlanks();

    TextInput& input_;
    bool inComment_ = false;
    std::size_t commentLine_ = 0;
    std::string commentBeginning_;
    bool anyTag_ = false;
    bool hadTitle_ = false;
    std::optional<int> moveNumber_;  ///< The latest of this game.
    std::size_t listLine_ = 0;       ///< The latest line in which a semicolon stood before a move.
};

}  // namespace bellwether
