#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

#include "db/game_log.h"
#include "db/games_of_film.h"
#include "referee/game.h"

namespace bellwether {

/// Stores one table's events as they come, and never holds up the game. While the log cannot be written they
/// wait in memory and, if there is room, in a small log beside it, and a thread tries again and again.
class Recorder {
public:
    /// Hears when the log begins to fail, and with nothing when all is stored again. It is called on any
    /// thread, and may ask the recorder for `game` and `trouble` only.
    using TroubleListener = std::function<void(const std::optional<LogError>&)>;

    /// Throws `LogError` if the file is no log, too new, damaged or cannot be opened at all. A lock or a full
    /// disk is trouble that may pass.
    explicit Recorder(std::filesystem::path file, TroubleListener listener = {});
    ~Recorder();

    /// For the game under way and those that follow.
    void setSeating(Seating seating);
    /// Unless there is `trouble`, the event is in the log when this returns. The event numbered 1 begins a
    /// game, and those numbered 0 belong to none.
    void record(const HouseRules& rules, const Event& event, Pictures pictures = {},
                Timing timing = Timing::seconds);
    /// The games that follow are those of a film that began at that time. They get its date, and identities
    /// that follow from it, so that a film that is watched again adds only what the log lacks.
    void setFilm(FilmLink film, std::chrono::sys_seconds began);
    /// For the game under way. It is stored with the next event.
    void noteView(FilmView view);
    /// Those of the film's games that the log had in full already.
    [[nodiscard]] std::vector<GameId> knownGames();

    /// The next events go on from a stored game, with its seating.
    void continueGame(GameRecord game);
    /// The latest unfinished game that stopped in this position under these rules, and may be this table's:
    /// no other table of this program is at it, and it has no other players. Unset also if the log cannot be
    /// read.
    [[nodiscard]] std::optional<GameRecord> unfinishedAt(const Game& game, const Position& position);

    /// The number of the latest game, once the log has it.
    [[nodiscard]] std::optional<GameId> game() const;
    [[nodiscard]] std::optional<LogError> trouble() const;

    /// Where the events are that the log did not take.
    struct Leftovers {
        enum class Place {
            none,
            besideLog,  ///< `takeInWaitingGames` will find them.
            inFile,     ///< An export, `file`, which has to be imported.
            lost,
        };
        Place place = Place::none;
        std::filesystem::path file{};
    };
    /// Tries one last time, waiting that long for a lock. Nothing may be recorded afterwards.
    Leftovers close(std::chrono::milliseconds patience = usualPatience);

private:
    struct Entry {
        GameRecord record;  ///< With all its events, but only the pictures that the log lacks.
        std::size_t inLog = 0;
        std::size_t inSpare = 0;
        bool seatingChanged = false;
        bool fromFilm = false;
    };

    void save();
    void saveToLog(std::chrono::milliseconds patience);
    void saveEntry(GameLog& log, Entry& entry);
    bool saveToSpare();

    void report(const std::optional<LogError>& trouble);
    void keepTrying(const std::stop_token& stop);

    std::filesystem::path file_;
    TroubleListener listener_;

    std::mutex mutex_;
    std::optional<GameLog> log_;
    std::optional<GameLog> spare_;
    std::filesystem::path spareFile_;
    std::deque<Entry> games_;  ///< Those that wait, and last the latest, whether it waits or not.
    Seating seating_;
    std::shared_ptr<const void> claim_;  ///< On the latest game.
    bool closed_ = false;
    std::optional<GamesOfFilm> film_;
    std::map<GameId, bool> addedTo_;  ///< For each game of the film, whether the log got something new.

    mutable std::mutex statusMutex_;  ///< Never held while waiting for the disk.
    std::optional<GameId> game_;
    std::optional<LogError> trouble_;

    std::condition_variable_any wake_;
    std::jthread retrying_;
};

}  // namespace bellwether
