// What a game tells the follower: how badly a sighting fits a position, and what hands may do to one.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "referee/any_sighting.h"
#include "referee/event.h"
#include "referee/follower/cells.h"

namespace bellwether::tracking {

/// One way in which the players' board may lie under the camera, with which look meaning which piece.
/// A game numbers them from 0.
enum class Bearing : std::uint8_t {};

/// What is known of one place, apart from its contents.
struct Look {
    View view = View::hidden;
    Unrest lastUnrest;
    Unrest lastChange;
    bool byHand = true;
    bool astride = false;
    bool partlyCovered = false;
    bool screened = false;  ///< A stack in front of it hides what it holds.
    bool stacked = false;   ///< Its top piece hides any under it.
    /// Its pieces lie apart, so a change leaves the evidence about the others as it was.
    bool piecemeal = false;
    Misfit unnoticed = 0;  ///< Against a change of its contents that left it looking as it did.
};

struct Fit {
    enum class Gap {
        none,
        lacking,  ///< A piece of the position does not show.
        surplus,  ///< Something shows that the position does not have there.
    };
    Misfit misfit = 0;
    Gap gap = Gap::none;
};

/// What one hand can do at once, legally or not.
struct Deed {
    Position after;
    Side by{};
    Misfit rarity = 0;      ///< Beyond that of any foul.
    bool halfDone = false;  ///< It may be the first of two goes.
    QuestionKind inDoubt = QuestionKind::unsure;
};

/// A position that the sighting may show, whatever went before.
struct Reading {
    Position position;
    Bearing bearing{};
    Misfit rarity = 0;
};

enum class Wanted { starts, any };

class Perception {
public:
    virtual ~Perception() = default;

    /// Takes in a sighting of the board in view, and returns the cells whose evidence is not what it was.
    virtual Cells see(const Sighting& sighting) = 0;
    [[nodiscard]] const Look& look(Cell cell) const { return looks_[cell.index()]; }
    [[nodiscard]] virtual Cells cells() const = 0;

    /// The rarity of each bearing that is possible.
    [[nodiscard]] virtual std::vector<Misfit> bearings() const = 0;
    [[nodiscard]] virtual Cell cellOf(Place place, Bearing bearing) const = 0;
    [[nodiscard]] virtual Place placeOf(Cell cell, Bearing bearing) const = 0;

    [[nodiscard]] virtual Fit fit(const Position& position, Bearing bearing, Cell cell) const = 0;
    /// How badly the pieces that last went from a piecemeal place fit those that it loses in this change.
    [[nodiscard]] virtual Misfit misfitOfLeaving(const Position& /*before*/, const Position& /*after*/,
                                                 Bearing /*bearing*/, Cell /*cell*/) const {
        return 0;
    }
    /// How badly the pieces that are new beside the board fit those that are off it.
    [[nodiscard]] virtual Misfit misfitBeside(const Position& position, Bearing bearing) const = 0;
    /// What lies beside the board now has nothing to do with the game.
    virtual void dismissBeside() = 0;

    /// All that one hand can do between these cells and the table.
    [[nodiscard]] virtual std::vector<Deed> deeds(const Position& position, Bearing bearing,
                                                  Cells open) const = 0;
    /// The position with the pieces that a cell lacks off the board. Unset if they may be elsewhere on it.
    [[nodiscard]] virtual std::optional<Position> withoutLacking(const Position& position, Bearing bearing,
                                                                 Cell cell) const = 0;
    /// The positions with all pieces at rest that fit the whole board. Others than those wanted may be left
    /// out.
    [[nodiscard]] virtual std::vector<Reading> readings(Wanted wanted) const = 0;

    /// Whether a start position is only a guess until a person or the play confirms it.
    [[nodiscard]] virtual bool startIsGuessed() const { return false; }
    /// What the players should know about a game that begins like this.
    [[nodiscard]] virtual std::optional<NoticeKind> remarkOn(const Reading& start) const = 0;
    /// What keeps a game from beginning, if that is more than the lack of a start position.
    [[nodiscard]] virtual std::optional<NoticeEvent> whyNoStart() const { return std::nullopt; }

protected:
    std::array<Look, Cell::limit> looks_;
};

}  // namespace bellwether::tracking
