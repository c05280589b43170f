#include "db/json.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>
#include <span>
#include <stdexcept>

#include "db/json_line.h"

namespace bellwether {

namespace {

using Json = nlohmann::ordered_json;
using Names = std::span<const std::string_view>;

// Each in the order of its variant or enumeration.
constexpr auto eventNames = std::to_array<std::string_view>(
    {"start", "move", "violation", "restored", "end", "notice", "question", "correction", "hint", "call"});
constexpr auto noticeNames = std::to_array<std::string_view>(
    {"awaiting-start", "light-squares",  "put-back",    "show-position",  "straighten",   "missing-piece",
     "board-moved",    "view-lost",      "view-back",   "no-board",       "other-board",  "too-dark",
     "glare",          "too-far",        "too-steep",   "cut-off",        "out-of-focus", "camera-lost",
     "camera-back",    "slip",           "piece-count", "status-unclear", "stray-thing",  "damaged-source",
     "other-game",     "teacher-called", "call-ended",  "amended",        "along-bridge"});
constexpr auto questionNames = std::to_array<std::string_view>(
    {"missing-piece", "piled", "unsure", "lost-track", "start-again", "toss"});
constexpr auto correctionNames = std::to_array<std::string_view>(
    {"cancel", "take-back", "enter-move", "set-position", "pause", "resume", "end", "yes", "no",
     "move-stands", "played-on", "self-correction", "review"});
static_assert(eventNames.size() == std::variant_size_v<Fact>);
static_assert(noticeNames.size() == static_cast<std::size_t>(NoticeKind::alongBridge) + 1);
static_assert(questionNames.size() == static_cast<std::size_t>(QuestionKind::guessedStart) + 1);
static_assert(correctionNames.size() == static_cast<std::size_t>(CorrectionKind::review) + 1);

std::size_t indexIn(Names names, const Json& name) {
    const auto found = std::ranges::find(names, name.get<std::string>());
    if (found == names.end()) {
        throw std::invalid_argument("unknown name");
    }
    return found - names.begin();
}

/// Lists the keys of each kind of event once, for `Writer` and `Reader` alike.
template <typename Archive, typename Kind>
void keysOf(Archive& keys, Kind& fact) {
    using Plain = std::remove_const_t<Kind>;
    if constexpr (std::is_same_v<Plain, PutBack>) {
        keys("piece", fact.piece)("id", fact.id)("from", fact.from)("to", fact.to);
        keys.ifAny("status", fact.status).ifAny("turn", fact.turn);
    } else if constexpr (std::is_same_v<Plain, StartEvent>) {
        keys("game", fact.game)("position", fact.position)("next", fact.next)
            .ifAny("replaces", fact.replaces);
    } else if constexpr (std::is_same_v<Plain, HintEvent>) {
        keys("side", fact.side)("id", fact.id)("from", fact.from)("to", fact.to)("position", fact.position);
        keys("tactic", fact.tactic).ifAny("sheep", fact.pieceNumber).ifAny("squares", fact.squares);
        keys.ifAny("before", fact.before);
    } else if constexpr (std::is_same_v<Plain, MoveEvent> || std::is_same_v<Plain, CallEvent>) {
        keys("side", fact.side)("id", fact.id)("from", fact.from)("to", fact.to)("position", fact.position);
        if constexpr (std::is_same_v<Plain, CallEvent>) {
            keys.ifAny("before", fact.before);
        }
    } else if constexpr (std::is_same_v<Plain, ViolationEvent>) {
        keys("offenders", fact.offenders)("kinds", fact.kinds)("put_back", fact.putBack);
        keys("restore", fact.restore)("next", fact.next).ifAny("seen", fact.seen);
    } else if constexpr (std::is_same_v<Plain, RestoredEvent>) {
        keys("next", fact.next);
    } else if constexpr (std::is_same_v<Plain, EndEvent>) {
        keys("winner", fact.winner)("reason", fact.reason);
    } else if constexpr (std::is_same_v<Plain, NoticeEvent>) {
        keys.kind(fact.kind, noticeNames).ifAny("position", fact.position).ifAny("places", fact.places);
        keys.ifAny("put_back", fact.putBack).ifAny("board_size", fact.boardSize);
        keys.ifAny("cause", fact.cause).ifAny("counts", fact.counts).ifAny("piece", fact.piece);
    } else if constexpr (std::is_same_v<Plain, QuestionEvent>) {
        keys.kind(fact.kind, questionNames)("position", fact.position)("places", fact.places);
        keys("next", fact.next).ifAny("penalises", fact.penalises);
    } else {
        keys.kind(fact.kind, correctionNames)("cancels", fact.cancels).ifAny("position", fact.position);
        keys.ifAny("pieces", fact.pieces).ifAny("next", fact.next).ifAny("not_put_back", fact.notPutBack);
        keys.ifAny("reopens", fact.reopens);
    }
}

struct Writer {
    Json& object;

