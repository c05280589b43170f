// One account of what has happened at the table, and all that speaks against it.
#pragma once

#include <memory>
#include <vector>

#include "referee/follower/scene.h"

namespace bellwether::tracking {

/// The same for positions that a player would call the same.
enum class Fingerprint : std::uint64_t {};

[[nodiscard]] Fingerprint fingerprintOf(const Position& position);

/// How the game stands in the players' eyes.
struct State {
    enum class Stage {
        playing,
        astray,  ///< The board does not show `position`, or there is no game.
        over,
    };
    Stage stage{};
    Position position;           ///< The last that counts; without pieces if there is no game.
    Position board;              ///< Where the pieces are.
    std::optional<Side> toMove;  ///< Unset if either side may move.
    int owed = 0;                ///< The legal moves that have to follow before the referee goes along.
};

/// What a step changed on the board, and how well that was seen.
struct Change {
    Cells cells{};
    Unrest span{Seconds::max(), Seconds::min()};  ///< From the first touch until the last cell rested.
    bool watched = true;
    bool apart = false;    ///< A piece was down before a hand came to another of the cells.
    Fingerprint result{};  ///< Of the new contents of `cells`.
};

struct Step {
    enum class Kind {
        origin,  ///< A start, or what the person in charge has laid down.
        move,
        foul,
        shuffle,  ///< Any change for which nobody can be blamed.
        putBack,
        adopt,  ///< The players take the board as it stands.
        leap,   ///< Legal moves in an order that cannot be told.
    };
    Kind kind{};
    std::shared_ptr<Step> before;
    State state;  ///< After it.
    Change change{};
    Seconds made{};  ///< When it was first thought of.
    Side by{};
    Cell departure{};  ///< Of a move.
    Cell arrival{};
    Seconds extraHold{};  ///< For what may be only part of what is going on.
    QuestionKind inDoubt = QuestionKind::unsure;
    bool told = false;                         ///< The referee has acted on it, or on a step after it.
    bool isRuling = false;                     ///< It is among those that the referee can undo.
    std::optional<std::vector<Move>> moves{};  ///< The legal ones from here, once they have been needed.
    Fingerprint boardPrint = fingerprintOf(state.board);

    /// Whether the other changed the same cells at about the same time, whatever it is taken for.
    [[nodiscard]] bool coincides(const Step& other, Seconds within) const;
};

using StepPtr = std::shared_ptr<Step>;

/// Each look of a place counts against a history once, however many frames show it.
struct History {
    StepPtr step;  ///< The latest.
    Bearing bearing{};
    Misfit cost = 0;                         ///< The prices of its steps, and the misfit of all looks.
    std::array<Misfit, Cell::limit> paid{};  ///< The part of the cost that is for each cell's present look.
    Misfit paidBeside = 0;
    /// For a piecemeal cell: the gap that it had before its last change, which has been paid for.
    std::vector<std::pair<Cell, Fit>> carriedOver{};
    Cells unfollowed{};   ///< They have changed their look, and no step accounts for that.
    Cells unconfirmed{};  ///< A step has changed them, and no look bears that out.
    Cells unchecked{};    ///< Those of them that have been hidden ever since.
    Cells belied{};       ///< The latest step changed them, and their first look since shows something else.
    Cells lacking{};
    Cells surplus{};

    /// A history that holds the step's board against the present looks alone.
    [[nodiscard]] static History afresh(const Scene& scene, StepPtr step, Bearing bearing, Misfit cost);

    [[nodiscard]] const State& state() const { return step->state; }
    [[nodiscard]] Cells amiss() const { return lacking | surplus; }
    [[nodiscard]] Misfit paidFor(Cells cells) const;
    /// The steps that the referee has not acted on, the earliest first.
    [[nodiscard]] std::vector<StepPtr> untold() const;
    /// The latest step that it has acted on; null if there is none.
    [[nodiscard]] const Step* lastTold() const;

    /// Takes in the cells that the scene has revised. Returns whether a hand has just put right something
    /// that the players may have taken for a foul.
    bool absorb(const Scene& scene);
    /// This history with the board changed to `after`, still without a step or its price.
    [[nodiscard]] std::pair<History, Change> changedTo(const Scene& scene, const Position& after) const;

private:
    [[nodiscard]] Fit fitOf(const Scene& scene, const Position& board, Cell cell) const;
    void retireLook(const Scene& scene, Cell cell);
    void pay(Cell cell, const Fit& fit);
};

[[nodiscard]] Cells cellsOf(const Scene& scene, const Position& position, Bearing bearing,
                            std::optional<Side> side = std::nullopt);

}  // namespace bellwether::tracking
