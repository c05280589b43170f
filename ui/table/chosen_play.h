// From what the user typed or clicked to games and players in the log.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "db/game_log.h"
#include "referee/game.h"
#include "ui/base/choices.h"

namespace bellwether {

class Table;

/// With the games that waited beside it taken in. Unset if there is no such file, as looking must not create
/// a log. One that cannot be written is opened to be read.
[[nodiscard]] std::optional<GameLog> existingLog(const std::filesystem::path& file,
                                                 OnDamage onDamage = OnDamage::refuse);

/// What a filter's game and result can be.
[[nodiscard]] std::vector<std::string> gameNames();
[[nodiscard]] std::vector<std::string> resultNames();

struct Resumable {
    std::shared_ptr<const Game> game;  ///< Under the house rules that it was begun with.
    GameRecord record;
};

/// Unset if that game is over, or cannot be followed by this version.
[[nodiscard]] std::optional<Resumable> resumable(const GameLog& log, GameId game);

/// With the seats that are given as SIDE=NAME. Throws `WrongUsage`.
[[nodiscard]] Seating withPlayers(const Game& game, Seating seating, const std::vector<std::string>& players);

/// What a command line asks to be played.
struct ChosenPlay {
    std::shared_ptr<const Game> game;
    Seating seating{};
    std::optional<GameRecord> resumed{};

    /// Throws `WrongUsage` if the seating would give moves of the resumed game to somebody else.
    void requireSamePlayers() const;
    /// Seats the players and takes up the stored game, whose first events the table announces at once.
    void prepare(Table& table) const;
};

/// Throws `WrongUsage`, or `Failure` if there is nothing to resume.
[[nodiscard]] ChosenPlay chosenPlay(const GameChoices& choices);

}  // namespace bellwether