    template <typename Value>
    Writer& operator()(const char* key, const Value& value) {
        object[key] = value;
        return *this;
    }
    Writer& operator()(const char* key, const std::optional<std::string>& value) {
        return (*this)(key, value ? Json(*value) : Json());
    }
    Writer& operator()(const char* key, const std::vector<PutBack>& pieces) {
        Json list = Json::array();
        for (const PutBack& piece : pieces) {
            Writer entry{list.emplace_back()};
            keysOf(entry, piece);
        }
        return (*this)(key, list);
    }
    template <typename Value>
    Writer& ifAny(const char* key, const Value& value) {
        return value == Value{} ? *this : (*this)(key, value);
    }
    template <typename Enum>
    Writer& kind(Enum value, Names names) {
        return (*this)("kind", std::string(names[static_cast<std::size_t>(value)]));
    }
};

/// The library would cut off a fraction, wrap a large number round, or do what is undefined.
template <typename Whole>
Whole wholeNumber(const Json& json) {
    const auto number = json.get<double>();
    if (number < 0 || number > std::numeric_limits<Whole>::max() || number != std::floor(number)) {
        throw std::invalid_argument("no whole number in range");
    }
    return static_cast<Whole>(number);
}

struct Reader {
    const Json& object;

    template <typename Value>
    Reader& operator()(const char* key, Value& value) {
        object.at(key).get_to(value);
        return *this;
    }
    Reader& operator()(const char* key, int& value) {
        value = wholeNumber<int>(object.at(key));
        return *this;
    }
    Reader& operator()(const char* key, PieceId& value) {
        value = PieceId{wholeNumber<std::underlying_type_t<PieceId>>(object.at(key))};
        return *this;
    }
    Reader& operator()(const char* key, std::vector<int>& values) {
        for (const Json& item : object.at(key).get_ref<const Json::array_t&>()) {
            values.push_back(wholeNumber<int>(item));
        }
        return *this;
    }
    Reader& operator()(const char* key, std::optional<std::string>& value) {
        return object.at(key).is_null() ? *this : (*this)(key, value.emplace());
    }
    Reader& operator()(const char* key, std::vector<PutBack>& pieces) {
        for (const Json& item : object.at(key)) {
            Reader entry{item};
            keysOf(entry, pieces.emplace_back());
        }
        return *this;
    }
    template <typename Value>
    Reader& ifAny(const char* key, Value& value) {
        return object.contains(key) ? (*this)(key, value) : *this;
    }
    template <typename Enum>
    Reader& kind(Enum& value, Names names) {
        value = static_cast<Enum>(indexIn(names, object.at("kind")));
        return *this;
    }
};

template <std::size_t... Index>
Fact blankFact(std::size_t index, std::index_sequence<Index...> /*all*/) {
    return std::array{Fact(std::in_place_index<Index>)...}.at(index);
}

}  // namespace

std::string_view eventName(const Event& event) {
    return eventNames.at(event.fact.index());
}

std::string_view noticeName(NoticeKind kind) {
    return noticeNames.at(static_cast<std::size_t>(kind));
}

std::string_view correctionName(CorrectionKind kind) {
    return correctionNames.at(static_cast<std::size_t>(kind));
}

std::string toJson(const Event& event, std::string_view text, std::string_view speech) {
    constexpr double perSecond = 1000;
    Json json;
    Writer keys{json};
    keys("t", std::round(event.time.count() * perSecond) / perSecond)("event", std::string(eventName(event)));
    std::visit([&](const auto& fact) { keysOf(keys, fact); }, event.fact);
    keys.ifAny("n", event.number).ifAny("by", event.origin);
    keys.ifAny("text", std::string(text)).ifAny("speech", std::string(speech));
    return oneLine(json);
}

std::optional<Event> eventFromJson(std::string_view json) {
    try {
        const Json object = Json::parse(json);
        Event event{Seconds(object.at("t").get<double>()), 0,
                    blankFact(indexIn(eventNames, object.at("event")),
                              std::make_index_sequence<eventNames.size()>())};
        Reader keys{object};
        keys.ifAny("n", event.number).ifAny("by", event.origin);
        std::visit([&](auto& fact) { keysOf(keys, fact); }, event.fact);
        return event;
    } catch (const Json::exception&) {
        return std::nullopt;
    } catch (const std::invalid_argument&) {
        return std::nullopt;
    }
}

}  // namespace bellwether
