// Tournaments in the log. Each is its heading and its steps; the results of its games are those of the games.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "db/game_log.h"
#include "referee/tournament/tournament.h"

namespace bellwether {

struct TournamentRecord {
    std::string uuid;
    std::string name;
    std::string game;
    HouseRules rules{};
    tournament::System system{};
    int plannedRounds = 0;
    std::vector<tournament::Step> steps{};

    bool operator==(const TournamentRecord&) const = default;
};

struct TournamentState {
    TournamentRecord record;
    tournament::Tournament now;
    std::map<int, GameId> underWay{};  ///< By table, the unfinished games of the open round.

    bool operator==(const TournamentState&) const = default;
};

/// One line of JSON, for the log and for exports.
[[nodiscard]] std::string toJson(const TournamentRecord& record);
/// Unset unless it is a tournament whose steps can have happened.
[[nodiscard]] std::optional<TournamentRecord> tournamentFromJson(std::string_view json);

/// The oldest first.
[[nodiscard]] std::vector<TournamentRecord> storedTournaments(const GameLog& log);
[[nodiscard]] std::optional<TournamentRecord> latestTournament(const GameLog& log);

/// Adds the steps that the log lacks. False, with nothing changed, if it has other steps under that UUID.
bool storeTournament(GameLog& log, const TournamentRecord& record);
void removeTournament(GameLog& log, const std::string& uuid);
void renameInTournaments(GameLog& log, const std::string& from, const std::string& to);

/// A game of a pairing is the first one that was won or drawn between its two names, on those sides, and
/// begun during its round. So it counts wherever it was refereed, and a correction of it corrects the
/// standings.
[[nodiscard]] TournamentState stateOf(const GameLog& log, TournamentRecord record);

}  // namespace bellwether
