// How the person in charge overrules the referee. Places and positions are in the game's notation.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "referee/event.h"
#include "referee/position.h"

namespace bellwether {

/// Undoes the latest move, violation, set position or declared end.
struct CancelRuling {};

/// Cancels the latest foul, and goes on from the position that it made.
struct MoveStands {};

/// Cancels the latest foul. The pieces go back, and nobody loses a turn.
struct PlayAgain {};

/// Goes on from what last rested on the board, and begins a game if none is under way.
struct GoOnFromBoard {
    std::optional<Side> toMove;  ///< With none, the side that did not move last.
};

/// Undoes the latest moves, and all that was ruled since.
struct TakeBack {
    int moves = 1;
};

/// A legal move of the side to move that the camera missed.
struct EnterMove {
    std::string from;
    std::string to;
    std::string position{};  ///< The position after it, to choose among moves between the same places.
};

/// Begins a game if none is under way.
struct SetPosition {
    std::string position;
    Side toMove{};
};

/// Says what the start position was. It replaces a start from which nothing was played yet, or begins a game.
struct SetStart {
    std::string position;
};

struct Pause {};
struct Resume {};

struct EndGame {
    std::optional<Side> winner;  ///< With none, the game is abandoned or drawn.
    bool draw = false;
};

struct Answer {
    bool yes = false;
};

/// Puts a hint on record. Like `CallMove`, it overrules nothing and is not logged as a correction.
struct GiveHint {
    std::string position;  ///< That it was worked out for.
    HintEvent hint;
};

/// The computer's move. Until it is made, a wrong change is put right with no penalty.
struct CallMove {
    std::string position;  ///< That it was worked out for.
    std::string side;
    std::string after;  ///< Empty to withdraw a call.
};

using Correction = std::variant<CancelRuling, TakeBack, EnterMove, SetPosition, SetStart, Pause, Resume,
                                EndGame, Answer, GiveHint, CallMove, MoveStands, PlayAgain, GoOnFromBoard>;

/// Why a correction was refused. A refused correction changes nothing.
enum class CorrectionError {
    noGame,
    nothingToCancel,
    tooFewMoves,
    illegalMove,
    unplayablePosition,
    alreadyPaused,
    notPaused,
    noQuestion,
    outdated,  ///< The game has gone on since.
    noFoul,
    unplayableBoard,
    noMove,
    notAfterwards,  ///< That correction is for a game at the table.
};

}  // namespace bellwether
