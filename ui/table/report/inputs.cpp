#include "ui/table/report/inputs.h"

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

#include "db/json.h"
#include "ui/table/report/report.h"

namespace bellwether {
namespace {

using Json = nlohmann::json;

/// In the order of `Correction`.
constexpr auto correctionNames = std::to_array<std::string_view>(
    {"cancel", "take-back", "enter-move", "set-position", "set-toss", "pause", "resume", "end", "answer",
     "hint", "call", "move-stands", "again", "go-on"});
static_assert(correctionNames.size() == std::variant_size_v<Correction>);

/// With the fewest digits that read back as the same number.
void append(std::string& text, auto number) {
    std::array<char, 32> digits{};
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

int wholeNumber(const Json& json, int least, int most) {
    requireOfReport(json.is_number_integer() && json.get<double>() >= least && json.get<double>() <= most);
    return json.get<int>();
}

template <typename Kind>
Kind factIn(const Json& json) {
    const std::optional<Event> event = eventFromJson(json.dump());
    requireOfReport(event && event->is<Kind>());
    return *event->as<Kind>();
}

/// Lists the keys of each kind of correction once, for `Writer` and `Reader` alike.
template <typename Archive, typename Kind>
void keysOf([[maybe_unused]] Archive keys, [[maybe_unused]] Kind& correction) {
    using Plain = std::remove_const_t<Kind>;
    if constexpr (std::is_same_v<Plain, TakeBack>) {
        keys("moves", correction.moves);
    } else if constexpr (std::is_same_v<Plain, EnterMove>) {
        keys("from", correction.from)("to", correction.to)("position", correction.position);
    } else if constexpr (std::is_same_v<Plain, SetPosition>) {
        keys("position", correction.position)("next", correction.toMove);
    } else if constexpr (std::is_same_v<Plain, SetStart>) {
        keys("position", correction.position);
    } else if constexpr (std::is_same_v<Plain, EndGame>) {
        keys("winner", correction.winner).ifSet("draw", correction.draw);
    } else if constexpr (std::is_same_v<Plain, GoOnFromBoard>) {
        keys("next", correction.toMove);
    } else if constexpr (std::is_same_v<Plain, Answer>) {
        keys("yes", correction.yes);
    } else if constexpr (std::is_same_v<Plain, GiveHint>) {
        keys("position", correction.position)("hint", correction.hint);
    } else if constexpr (std::is_same_v<Plain, CallMove>) {
        keys("position", correction.position)("side", correction.side)("after", correction.after);
    } else {
        static_assert(std::is_empty_v<Plain>);
    }
}

struct Writer {
    Json& object;

    Writer& operator()(const char* key, const auto& value) {
        object[key] = value;
        return *this;
    }
    Writer& operator()(const char* key, const std::optional<Side>& side) {
        return (*this)(key, side ? Json(*side) : Json());
    }
    Writer& operator()(const char* key, const HintEvent& hint) {
        return (*this)(key, Json::parse(toJson({.fact = hint})));
    }
    Writer& ifSet(const char* key, bool flag) { return flag ? (*this)(key, flag) : *this; }
};

struct Reader {
    const Json& object;

    Reader& operator()(const char* key, auto& value) {
        object.at(key).get_to(value);
        return *this;
    }
    Reader& operator()(const char* key, int& number) {
        number =
            wholeNumber(object.at(key), std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
        return *this;
    }
    Reader& operator()(const char* key, Side& side) {
        side = static_cast<Side>(wholeNumber(object.at(key), 0, 1));
        return *this;
    }
    Reader& operator()(const char* key, std::optional<Side>& side) {
        return object.at(key).is_null() ? *this : (*this)(key, side.emplace());
    }
    Reader& operator()(const char* key, HintEvent& hint) {
        hint = factIn<HintEvent>(object.at(key));
        return *this;
    }
    Reader& ifSet(const char* key, bool& flag) { return object.contains(key) ? (*this)(key, flag) : *this; }
};

template <std::size_t... Index>
Correction blankCorrection(std::size_t index, std::index_sequence<Index...> /*all*/) {
    return std::array{Correction(std::in_place_index<Index>)...}.at(index);
}

Correction correctionIn(const Json& object) {
    const auto name = std::ranges::find(correctionNames, object.at("correction").get<std::string>());
    requireOfReport(name != correctionNames.end());
    Correction correction =
        blankCorrection(name - correctionNames.begin(), std::make_index_sequence<correctionNames.size()>());
    std::visit([&](auto& kind) { keysOf(Reader{object}, kind); }, correction);
    return correction;
}

/// The time; and if anything has changed, how many numbers there are now, and pairs of index and value.
Sighting sightingIn(const Json& list, SightingNumbers& numbers) {
    constexpr int mostNumbers = 1 << 14;
    constexpr double latest = 1e9;
    const double time = list.at(0).get<double>();
    requireOfReport(time >= 0 && time <= latest);
    if (list.size() > 1) {
        const int count = wholeNumber(list.at(1), 1, mostNumbers);
        numbers.resize(count);
        for (std::size_t pair = 2; pair < list.size(); pair += 2) {
            const Json& value = list.at(pair + 1);
            numbers[wholeNumber(list.at(pair), 0, count - 1)].value =
                value.is_null() ? std::nullopt : std::optional(value.get<double>());
        }
    }
    return sightingOf(numbers, Seconds(time));
}

TableInput inputIn(std::string_view line, SightingNumbers& numbers) {
    try {
        const Json json = Json::parse(line);
        if (json.is_array()) {
            return sightingIn(json, numbers);
        }
        if (json.is_object()) {
            return json.contains("correction") ? TableInput(correctionIn(json)) : factIn<NoticeEvent>(json);
        }
        requireOfReport(json == "fresh-look" || json == "taken-up");
        return json == "fresh-look" ? TableInput(FreshLook{}) : TakenUp{};
    } catch (const Json::exception&) {
        throw ReportError();
    }
}

}  // namespace

bool InputWriter::add(const Sighting& sighting) {
    writeNumbers(sighting, next_);
    const bool changed = next_ != last_;
    const bool whole = !std::exchange(wroteSighting_, true);
    append(lines_ += '[', commonPart(sighting).time.count());
    if (changed || whole) {
        append(lines_ += ',', next_.size());
        for (std::size_t index = 0; index < next_.size(); ++index) {
            const SightingNumber& number = next_[index];
            if (!whole && index < last_.size() && number == last_[index]) {
                continue;
            }
            append(lines_ += ',', index);
            lines_ += ',';
            if (!number.value) {
                lines_ += "null";
            } else if (number.narrow) {
                append(lines_, static_cast<float>(*number.value));
            } else {
                append(lines_, *number.value);
            }
        }
    }
    lines_ += "]\n";
    std::swap(last_, next_);
    return changed;
}

void InputWriter::add(const Correction& correction) {
    Json object{{"correction", correctionNames.at(correction.index())}};
    std::visit([&](const auto& kind) { keysOf(Writer{object}, kind); }, correction);
    lines_ += object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

void InputWriter::add(const NoticeEvent& notice) {
    lines_ += toJson({.fact = notice}) + '\n';
}

void InputWriter::add(FreshLook /*look*/) {
    lines_ += "\"fresh-look\"\n";
}

void InputWriter::add(TakenUp /*game*/) {
    lines_ += "\"taken-up\"\n";
}

std::string InputWriter::takeLines() {
    wroteSighting_ = false;
    lines_.shrink_to_fit();
    return std::exchange(lines_, {});
}

void forEachInput(std::string_view lines, const std::function<void(const TableInput&)>& take) {
    SightingNumbers numbers;
    while (!lines.empty()) {
        const std::string_view line = lines.substr(0, lines.find('\n'));
        take(inputIn(line, numbers));
        lines.remove_prefix(std::min(lines.size(), line.size() + 1));
    }
}

}  // namespace bellwether
