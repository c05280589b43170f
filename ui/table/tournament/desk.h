// What the person in charge does to a tournament. Each function changes all or nothing, and throws `Failure`
// with the reason.
#pragma once

#include <QString>

#include "db/tournaments.h"
#include "referee/game.h"

namespace bellwether::tournament {

struct Plan {
    std::string name;
    std::shared_ptr<const Game> game;
    std::vector<std::string> players;
    System system = System::roundRobin;
    int rounds = 0;  ///< 0 for the usual number.
};

/// It needs no log.
[[nodiscard]] TournamentRecord recordFor(const Plan& plan);
/// Its players join the list of players.
void begin(GameLog& log, const TournamentRecord& record);

/// The latest of that name, in any letter case.
[[nodiscard]] TournamentState named(const GameLog& log, const std::string& name);

/// Pairs the next round, unless one is open or the tournament is over.
TournamentState startRound(GameLog& log, const std::string& name);

/// For the first round that lacks a result, or else the latest, unless one is named. With no points it is
/// left to the referee again.
TournamentState enterResult(GameLog& log, const std::string& name, std::optional<int> round, int table,
                            std::optional<HalfPoints> points);

/// A new player, or one who had left, takes part from the next round on.
void admit(GameLog& log, const std::string& name, const std::string& player);
/// From the next round on. The points stay.
void withdraw(GameLog& log, const std::string& name, const std::string& player);

/// The first player's, from 2-0, 1:1, 1.5-0.5 or 1½–½. Throws `WrongUsage`.
[[nodiscard]] HalfPoints pointsIn(const QString& result);

/// For the first of the pairing's games that is not over.
[[nodiscard]] Seating seatingFor(const TournamentState& state, const Pairing& pairing);

}  // namespace bellwether::tournament
