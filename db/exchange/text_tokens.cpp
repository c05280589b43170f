#include "db/exchange/text_tokens.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <nlohmann/json.hpp>
#include <utility>

#include "db/exchange/json_parts.h"
#include "db/letters.h"

namespace bellwether {

namespace {

using enum ImportError::Kind;

bool isDigit(int letter) {
    return letter >= '0' && letter <= '9';
}

bool inWord(int letter) {
    return isDigit(letter) || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           letter == '_';
}

bool isOneOf(int letter, std::string_view letters) {
    return letters.find(static_cast<char>(letter)) != std::string_view::npos;
}

/// Every place ends in a number, which sets a move apart from a word with a hyphen.
bool endsLikePlace(std::string_view word) {
    return !word.empty() && isDigit(word.back());
}

/// Such as `a1-b` or `a1xb2`, with which no comment begins.
bool isMistyped(const MoveToken& move, bool dashed) {
    if (!dashed) {
        return move.from.size() == 5 && !isDigit(move.from[0]) && isDigit(move.from[1]) &&
               isDigit(move.from[4]);
    }
    return move.from.size() <= 2 && move.to.size() <= 2 &&
           (endsLikePlace(move.from) || endsLikePlace(move.to));
}

/// Of what follows a semicolon and is no move. In PGN that is a comment, but people also put semicolons
/// between moves, and then a mistyped one must not take the rest of the line with it.
bool looksLikeMoves(std::string_view rest) {
    const std::string_view cell = trimmed(rest.substr(0, rest.find(';')));
    constexpr std::size_t longestMove = 5;
    if (cell.size() <= longestMove && std::ranges::any_of(cell, isDigit) &&
        cell.find_first_of(" :") == std::string_view::npos) {
        return true;
    }
    for (std::size_t at = rest.find(';'); at != std::string_view::npos; at = rest.find(';', at + 1)) {
        if (std::ranges::any_of(trimmed(rest.substr(at + 1)).substr(0, 2), isDigit)) {
            return true;
        }
    }
    return false;
}

bool opensQuote(std::string_view text) {
    return text.starts_with('"') || text.starts_with("“") || text.starts_with("„") || text.starts_with("”");
}

std::size_t leadingDigits(std::string_view text) {
    return std::ranges::find_if_not(text, isDigit) - text.begin();
}

/// The value of a command's key. A number or a word is left to whoever reads the event.
std::string takeJson(TextInput& input) {
    std::string text;
    if (input.peek() == '"' || input.peek() == '[' || input.peek() == '{') {
        readJson(input,
                 {{"", {[&](const nlohmann::json& value, std::size_t /*line*/) { text = value.dump(); }}}});
        return text;
    }
    while (std::string_view(" \t\n,]}").find(static_cast<char>(input.peek())) == std::string_view::npos) {
        text += input.take();
    }
    return text;
}

}  // namespace

std::optional<TextToken> TextTokens::next() {
    bool afterSemicolon = false;
    bool wordsFollow = false;
    for (std::size_t previousLine = input_.line();; previousLine = input_.line()) {
        if (inComment_) {
            takeProse();
        }
        input_.skipRemarks();
        const std::size_t line = input_.line();
        afterSemicolon = afterSemicolon && line == previousLine;
        const int letter = input_.peek();
        if (inComment_) {
            return TextToken{takeCommand(), line};
        }
        if (letter == TextInput::end) {
            return std::nullopt;
        }
        if (input_.takeIf('{')) {
            beginComment();
        } else if (letter == '%') {
            input_.skipLine();
        } else if (isOneOf(letter, ",;.*!?\"")) {
            afterSemicolon = input_.take() == ';' || (afterSemicolon && letter == '"');
            wordsFollow = afterSemicolon && !looksLikeMoves(restOfLine());
        } else if (input_.takeIf('[')) {
            return TextToken{takeTag(), line};
        } else if (!anyTag_) {
            if (!afterSemicolon && std::exchange(hadTitle_, true)) {
                throw input_.error(notGames);
            }
            input_.skipLine();
        } else if (letter == '(') {
            skipSideLine();
        } else if (input_.takeIf("1/2-1/2") || input_.takeIf("½-½")) {
            return TextToken{DrawToken(), line};
        } else {
            const std::string culprit = upToNextSpace();
            const bool mayBeComment = afterSemicolon && wordsFollow && line != listLine_;
            if ((!mayBeComment && skipSign()) || skipMoveNumber()) {
                continue;
            }
            if (std::optional<MoveToken> move = takeMove(culprit)) {
                listLine_ = afterSemicolon ? line : listLine_;
                moveNumber_ = moveNumber_.value_or(0);
                return TextToken{std::move(*move), line};
            }
            if (!mayBeComment) {
                throw ImportError(syntax, line, culprit);
            }
            afterSemicolon = false;
            input_.skipLine();
        }
    }
}

TagToken TextTokens::takeTag() {
    skipBlanks();
    const std::string name = takeWord();
    skipBlanks();
    if (name.empty()) {
        throw input_.error(anyTag_ ? syntax : notGames, "[");
    }
    anyTag_ = true;
    moveNumber_.reset();
    TagToken tag{lowerCase(name), {}};
    // As in [Sheep 1 "Eve"].
    if (const std::string rest = restOfLine();
        leadingDigits(rest) > 0 && opensQuote(trimmed(std::string_view(rest).substr(leadingDigits(rest))))) {
        tag.name += takeWord();
        skipBlanks();
    }
    tag.quoted = opensQuote(input_.ahead(3));
    tag.value = takeTagValue();
    skipBlanks();
    if (input_.take() != ']') {
        throw input_.error(syntax, "[" + name);
    }
    return tag;
}

/// In plain quotes, in those that a word processor puts in, or in none.
std::string TextTokens::takeTagValue() {
    const bool plain = input_.takeIf('"');
    const bool curly = !plain && (input_.takeIf("“") || input_.takeIf("„") || input_.takeIf("”"));
    const auto closed = [&] {
        if (plain || curly) {
            return input_.takeIf('"') || (curly && (input_.takeIf("”") || input_.takeIf("“")));
        }
        return input_.peek() == ']';
    };
    std::string value;
    while (!closed()) {
        if (input_.peek() == '\n') {
            throw input_.error(syntax, value);
        }
        if (input_.takeIf("\\n")) {
            value += '\n';
        } else if (input_.takeIf("\\r")) {
            value += '\r';
        } else {
            input_.takeIf('\\');
            value += input_.take();
        }
    }
    return value;
}

CommandToken TextTokens::takeCommand() {
    input_.takeIf("[%");
    const std::string name = takeWord();
    CommandToken command{lowerCase(name), {}};
    for (input_.skipSpace(); !input_.takeIf(']'); input_.skipSpace()) {
        const std::string key = takeWord();
        skipBlanks();
        if (input_.take() != '=' || key.empty()) {
            throw input_.error(syntax, "[%" + name);
        }
        skipBlanks();
        command.members.append(",\"").append(key).append("\":").append(takeJson(input_));
        if (command.members.size() > longestLineBytes) {
            throw input_.error(lineTooLong);
        }
    }
    if (command.name != name) {
        command.members = lowerCase(command.members);  // The whole file was put in capitals.
    }
    return command;
}

bool TextTokens::skipMoveNumber() {
    const std::string rest = restOfLine();
    const std::size_t digits = leadingDigits(rest);
    int number = 0;
    if (std::from_chars(rest.data(), rest.data() + digits, number).ec != std::errc()) {
        return false;
    }
    const std::string_view after = std::string_view(rest).substr(digits);
    const bool marked = !after.empty() && isOneOf(after.front(), ".):");
    // A spreadsheet's bare number counts up. Any other may be what is left of a move on the bridge.
    const std::string_view next = trimmed(after);
    const bool alone = next.empty() || isOneOf(next.front(), ",;\"") ||
                       (next.size() < after.size() && after.front() != next.front() && inWord(next.front()));
    if (!marked && (!alone || number - 1 != moveNumber_.value_or(number - 1))) {
        return false;
    }
    moveNumber_ = number;
    return input_.takeIf(rest.substr(0, digits + (marked ? 1 : 0)));
}

bool TextTokens::skipSign() {
    static constexpr auto signs =
        std::to_array<std::string_view>({"+/-", "-/+", "+/=", "=/+", "+-", "-+", "+", "=", "!", "?", "±", "∓",
                                         "∞", "⩲", "⩱", "‼", "⁇", "⁉", "⁈"});
    if (const std::string_view next = input_.ahead(2);
        next.size() > 1 && next[0] == '$' && isDigit(next[1])) {
        for (input_.take(); isDigit(input_.peek());) {
            input_.take();
        }
        return true;
    }
    return std::ranges::any_of(signs, [&](std::string_view sign) { return input_.takeIf(sign); });
}

void TextTokens::skipSideLine() {
    const std::size_t line = input_.line();
    const std::string beginning = upToNextSpace();
    int depth = 0;
    bool inBraces = false;
    do {
        // One that was never closed would swallow the rest of the game, or the next one.
        if (input_.peek() == TextInput::end || (input_.peek() == '[' && !inBraces)) {
            throw ImportError(syntax, line, beginning);
        }
        const char letter = input_.take();
        inBraces = letter == '{' || (inBraces && letter != '}');
        if (!inBraces && isOneOf(letter, "()")) {
            depth += letter == '(' ? 1 : -1;
        }
    } while (depth > 0);
}

void TextTokens::beginComment() {
    inComment_ = true;
    commentLine_ = input_.line();
    commentBeginning_ = '{' + upToNextSpace();
}

std::string TextTokens::takeProse() {
    std::string prose;
    while (inComment_ && !input_.ahead(2).starts_with("[%")) {
        const char letter = input_.take();
        if (letter == '{') {  // It was never closed, and would swallow the moves up to this one.
            throw ImportError(syntax, commentLine_, commentBeginning_);
        }
        inComment_ = letter != '}';
        if (inComment_ && prose.size() < longestLineBytes) {
            prose += letter;
        }
    }
    return prose;
}

std::optional<MoveToken> TextTokens::takeMove(const std::string& culprit) {
    MoveToken move{lowerCase(takeWord()), {}};
    skipBlanks();
    const bool dashed = takeDash();
    if (dashed) {
        skipBlanks();
        move.to = lowerCase(takeWord());
    } else if (move.from.size() == 4) {
        move = {move.from.substr(0, 2), move.from.substr(2)};
    }
    if (!endsLikePlace(move.from) || !endsLikePlace(move.to)) {
        if (isMistyped(move, dashed)) {
            throw input_.error(syntax, culprit);
        }
        return std::nullopt;
    }
    // Anywhere else this sign begins a comment.
    if (const std::string word = upToNextSpace();
        word.starts_with('#') && word.find_first_not_of("#!?,;") == std::string::npos) {
        input_.take();
    }
    for (skipBlanks(); skipSign(); skipBlanks()) {
    }
    if (input_.takeIf('{')) {
        beginComment();
        move.comment = takeProse();
        if (inComment_ && lowerCase(input_.ahead(6).substr(0, 6)) == "[%move") {
            move.members = takeCommand().members;
        }
    }
    return move;
}

std::string TextTokens::upToNextSpace() {
    constexpr std::size_t longest = 40;
    const std::string_view rest = input_.ahead(longest).substr(0, longest);
    return std::string(rest.substr(0, rest.find_first_of(" \t\n;")));
}

std::string TextTokens::restOfLine() {
    constexpr std::size_t longest = 400;
    const std::string_view rest = input_.ahead(longest).substr(0, longest);
    return std::string(rest.substr(0, rest.find('\n')));
}

std::string TextTokens::takeWord() {
    std::string word;
    while (inWord(input_.peek())) {
        word += input_.take();
    }
    return word;
}

bool TextTokens::takeDash() {
    return input_.takeIf("->") || input_.takeIf('-') || input_.takeIf("–") || input_.takeIf("—") ||
           input_.takeIf("−") || input_.takeIf("→");
}

void TextTokens::skipBlanks() {
    while (input_.takeIf(' ') || input_.takeIf('\t') || input_.takeIf("\u00A0")) {
    }
}

}  // namespace bellwether
