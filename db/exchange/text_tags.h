#pragma once

#include <optional>
#include <string>
#include <vector>

#include "db/exchange/import.h"
#include "db/exchange/text_tokens.h"
#include "db/record.h"
#include "referee/game.h"

namespace bellwether {

/// What `resultOf` gives for `1-0`, `0-1` and the other spellings. Unset for any other word.
[[nodiscard]] std::optional<std::string> resultSpelled(const std::string& word, const Game& game);

/// The tags of one text game, and what they say. Names are in lower case.
/// Throws `ImportError`.
class TextTags {
public:
    void add(TagToken tag, std::size_t line);

    /// Empty if the tag is not there.
    [[nodiscard]] std::string value(const std::string& name) const;
    /// The same in lower case, without space round it.
    [[nodiscard]] std::string word(const std::string& name) const;
    [[nodiscard]] std::optional<Side> side(const std::string& name, const Game& game) const;
    /// As `resultOf` gives it, or empty.
    [[nodiscard]] std::string result(const Game& game) const;
    /// A game without a date gets the present one, and one with "??" in it the first day that it may be.
    [[nodiscard]] GameSummary header() const;
    /// On what `header` leaves out or fills in.
    [[nodiscard]] std::vector<ImportRemark> remarks(const Game& game) const;
    /// What tells this game from another with the same moves.
    [[nodiscard]] std::string identity() const;

    [[nodiscard]] std::size_t firstLine() const { return tags_.front().line; }
    [[nodiscard]] std::size_t lineOf(const std::string& name) const;

private:
    struct Entry {
        TagToken tag;
        std::size_t line = 0;
    };

    [[nodiscard]] const Entry* find(const std::string& name) const;
    [[nodiscard]] std::string started() const;
    [[nodiscard]] HouseRules rules() const;
    [[nodiscard]] Seating seating(const Game& game) const;

    std::vector<Entry> tags_;
};

}  // namespace bellwether
