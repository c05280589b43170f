// A game as rows of the log's tables. The caller holds a transaction.
#pragma once

#include <optional>
#include <span>

#include "db/database.h"
#include "db/record.h"
#include "db/tally.h"

namespace bellwether {

[[nodiscard]] inline std::int64_t numberOf(GameId game) {
    return static_cast<std::int64_t>(game);
}

[[nodiscard]] std::optional<GameSummary> readSummary(const Database& database, GameId game);
[[nodiscard]] Seating readSeating(const Database& database, GameId game);
[[nodiscard]] Events readEvents(const Database& database, GameId game);
[[nodiscard]] Pictures readPictures(const Database& database, GameId game);

[[nodiscard]] std::vector<FilmView> readViews(const Database& database, GameId game);

/// With its rules, seats, note and film, but no events yet.
GameId insertGame(Database& database, const GameSummary& game);
void insertEvents(Database& database, GameId game, std::span<const Event> events);
/// False if the event has a picture of that moment already.
bool insertPicture(Database& database, GameId game, const Picture& picture);
void insertView(Database& database, GameId game, const FilmView& view);

/// The tally has to be written afterwards.
void writeSeating(Database& database, GameId game, const Seating& seating);
void writeNote(Database& database, GameId game, const std::string& note);

// The rows repeat what the events, names and note add up to, so that lists and statistics need no events.
void writeTally(Database& database, GameId game, const Events& events);
void writeTally(Database& database, GameId game, const Tally& tally);
void writeSearchKey(Database& database, GameId game);

}  // namespace bellwether
