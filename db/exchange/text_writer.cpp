// Tags, then an event a line: a move as a numbered move, and every other event as a comment.
#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "db/exchange/writers.h"
#include "db/json.h"
#include "db/replay.h"

namespace bellwether {

namespace {

std::string quotedValue(std::string_view value) {
    std::string text = "\"";
    for (const char letter : value) {
        if (letter == '\n' || letter == '\r') {
            text += letter == '\n' ? "\\n" : "\\r";
            continue;
        }
        text += letter == '"' || letter == '\\' ? "\\" : "";
        text += letter;
    }
    return text + '"';
}

std::string tagOf(const Seat& seat) {
    std::string tag = seat.side + (seat.piece ? std::to_string(static_cast<int>(*seat.piece)) : "");
    if (!tag.empty() && tag.front() >= 'a' && tag.front() <= 'z') {
        tag.front() = static_cast<char>(tag.front() - 'a' + 'A');
    }
    return tag;
}

/// A player's name in a sentence must not end the comment or pass for an event.
std::string harmless(std::string sentence) {
    std::ranges::replace_if(
        sentence, [](char letter) { return letter == '{' || letter == '['; }, '(');
    std::ranges::replace_if(
        sentence, [](char letter) { return letter == '}' || letter == ']'; }, ')');
    return sentence;
}

/// `[%name key=value ...]`, with the keys and values of the event's JSON that the line does not imply.
std::string command(const Event& event) {
    constexpr std::array inMove{"side", "from", "to", "position"};
    std::string text = "[%" + std::string(eventName(event));
    const auto json = nlohmann::ordered_json::parse(toJson(event));
    for (const auto& [key, value] : json.items()) {
        const bool implied =
            key == "event" || key == "n" || (event.is<MoveEvent>() && std::ranges::count(inMove, key) > 0);
        if (!implied) {
            text.append(" ").append(key).append("=").append(value.dump());
        }
    }
    return text + ']';
}

class TextWriter final : public GameWriter {
public:
    TextWriter(std::ostream& out, const Narrator& narrator) : out_(out), narrator_(narrator) {}

    void write(const GameRecord& game) override {
        writeTags(game);
        out_ << '\n';
        for (const Step& step : stepsOf(game.events)) {
            if (const auto* move = step.event.as<MoveEvent>()) {
                out_ << step.move << ". " << move->from << '-' << move->to << " {" << move->position << ' ';
            } else if (narrator_.sentence) {
                out_ << '{' << harmless(narrator_.sentence(step.event, game.summary.seating)) << "\n ";
            } else {
                out_ << '{';
            }
            out_ << command(step.event) << "}\n";
        }
        out_ << '\n';
    }

private:
    void tag(const std::string& name, std::string_view value) {
        out_ << '[' << name << ' ' << quotedValue(value) << "]\n";
    }

    void writeTags(const GameRecord& record) {
        const GameSummary& game = record.summary;
        tag("Format", std::string(formatName) + ' ' + std::to_string(exchangeVersion));
        tag("Game", game.game);
        tag("Id", game.uuid);
        tag("Date", game.started);
        for (const Seat& seat : game.seating) {
            if (!seat.name.empty() || seat.computer.empty()) {
                tag(tagOf(seat), seat.name);
            }
            if (!seat.computer.empty()) {
                tag(tagOf(seat) + "Computer", seat.computer);
            }
        }
        tag("Result", resultOf(game.end));
        std::string rules;
        for (const auto& [name, value] : game.rules) {
            rules.append(rules.empty() ? "" : " ").append(name).append("=").append(value);
        }
        tag("Rules", rules);
        if (!game.note.empty()) {
            tag("Note", game.note);
        }
        tag("Timing", nameOf(game.timing));
        tag("EventCount", std::to_string(record.events.size()));
    }

    std::ostream& out_;
    const Narrator& narrator_;
};

}  // namespace

std::unique_ptr<GameWriter> makeTextWriter(std::ostream& out, const Narrator& narrator) {
    return std::make_unique<TextWriter>(out, narrator);
}

}  // namespace bellwether
