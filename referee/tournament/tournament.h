// A tournament: who takes part, who meets whom, and how they stand. A pairing is two games with sides
// swapped.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace bellwether::tournament {

inline constexpr std::size_t mostPlayers = 256;

enum class System { roundRobin, swiss };

/// Counts the players from 0 in the order of their arrival.
enum class PlayerId : std::uint16_t {};

[[nodiscard]] constexpr std::size_t indexOf(PlayerId player) {
    return static_cast<std::size_t>(player);
}

/// A win is two of them.
using HalfPoints = int;
inline constexpr HalfPoints perGame = 2;
inline constexpr HalfPoints perPairing = 2 * perGame;

struct Player {
    std::string name;
    bool present = true;

    bool operator==(const Player&) const = default;
};

/// All points are those of `first`, who has the game's first side in the first game.
struct Pairing {
    PlayerId first{};
    std::optional<PlayerId> second{};                     ///< Unset for a bye.
    std::array<std::optional<HalfPoints>, 2> refereed{};  ///< Each game, once it is over.
    std::optional<HalfPoints> entered{};                  ///< By the person in charge. It goes before those.

    /// Unset for a bye, and until it is decided.
    [[nodiscard]] std::optional<HalfPoints> result() const;
    [[nodiscard]] bool open() const { return second && !result(); }

    bool operator==(const Pairing&) const = default;
};

struct Round {
    std::string started;            ///< UTC, as 2026-01-31T18:05:00Z.
    std::vector<Pairing> pairings;  ///< By table, with the bye last.

    bool operator==(const Round&) const = default;
};

struct Arrival {
    std::string name;

    bool operator==(const Arrival&) const = default;
};

struct Presence {
    PlayerId player{};
    bool present = false;

    bool operator==(const Presence&) const = default;
};

/// Rounds and tables count from 1.
struct EnteredResult {
    int round = 0;
    int table = 0;
    std::optional<HalfPoints> points;  ///< Unset to leave it to the referee again.

    bool operator==(const EnteredResult&) const = default;
};

using Step = std::variant<Arrival, Presence, Round, EnteredResult>;

struct Tournament {
    System system{};
    int plannedRounds = 0;  ///< With 0 it lasts until all have met.
    std::vector<Player> players{};
    std::vector<Round> rounds{};

    /// False, with nothing changed, if that cannot have happened.
    [[nodiscard]] bool follow(const Step& step);

    /// The number of the first round that lacks a result.
    [[nodiscard]] std::optional<int> openRound() const;
    [[nodiscard]] const std::string& nameOf(PlayerId player) const {
        return players.at(indexOf(player)).name;
    }
    /// A Swiss bye counts as both games won. In a round robin everybody has one, and it counts nothing.
    [[nodiscard]] HalfPoints forBye() const { return system == System::swiss ? perPairing : 0; }

    bool operator==(const Tournament&) const = default;
};

/// With more, two players would meet twice.
[[nodiscard]] int mostRounds(std::size_t players);
/// For a Swiss tournament: enough to leave one player ahead.
[[nodiscard]] int usualRounds(std::size_t players);

/// Whether there is a round left to pair.
[[nodiscard]] bool goesOn(const Tournament& tournament);

/// Among those who are present. Nobody meets twice, and the bye goes to one of those who had fewest. Empty if
/// the tournament is over. After arrivals and withdrawals, a player who has met all who are free sits out.
[[nodiscard]] std::vector<Pairing> nextPairings(const Tournament& tournament);

struct Standing {
    int rank = 0;  ///< Shared by those whom nothing separates.
    PlayerId player{};
    HalfPoints points = 0;
    double buchholz = 0;         ///< The opponents' points.
    double sonnebornBerger = 0;  ///< The same, each times the share of the pairing that was won.
};

/// By points; then, in a Swiss tournament, by Buchholz; then by Sonneborn-Berger.
[[nodiscard]] std::vector<Standing> standingsOf(const Tournament& tournament);

}  // namespace bellwether::tournament
