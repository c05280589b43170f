// What the referee says. Events hold facts in the game's notation, so that they can be stored, read back and
// worded with no game at hand.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "referee/position.h"
#include "referee/sighting.h"

namespace bellwether {

/// Stands for the side to move while either side may begin.
inline constexpr const char* eitherSide = "any";

/// A piece that has to go from where it is to where it was.
struct PutBack {
    std::string piece;  ///< The name of its side.
    PieceId id{};
    std::string from;  ///< "off" for a piece that is not on the board.
    std::string to;
    std::string status{};  ///< What it has to be afterwards; empty in a game whose pieces have none.
    bool turn = false;     ///< It has the other status now.

    bool operator==(const PutBack&) const = default;
};

struct StartEvent {
    std::string game;
    std::string position;   ///< Its pieces are numbered from 0 in the order of this text.
    std::string next;       ///< A side, or `eitherSide`.
    bool replaces = false;  ///< It takes the place of a start from which nothing was played yet.

    bool operator==(const StartEvent&) const = default;
};

struct MoveEvent {
    std::string side;
    PieceId id{};
    std::string from;
    std::string to;
    std::string position;

    bool operator==(const MoveEvent&) const = default;
};

struct ViolationEvent {
    std::vector<std::string> offenders;
    std::vector<std::string> kinds;
    std::vector<PutBack> putBack;
    std::string restore;
    std::string next;
    std::string seen{};  ///< The position that broke the rules.

    bool operator==(const ViolationEvent&) const = default;
};

struct RestoredEvent {
    std::string next;

    bool operator==(const RestoredEvent&) const = default;
};

struct EndEvent {
    std::optional<std::string> winner;  ///< A side or "draw"; unset for an abandoned game.
    std::string reason;

    bool operator==(const EndEvent&) const = default;
};

enum class NoticeKind {
    awaitingStart,  ///< The pieces are not in a start position, such as `position`.
    lightSquares,   ///< This game is played on the light squares.
    putBack,        ///< `putBack` is still to be done.
    showPosition,   ///< What is on the board makes no sense; `position` is the confirmed one.
    straighten,     ///< The piece on `places` lies across two squares.
    missingPiece,   ///< The piece from `places` is nowhere to be seen.
    boardMoved,
    viewLost,
    viewBack,
    noBoard,
    otherBoard,  ///< The board in view is of another size, `boardSize`.
    tooDark,
    glare,  ///< On `places`, where the squares have names yet.
    tooFar,
    tooSteep,
    cutOff,
    outOfFocus,
    cameraLost,  ///< For the reason `cause`.
    cameraBack,
    slip,           ///< The called move, from and to `places`, was made wrongly. `putBack` undoes that.
    pieceCount,     ///< No game starts, as the banks hold too many or too few pieces: `counts`.
    statusUnclear,  ///< This camera cannot tell standing from sleeping pieces.
    strayThing,     ///< Something that is not in the game lies on `places`.
    damagedSource,  ///< Part of the recording is missing or garbled.
    otherGame,      ///< The board in view is that of the game `cause`.
    teacherCalled,
    callEnded,    ///< Somebody has come, or the players have taken their call back.
    amended,      ///< The `cause`, "names" or "date", was changed afterwards.
    alongBridge,  ///< From where the camera is, a stack hides the space behind it.
};

struct NoticeEvent {
    NoticeKind kind{};
    std::string position{};
    std::vector<std::string> places{};
    std::vector<PutBack> putBack{};
    std::string boardSize{};  ///< Such as "10x10".
    std::string cause{};
    std::vector<int> counts{};  ///< One for each side.
    std::string piece{};        ///< The side of the piece that is missing, if that is beyond doubt.

