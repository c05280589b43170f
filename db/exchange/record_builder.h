#pragma once

#include <cstddef>
#include <string>

#include "db/exchange/import_error.h"
#include "db/record.h"
#include "referee/referee.h"

namespace bellwether {

/// An event takes ten times the memory of its shortest text, so the limit on a game's bytes is not enough.
/// Throws if a game with that many has no room for another.
void requireRoomForEvent(std::size_t events, std::size_t line);

/// Puts an imported game together, and admits only what a referee could have logged. Each `line` is where
/// the file has that part, for the `ImportError`.
class RecordBuilder {
public:
    /// Tidies the header, fills in the default rules, and checks all but its UUID.
    RecordBuilder(GameSummary header, std::size_t line);

    /// An event without a number gets the next one.
    void add(Event event, std::size_t line);
    void add(Picture picture, std::size_t line);

    /// In the state after the events so far.
    [[nodiscard]] const Referee& referee() const { return referee_; }
    [[nodiscard]] const Events& events() const { return record_.events; }
    [[nodiscard]] std::shared_ptr<const Game> game() const { return game_; }
    /// A game that came with no UUID gets one from `identity`, its content.
    [[nodiscard]] GameRecord finish(std::size_t line, const std::string& identity = {});

private:
    void checkSeating(std::size_t line);
    /// Whether the game ends, or goes on, with that event as its position says.
    [[nodiscard]] bool fitsOutcome(const Event& next) const;

    GameRecord record_;
    std::shared_ptr<const Game> game_;
    Referee referee_;
};

}  // namespace bellwether
