#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "db/log_error.h"
#include "db/record.h"
#include "referee/opponents/match.h"
#include "referee/opponents/seating.h"
#include "referee/referee.h"

namespace bellwether {

/// All that a display needs, as a plain value that may be handed to another thread.
struct TableSnapshot {
    Phase phase = Phase::settingUp;
    bool paused = false;
    std::string position;  ///< The confirmed one; empty, like `toMove`, before the first game.
    std::string toMove;    ///< A side, or `eitherSide`.
    std::string seen;      ///< What last rested on the board, legal or not; empty if nothing has.
    Position confirmed;    ///< `position` with the identities of its pieces.
    bool anyRuling = false;
    bool foulIsLatest = false;  ///< The latest ruling is a foul.
    bool foulMayStand = false;  ///< A game can go on from the position that it made.
    bool seenIsPlayable = false;
    std::vector<PutBack> putBack;
    std::optional<QuestionEvent> question;
    std::optional<CallEvent> called;  ///< The computer's move, until it is made.
    std::vector<MoveEvent> moves;     ///< Of this game, without those that were taken back.
    std::optional<EndEvent> end;
    std::optional<GameId> game;
    Seating seating;
    std::optional<LogError> logTrouble;  ///< Set while events wait to be stored.

    std::optional<Seating> nextSeating;  ///< For the next game, if the players change places.
    MatchScore score;                    ///< With this game, once it is over.
    bool maySwap = false;                ///< It is between two games, and the players can swap sides.
    bool callsForHelp = false;
    /// Changes with every ruling, question and correction. What was asked for at another moment is late.
    int moment = 0;

    /// Both while either may begin, and none once the game is over.
    [[nodiscard]] std::vector<Side> sidesToMove(const Game& played) const {
        std::vector sides{Side::first, Side::second};
        std::erase_if(sides, [&](Side side) {
            return end || (toMove != eitherSide && toMove != played.sideName(side));
        });
        return sides;
    }

    /// Whether arrows on `seen` are enough. None can say that a piece is to be turned over, or a stack put in
    /// order.
    [[nodiscard]] bool arrowsSayAll() const {
        return !putBack.empty() && !seen.empty() && std::ranges::none_of(putBack, [](const PutBack& piece) {
            return piece.turn || piece.from == piece.to;
        });
    }

    /// Whether pieces that have two sides, and may be stacked, have to be put as `position` has them.
    [[nodiscard]] bool needsRebuilding(const Game& played) const {
        return phase == Phase::restoring && !question && !seen.empty() && seen != position &&
               !played.statusName(Status::standing).empty();
    }
};

}  // namespace bellwether
