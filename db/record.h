// A logged game as plain values.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <array>
#include "referee/event.h"
#include "referee/house_rules.h"
#include "referee/opponents/seating.h"

namespace bellwether {

/// A game's number in one log. Its UUID names it everywhere else.
enum class GameId : std::int64_t {};

/// What the times of a game's events are.
enum class Timing {
    seconds,
    index,  ///< Of the typed line or the photo.
};

// In characters.
inline constexpr std::size_t longestName = 100;
inline constexpr std::size_t longestNote = 4000;

/// The video file that a game was refereed from. The log keeps where it is, and not the film.
struct FilmLink {
    std::string path;
    std::string fingerprint;
    int spedUp = 1;
    // As the user gave them, for refereeing it again.
    std::string profile{};
    std::string corners{};

    bool operator==(const FilmLink&) const = default;
};

struct GameSummary {
    GameId id{};
    std::string uuid{};
    std::string game{};
    std::string started{};  ///< UTC, as 2026-01-31T18:05:00Z.
    HouseRules rules{};
    Seating seating{};
    std::string note{};
    Timing timing = Timing::seconds;
    std::optional<FilmLink> film{};

    // What the events add up to, without those that were cancelled. The log works these out itself.
    std::optional<EndEvent> end{};  ///< Unset while the game is unfinished.
    int moves = 0;
    int violations = 0;
    Seconds duration{};  ///< Zero unless the timing is in seconds.
};

/// What the camera saw of the board.
struct Picture {
    enum class Moment {
        before,  ///< The last position that was in order before a foul.
        ruling,
        replay,  ///< One frame of the seconds that led to a foul.
    };
    int event = 0;  ///< Its number.
    Moment moment = Moment::ruling;
    std::string jpeg;
    int millisecondsEarlier = 0;  ///< Than the ruling, for a frame of a replay.

    bool operator==(const Picture&) const = default;
};

using Pictures = std::vector<Picture>;

/// Where the board lies in a film, from one moment on.
struct FilmView {
    int milliseconds = 0;
    std::array<double, 8> corners{};  ///< Clockwise, x and y in turn, in shares of the picture's size.
    std::string places;               ///< The names of the game's cells, with spaces between them.

    bool operator==(const FilmView&) const = default;
};

struct GameRecord {
    GameSummary summary;
    Events events{};  ///< Numbered from 1 without a gap; the first is a start.
    Pictures pictures{};
    std::vector<FilmView> views{};  ///< Read only with the pictures.
};

/// The words for these in the log and in exports.
[[nodiscard]] inline std::string nameOf(Timing timing) {
    return timing == Timing::seconds ? "seconds" : "index";
}

[[nodiscard]] inline std::string nameOf(Picture::Moment moment) {
    return std::array{"before", "ruling", "replay"}.at(static_cast<std::size_t>(moment));
}

/// The winning side, or "draw", "abandoned" or "unfinished".
[[nodiscard]] inline std::string resultOf(const std::optional<EndEvent>& end) {
    return end ? end->winner.value_or("abandoned") : "unfinished";
}

}  // namespace bellwether
