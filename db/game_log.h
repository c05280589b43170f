#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "db/database.h"
#include "db/filter.h"
#include "db/log_error.h"
#include "db/record.h"
#include "db/tally.h"

namespace bellwether {

/// How long to wait for another program that is writing.
inline constexpr std::chrono::milliseconds usualPatience{5000};

/// What became of a game that was handed to the log.
struct Stored {
    enum class Outcome {
        added,
        completed,  ///< The log had it, but lacked later events, pictures, the names or the note.
        known,
        otherwiseNamed,  ///< The log has other names or another note for it, and keeps those. It takes the
                         ///< rest.
        differs,         ///< The log has other events under that UUID, and keeps its own.
    };
    Outcome outcome{};
    GameId id{};
};

/// The games and their events, in one SQLite file that several programs may use at once. Use one object from
/// one thread at a time. What a function writes is on the disk when it returns, and it throws `LogError` if
/// the file fails it.
class GameLog {
public:
    /// Creates the file and its folder if need be. A file that is not a sound log of a known version is
    /// refused and left as it is.
    explicit GameLog(const std::filesystem::path& file, std::chrono::milliseconds patience = usualPatience);
    /// The same, but a log that cannot be written is opened to be read.
    [[nodiscard]] static GameLog atLeastToRead(const std::filesystem::path& file,
                                               OnDamage onDamage = OnDamage::refuse);

    /// Adds what the log lacks of the game with that UUID. Its first `trusted` events are not compared.
    Stored store(const GameRecord& record, std::size_t trusted = 0);

    [[nodiscard]] std::vector<GameId> ids(const GameFilter& filter = {}, GameOrder order = {}) const;
    /// Leaves out those that are not there, or no longer.
    [[nodiscard]] std::vector<GameSummary> summaries(std::span<const GameId> games) const;
    /// All of them, in the order of their numbers.
    [[nodiscard]] std::vector<GameSummary> games() const { return summaries(ids()); }
    /// By its number or its UUID, as a person would type either.
    [[nodiscard]] std::optional<GameSummary> find(const std::string& idOrUuid) const;
    /// The game that was begun last, of those that the filter admits and in which something was ruled.
    [[nodiscard]] std::optional<GameSummary> latestPlayed(const GameFilter& filter = {}) const;
    [[nodiscard]] Events events(GameId game) const;
    enum class With { pictures, noPictures };
    [[nodiscard]] std::optional<GameRecord> record(GameId game, With with = With::pictures) const;
    /// The games from films in which anything was asked, the latest first.
    [[nodiscard]] std::vector<GameId> filmedGamesWithQuestions() const;

    /// The games that were refereed from a film.
    [[nodiscard]] std::vector<GameId> gamesOfFilm(const std::string& fingerprint) const;

    /// The names on the list of players, and of all who played or took a lesson, in alphabetical order.
    [[nodiscard]] std::vector<std::string> players() const;
    /// The kinds of foul that any game has.
    [[nodiscard]] std::vector<std::string> foulKinds() const;

    void setSeating(GameId game, const Seating& seating);
    void setNote(GameId game, const std::string& note);
    void setStarted(GameId game, const std::string& utc);
    /// For all of its games.
    void moveFilm(const std::string& fingerprint, const std::string& path);

    /// The players whose names were entered by themselves, without a game.
    [[nodiscard]] std::vector<std::string> listedPlayers() const;
    void listPlayers(std::span<const std::string> names);
    void setListedPlayers(std::span<const std::string> names);
    /// Everywhere; if the new name is in use, the two become one player. Returns the number of games.
    int renamePlayer(const std::string& from, const std::string& to);
    /// See `eraseGames`.
    void remove(std::span<const GameId> games);

    [[nodiscard]] Database& database() { return *database_; }
    [[nodiscard]] const Database& database() const { return *database_; }

private:
    explicit GameLog(std::unique_ptr<Database> prepared);

    [[nodiscard]] const Tally& tallyFor(GameId game, const Events& events, bool goesOn);

    std::unique_ptr<Database> database_;
    GameId tallied_{};
    RunningTally tally_{Seating()};  ///< Of that game.
};

}  // namespace bellwether
