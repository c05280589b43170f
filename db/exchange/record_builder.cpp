#include "db/exchange/record_builder.h"

#include <set>

#include "db/identity.h"
#include "db/json.h"
#include "db/letters.h"
#include "db/replay.h"

namespace bellwether {

namespace {

using enum ImportError::Kind;

std::shared_ptr<const Game> knownGame(const GameSummary& header, std::size_t line) {
    if (std::shared_ptr<const Game> game = gameOf(header)) {
        return game;
    }
    if (!gameOf({.game = header.game})) {
        throw ImportError(unknownGame, line, header.game);
    }
    throw ImportError(badValue, line, "rules");
}

/// People write a position in many ways, and the log has one.
void respell(std::string& position, const Game& game, std::size_t line) {
    if (position.empty()) {
        return;
    }
    const auto parsed = game.parse(position);
    if (!parsed) {
        throw ImportError(badValue, line, position);
    }
    position = game.text(*parsed);
}

template <typename Kind>
void respellPositions(Kind& fact, const Game& game, std::size_t line) {
    if constexpr (requires { fact.position; }) {
        respell(fact.position, game, line);
    }
    if constexpr (requires { fact.before; }) {
        respell(fact.before, game, line);
    }
    if constexpr (requires { fact.restore; }) {
        respell(fact.restore, game, line);
        respell(fact.seen, game, line);
    }
}

}  // namespace

void requireRoomForEvent(std::size_t events, std::size_t line) {
    constexpr std::size_t mostEvents = 200'000;
    if (events >= mostEvents) {
        throw ImportError(badValue, line, "events");
    }
}

RecordBuilder::RecordBuilder(GameSummary header, std::size_t line)
    : record_{std::move(header)}, game_(knownGame(record_.summary, line)), referee_(game_) {
    GameSummary& summary = record_.summary;
    summary.rules = game_->rules();
    const auto started = parseTime(summary.started);
    if (!started) {
        throw ImportError(badDate, line, summary.started);
    }
    summary.started = utcText(*started);
    std::erase(summary.note, '\0');  // With one, a text export would be no text.
    if (letterCount(summary.note) > longestNote) {
        throw ImportError(badValue, line, "note");
    }
    checkSeating(line);
}

void RecordBuilder::checkSeating(std::size_t line) {
    const Position pieces = game_->usualStart();
    std::set<std::pair<std::string, std::optional<PieceId>>> taken;
    for (Seat& seat : record_.summary.seating) {
        seat.name = tidyName(seat.name);
        seat.computer = tidyName(seat.computer);

        const bool hasPiece = !seat.piece || static_cast<std::size_t>(*seat.piece) < pieces.pieces.size();
        if (!game_->sideNamed(seat.side) || !hasPiece || !taken.emplace(seat.side, seat.piece).second) {
            throw ImportError(badValue, line, seat.side);
        }
        if (letterCount(seat.name) > longestName || letterCount(seat.computer) > longestName) {
            throw ImportError(badValue, line, seat.name + seat.computer);
        }
    }
}

bool RecordBuilder::fitsOutcome(const Event& next) const {
    const auto* end = next.as<EndEvent>();
    const bool afterMove = !record_.events.empty() && record_.events.back().is<MoveEvent>();
    if (!referee_.underWay() || (end == nullptr && !afterMove)) {
        return true;
    }
    const std::optional<Outcome> outcome = game_->outcome(referee_.confirmed(), referee_.toMove());
    if (end == nullptr) {
        // The program may have stopped between the last move and the end that it brought.
        return !outcome || next.is(CorrectionKind::resume);
    }
    if (end->reason == (end->winner ? "declared" : "abandoned")) {
        return !outcome || !afterMove;
    }
    if (!outcome) {
        return *end == EndEvent{"draw", "repetition"} && referee_.repeatedTooOften();
    }
    return end->reason == outcome->reason &&
           end->winner == (outcome->winner ? game_->sideName(*outcome->winner) : "draw");
}

void RecordBuilder::add(Event event, std::size_t line) {
    constexpr Seconds latest(1e10);
    requireRoomForEvent(record_.events.size(), line);
    if (event.number == 0) {
        event.number = static_cast<int>(record_.events.size()) + 1;
    }
    std::visit([&](auto& fact) { respellPositions(fact, *game_, line); }, event.fact);
    if (!fitsOutcome(event)) {
        throw ImportError(wrongEnd, line);
    }
    if (event.time < Seconds() || event.time > latest || !referee_.recall(event)) {
        throw ImportError(impossibleEvent, line, std::string(eventName(event)));
    }
    record_.events.push_back(std::move(event));
}

void RecordBuilder::add(Picture picture, std::size_t line) {
    if (picture.event < 1 || static_cast<std::size_t>(picture.event) > record_.events.size() ||
        !picture.jpeg.starts_with("\xFF\xD8\xFF")) {
        throw ImportError(badValue, line, "pictures");
    }
    record_.pictures.push_back(std::move(picture));
}

GameRecord RecordBuilder::finish(std::size_t line, const std::string& identity) {
    std::string& uuid = record_.summary.uuid;
    uuid = uuid.empty() && !identity.empty() ? uuidOf(identity) : lowerCase(uuid);
    if (!isUuid(uuid)) {
        throw ImportError(badValue, line, uuid.empty() ? "uuid" : uuid);
    }
    if (record_.events.empty()) {
        throw ImportError(missing, line, "events");
    }
    return std::move(record_);
}

}  // namespace bellwether
