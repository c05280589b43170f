#include "db/exchange/text_tags.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <sstream>

#include "db/exchange/writers.h"
#include "db/identity.h"
#include "db/letters.h"
#include "db/replay.h"
#include "referee/catalogue.h"

namespace bellwether {

namespace {

using enum ImportError::Kind;

/// The seat that a tag such as `wolf`, `sheep2` or `sheep2computer` is about.
std::optional<Seat> seatNamed(std::string_view tag, std::string_view side) {
    constexpr std::string_view computer = "computer";
    if (tag.ends_with(computer)) {
        tag.remove_suffix(computer.size());
    }
    if (!tag.starts_with(side)) {
        return std::nullopt;
    }
    tag.remove_prefix(side.size());
    if (tag.empty()) {
        return Seat{std::string(side)};
    }
    std::uint8_t piece = 0;
    const auto [end, failure] = std::from_chars(tag.begin(), tag.end(), piece);
    return failure == std::errc() && end == tag.end() ? std::optional(Seat{std::string(side), PieceId{piece}})
                                                      : std::nullopt;
}

std::optional<Seat> seatNamed(std::string_view tag, const Game& game) {
    const std::optional<Seat> first = seatNamed(tag, game.sideName(Side::first));
    return first ? first : seatNamed(tag, game.sideName(Side::second));
}

bool isSeatOfAnyGame(std::string_view tag) {
    static const auto games = [] {
        std::vector<std::shared_ptr<const Game>> all;
        for (const GameEntry& entry : gameCatalogue()) {
            all.push_back(gameOf({.game = entry.name}));
        }
        return all;
    }();
    return std::ranges::any_of(games, [&](const auto& game) { return seatNamed(tag, *game).has_value(); });
}

/// PGN writes a question mark for what is not known.
bool saysNothing(std::string_view value) {
    return value.find_first_not_of("?-./ ") == std::string_view::npos;
}

}  // namespace

std::optional<std::string> resultSpelled(const std::string& word, const Game& game) {
    const std::map<std::string, std::string_view> spellings{{"*", "unfinished"},
                                                            {"1-0", game.sideName(Side::first)},
                                                            {"0-1", game.sideName(Side::second)},
                                                            {"1/2-1/2", "draw"},
                                                            {"½-½", "draw"},
                                                            {"draw", "draw"},
                                                            {"abandoned", "abandoned"},
                                                            {"unfinished", "unfinished"}};
    const auto known = spellings.find(word);
    return known != spellings.end() ? std::optional(std::string(known->second)) : std::nullopt;
}

void TextTags::add(TagToken tag, std::size_t line) {
    constexpr std::size_t mostTags = 1000;
    // As in [Sheep 1 Eve].
    if (!tag.quoted && tag.value.find(' ') == 1 && isSeatOfAnyGame(tag.name + tag.value.front())) {
        tag.name += tag.value.front();
        tag.value.erase(0, 2);
    }
    if (find(tag.name) != nullptr || tags_.size() == mostTags) {
        throw ImportError(repeatedTag, line, tag.name);
    }
    tags_.push_back({std::move(tag), line});
    if (tags_.back().tag.name == "format") {
        std::istringstream words(word("format"));
        std::string name;
        int version = 0;
        if (!(words >> name >> version) || name != formatName) {
            throw ImportError(notGames, line);
        }
        if (version > exchangeVersion) {
            throw ImportError(newerVersion, line);
        }
    }
}

const TextTags::Entry* TextTags::find(const std::string& name) const {
    const auto found =
        std::ranges::find_if(tags_, [&](const Entry& entry) { return entry.tag.name == name; });
    return found == tags_.end() ? nullptr : &*found;
}

std::string TextTags::value(const std::string& name) const {
    const Entry* entry = find(name);
    return entry != nullptr ? entry->tag.value : std::string();
}

std::string TextTags::word(const std::string& name) const {
    return lowerCase(trimmed(value(name)));
}

std::size_t TextTags::lineOf(const std::string& name) const {
    const Entry* entry = find(name);
    return entry != nullptr ? entry->line : firstLine();
}

std::optional<Side> TextTags::side(const std::string& name, const Game& game) const {
    const std::optional<Side> named = game.sideNamed(word(name));
    if (!named && !word(name).empty()) {
        throw ImportError(badValue, lineOf(name), value(name));
    }
    return named;
}

std::string TextTags::result(const Game& game) const {
    if (word("result").empty()) {
        return {};
    }
    const std::optional<std::string> spelled = resultSpelled(word("result"), game);
    return spelled ? *spelled : std::string(game.sideName(*side("result", game)));
}

HouseRules TextTags::rules() const {
    std::string text = word("rules");
    std::ranges::replace_if(
        text, [](char letter) { return letter == ',' || letter == ';' || letter == '='; }, ' ');
    std::istringstream words(text);
    HouseRules rules;
    for (std::string name; words >> name;) {
        words >> rules[name];
    }
    return rules;
}

Seating TextTags::seating(const Game& game) const {
    const std::vector<Piece> pieces = game.usualStart().pieces;
    Seating seating;
    const Entry* foreign = nullptr;
    for (const Entry& entry : tags_) {
        const TagToken& tag = entry.tag;
        const std::optional<Seat> named = seatNamed(tag.name, game);
        if (!named) {
            if (foreign == nullptr && isSeatOfAnyGame(tag.name) && !saysNothing(tag.value)) {
                foreign = &entry;
            }
            continue;
        }
        const auto piece = static_cast<std::size_t>(named->piece.value_or(PieceId{}));
        if (named->piece && (piece >= pieces.size() || game.sideName(pieces[piece].side) != named->side)) {
            throw ImportError(badValue, entry.line, tag.name);
        }
        const auto known = std::ranges::find_if(seating, [&](const Seat& seat) {
            return seat.side == named->side && seat.piece == named->piece;
        });
        Seat& seat = known != seating.end() ? *known : seating.emplace_back(*named);
        (tag.name.ends_with("computer") ? seat.computer : seat.name) = tidyName(tag.value);
    }
    // Nothing says whether White is the wolf, nor then who has won by 1-0.
    if (foreign != nullptr && seating.size() < 2) {
        throw ImportError(foreignSide, foreign->line, foreign->tag.name);
    }
    return seating;
}

std::string TextTags::started() const {
    std::string date = word("date");
    if (saysNothing(date)) {
        return utcNow();
    }
    for (std::size_t at = date.find("??"); at != std::string::npos; at = date.find("??")) {
        date.replace(at, 2, "01");
    }
    if (!parseTime(date) || word("date").find("???") != std::string::npos || word("date").find("??") == 2) {
        throw ImportError(badDate, lineOf("date"), value("date"));
    }
    return date;
}

std::vector<ImportRemark> TextTags::remarks(const Game& game) const {
    static constexpr auto understood =
        std::to_array<std::string_view>({"format", "game", "id", "date", "round", "result", "rules",
                                         "position", "next", "note", "timing", "eventcount"});
    std::vector<ImportRemark> all;
    for (const auto& [tag, line] : tags_) {
        if (saysNothing(tag.value)) {
            continue;
        }
        if (tag.name == "date" && tag.value.find('?') != std::string::npos) {
            all.push_back({ImportRemark::Kind::vagueDate, line, tag.value});
        } else if (std::ranges::count(understood, tag.name) == 0 && !seatNamed(tag.name, game)) {
            all.push_back({ImportRemark::Kind::unknownTag, line, tag.name});
        }
    }
    return all;
}

GameSummary TextTags::header() const {
    if (word("game").empty()) {
        throw ImportError(missing, firstLine(), "[Game \"wolf\"]");
    }
    const std::string timing = word("timing");
    if (!timing.empty() && timing != nameOf(Timing::seconds) && timing != nameOf(Timing::index)) {
        throw ImportError(badValue, lineOf("timing"), timing);
    }
    GameSummary header{.uuid = word("id"),
                       .game = word("game"),
                       .started = started(),
                       .rules = rules(),
                       .note = value("note"),
                       .timing = timing == nameOf(Timing::seconds) ? Timing::seconds : Timing::index};
    if (const std::shared_ptr<const Game> game = gameOf({.game = header.game})) {
        header.seating = seating(*game);
    }
    return header;
}

std::string TextTags::identity() const {
    const GameSummary game = header();
    std::vector<std::string> parts{game.game, word("round"), word("date")};
    for (const Seat& seat : game.seating) {
        parts.push_back(seat.side + ' ' + searchKey(seat.name));
    }
    std::ranges::sort(parts);
    std::string content;
    for (const std::string& part : parts) {
        content.append(part).push_back('\n');
    }
    return content;
}

}  // namespace bellwether
