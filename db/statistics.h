// What many games add up to. Cancelled moves and fouls do not count, nor do games with no move.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "db/game_log.h"

namespace bellwether {

/// One person or computer opponent on one side of one kind of game. Those who share a side share its result.
struct PlayerResults {
    std::string name;
    std::string computer;
    std::string game;
    std::string side;
    int games = 0;  ///< Abandoned and unfinished ones included.
    int won = 0;
    int drawn = 0;
    int lost = 0;
    int moves = 0;
    int fouls = 0;
    int hints = 0;
};

struct GameResults {
    std::string game;
    std::map<std::string, int> results;  ///< By `resultOf`.

    // Of the games that were won or drawn.
    std::map<int, int> lengths;  ///< How many took so many moves.
    double meanMoves = 0;
    double medianMoves = 0;
    Seconds meanDuration{};  ///< Of those that a camera timed; zero if there are none.
};

struct FoulCount {
    std::string kind;
    int count = 0;
};

/// A day, month or year of local time.
struct Period {
    std::string name;  ///< 2026-01-31, 2026-01 or 2026.
    int games = 0;
    int moves = 0;
    int fouls = 0;
};

struct Statistics {
    int games = 0;
    int moves = 0;
    int fouls = 0;
    int playedOn = 0;  ///< How often the referee went along with the players.
    int selfCorrections = 0;
    std::vector<GameResults> byGame;
    std::vector<PlayerResults> players;  ///< Who played most comes first, with all their sides together.
    std::vector<FoulCount> foulKinds;    ///< Commonest first. A foul of two kinds counts for both.
    std::vector<Period> periods;         ///< Those with games, in the smallest unit that gives at most 36.
};

[[nodiscard]] Statistics statisticsOf(const GameLog& log, const GameFilter& filter = {});

struct PlayerTotals {
    PlayerResults all;  ///< With no game and no side.
    std::vector<PlayerResults> sides;
};

/// One for each of `Statistics::players`' players, in the same order.
[[nodiscard]] std::vector<PlayerTotals> totalsByPlayer(const std::vector<PlayerResults>& players);

}  // namespace bellwether