    bool operator==(const NoticeEvent&) const = default;
};

/// Each is answered with yes or no. After a no, the referee waits for the confirmed position.
enum class QuestionKind {
    missingPiece,  ///< Has the piece from `places` left the board? Yes has `position` ruled on.
    piled,         ///< Do two pieces lie on `places`? Yes has `position` ruled on.
    unsure,        ///< Is `position` what was played? Yes has it ruled on.
    lostTrack,     ///< Moves were missed. Yes goes on from `position` with `next` to move.
    startAgain,    ///< Yes begins a new game from `position`; no changes nothing.
    guessedStart,  ///< Is `position` the start? Yes begins a game from it; no changes nothing.
};

struct QuestionEvent {
    QuestionKind kind{};
    std::string position;
    std::vector<std::string> places;
    std::string next;                      ///< Who moves after a yes.
    std::vector<std::string> penalises{};  ///< The sides to whom a yes gives a foul.

    bool operator==(const QuestionEvent&) const = default;
};

enum class CorrectionKind {
    cancel,
    takeBack,
    enterMove,
    setPosition,
    pause,
    resume,
    end,
    yes,
    no,
    moveStands,      ///< A foul is cancelled, and the game goes on from the position that it made.
    playedOn,        ///< The referee goes along with players who went on from `position`.
    selfCorrection,  ///< The referee had misread the table, and `position` is what it really was.
    review,  ///< The game is corrected afterwards. What follows takes the place of the events from `reopens`
             ///< on.
};

struct CorrectionEvent {
    CorrectionKind kind{};
    std::vector<int> cancels;  ///< The numbers of earlier events of this game that no longer count.
    std::string position;      ///< The confirmed position after this event; empty before the first game.
    std::vector<std::string> pieces;  ///< The place of each piece in it, by identity.
    std::string next;
    int notPutBack = 0;  ///< The number of a foul that the players left on the board, if any.
    int reopens = 0;

    bool operator==(const CorrectionEvent&) const = default;
};

/// Advice that was asked for.
struct HintEvent {
    std::string side;
    PieceId id{};
    std::string from;
    std::string to;
    std::string position;  ///< After the advised move.
    std::string tactic;    ///< A kind of the coach, "best", or "search" where the game is too large to solve.
    int pieceNumber = 0;   ///< Of the piece that the tactic names, from 1; else 0.
    std::vector<std::string> squares{};
    std::string before{};  ///< The position that it is played from.

    bool operator==(const HintEvent&) const = default;
};

/// The computer says its move, which a person then makes.
struct CallEvent {
    std::string side;
    PieceId id{};
    std::string from;
    std::string to;
    std::string position;  ///< After the move.
    std::string before{};  ///< The position that it is played from.

    bool operator==(const CallEvent&) const = default;
};

using Fact = std::variant<StartEvent, MoveEvent, ViolationEvent, RestoredEvent, EndEvent, NoticeEvent,
                          QuestionEvent, CorrectionEvent, HintEvent, CallEvent>;

struct Event {
    Seconds time{};
    int number = 0;  ///< Counts a game's events from 1 at its start; 0 before the first game.
    Fact fact;
    std::string origin{};  ///< "phone" or "screen", for what was asked for on such a device.

    template <typename Kind>
    [[nodiscard]] const Kind* as() const {
        return std::get_if<Kind>(&fact);
    }
    /// Whether it is of any of these kinds.
    template <typename... Kinds>
    [[nodiscard]] bool is() const {
        return (std::holds_alternative<Kinds>(fact) || ...);
    }
    [[nodiscard]] bool is(CorrectionKind kind) const {
        return is<CorrectionEvent>() && as<CorrectionEvent>()->kind == kind;
    }
    bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

/// The numbers of the events that a correction has cancelled.
[[nodiscard]] std::set<int> cancelledEvents(const Events& ofOneGame);
/// The events that no correction has cancelled: the game as it counts.
[[nodiscard]] Events standingEvents(const Events& ofOneGame);

/// The same, and without the questions, hints and notices that a review has put behind it.
[[nodiscard]] Events currentLine(const Events& ofOneGame);

}  // namespace bellwether
