// RFC 4180 with a row for each event, and a byte-order mark, without which Excel does not read UTF-8.
#include <algorithm>
#include <array>
#include <charconv>

#include "db/exchange/writers.h"
#include "db/json.h"
#include "db/replay.h"
#include "db/tally.h"

namespace bellwether {

namespace {

/// The cells that depend on the kind of event.
struct Facts {
    std::string side;
    std::string from;
    std::string to;
    std::string fouls;
    std::string next;
    std::string winner;
    std::string reason;
};

void addTo(std::string& list, const std::string& item, const char* separator = " ") {
    list.append(list.empty() ? "" : separator).append(item);
}

template <typename Kind>
Facts factsOf(const Kind& fact) {
    Facts facts;
    if constexpr (requires { fact.side; }) {
        facts.side = fact.side;
        facts.from = fact.from;
        facts.to = fact.to;
    }
    if constexpr (requires { fact.next; }) {
        facts.next = fact.next;
    }
    if constexpr (std::is_same_v<Kind, ViolationEvent>) {
        for (const std::string& side : fact.offenders) {
            addTo(facts.side, side);
        }
        for (const std::string& kind : fact.kinds) {
            addTo(facts.fouls, kind);
        }
        // Where the pieces went, as for a move: the reverse of putting them back.
        for (const PutBack& piece : fact.putBack) {
            addTo(facts.from, piece.to);
            addTo(facts.to, piece.from);
        }
    }
    if constexpr (std::is_same_v<Kind, CorrectionEvent>) {
        facts.reason = correctionName(fact.kind);
    }
    if constexpr (std::is_same_v<Kind, EndEvent>) {
        facts.winner = fact.winner.value_or("");
        facts.reason = fact.reason;
    }
    return facts;
}

class CsvWriter final : public GameWriter {
public:
    CsvWriter(std::ostream& out, const Narrator& narrator, char separator)
        : out_(out), narrator_(narrator), separator_(separator) {
        out_ << "\xEF\xBB\xBF";
        writeRow({"id",    "uuid",      "game", "started", "players", "n",    "t",
                  "event", "cancelled", "move", "side",    "player",  "from", "to",
                  "kinds", "position",  "next", "winner",  "reason",  "text"});
    }

    void write(const GameRecord& record) override {
        const GameSummary& game = record.summary;
        std::string everybody;
        for (const Seat& seat : game.seating) {
            addName(everybody, seat);
        }
        for (const Step& step : stepsOf(record.events)) {
            const Event& event = step.event;
            const Facts facts = std::visit([](const auto& fact) { return factsOf(fact); }, event.fact);
            std::string players;
            for (const Seat* seat : seatsBehind(event, game.seating)) {
                addName(players, *seat);
            }
            writeRow({std::to_string(static_cast<std::int64_t>(game.id)),
                      game.uuid,
                      game.game,
                      game.started,
                      everybody,
                      std::to_string(event.number),
                      decimal(event.time.count()),
                      std::string(eventName(event)),
                      step.cancelled ? "1" : "0",
                      std::to_string(step.move),
                      facts.side,
                      players,
                      facts.from,
                      facts.to,
                      facts.fouls,
                      step.shown,
                      facts.next,
                      facts.winner,
                      step.notPutBack ? "not-put-back" : facts.reason,
                      narrator_.sentence ? narrator_.sentence(event, game.seating) : ""});
        }
    }

private:
    static void addName(std::string& list, const Seat& seat) {
        if (!seat.name.empty() || !seat.computer.empty()) {
            addTo(list, seat.name.empty() ? seat.computer : seat.name, " / ");
        }
    }

    [[nodiscard]] std::string decimal(double number) const {
        std::array<char, 32> digits{};
        std::string text(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr);
        std::ranges::replace(text, '.', separator_ == ';' ? ',' : '.');
        return text;
    }

    void writeRow(std::initializer_list<std::string> cells) {
        std::string row;
        for (const std::string& text : cells) {
            row.append(csvCell(text)).push_back(separator_);
        }
        row.pop_back();
        out_ << row << "\r\n";
    }

    std::ostream& out_;
    const Narrator& narrator_;
    char separator_;
};

}  // namespace

std::unique_ptr<GameWriter> makeCsvWriter(std::ostream& out, const Narrator& narrator, char separator) {
    return std::make_unique<CsvWriter>(out, narrator, separator);
}

/// A spreadsheet takes a cell for a formula by its first letter, and for text after an apostrophe.
std::string csvCell(std::string text) {
    if (text.find_first_of("=+-@\t\r") == 0) {
        text.insert(0, "'");
    }
    // Both separators, as the spreadsheet may have been told either.
    if (text.find_first_of(",;\"\t\r\n") == std::string::npos) {
        return text;
    }
    std::string inQuotes = "\"";
    for (const char letter : text) {
        inQuotes.append(letter == '"' ? 2 : 1, letter);
    }
    return inQuotes + '"';
}

}  // namespace bellwether
