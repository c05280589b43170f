#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <algorithm>
#include "referee/house_rules.h"
#include "referee/position.h"
#include "referee/result.h"

namespace bellwether {

namespace tracking {
class Perception;
}
struct WeighingSettings;

/// A kind of foul, numbered in the order in which its game lists them. `Game::foulName` names it.
enum class Foul : std::uint8_t {};

/// What one side did between the confirmed position and a seen one.
struct Conduct {
    std::vector<Shift> shifts;  ///< Empty if the side did nothing.
    std::set<Foul> fouls;       ///< Empty if it did nothing, or made a legal move.
    std::optional<Move> move;   ///< Set if the shifts are a legal move of the side to move.

    [[nodiscard]] bool acted() const { return !shifts.empty(); }
};

/// How a seen position came about.
struct Explanation {
    std::array<Conduct, 2> sides;
    std::vector<Shift> taken;  ///< Pieces that the other side removed, which is not their owner's fault.
    Position identified;  ///< The seen position, with each piece where the confirmed one has it in its list.
    /// The change is neither legal nor any kind of foul. The shifts then only say how to undo it.
    bool senseless = false;

    [[nodiscard]] const Conduct& of(Side side) const { return sides.at(static_cast<std::size_t>(side)); }
    [[nodiscard]] Conduct& of(Side side) { return sides.at(static_cast<std::size_t>(side)); }
};

struct Outcome {
    std::optional<Side> winner;  ///< Unset in a draw.
    std::string_view reason;
};

/// A game under one set of house rules. It knows what is legal; what follows from a foul is the referee's
/// job.
class Game {
public:
    virtual ~Game() = default;

    [[nodiscard]] virtual std::string_view name() const = 0;
    [[nodiscard]] virtual const HouseRules& rules() const = 0;

    [[nodiscard]] virtual std::string_view sideName(Side side) const = 0;
    [[nodiscard]] virtual std::string_view foulName(Foul foul) const = 0;
    [[nodiscard]] virtual std::string placeName(Place place) const = 0;
    /// Empty in a game whose pieces have no status.
    [[nodiscard]] virtual std::string_view statusName(Status /*status*/) const { return {}; }
    /// The one text form of a position, in which like pieces are not told apart.
    [[nodiscard]] virtual std::string text(const Position& position) const = 0;
    [[nodiscard]] virtual Result<Position, PositionError> parse(std::string_view text) const = 0;

    [[nodiscard]] virtual Position usualStart() const = 0;
    [[nodiscard]] virtual bool isStart(const Position& position) const = 0;
    /// Whether a game can go on from this position, as it cannot with two pieces on one square, say.
    [[nodiscard]] virtual bool isPlayable(const Position& position) const = 0;
    [[nodiscard]] virtual Side firstToMove() const = 0;
    /// Whether the side that touches a piece first begins, whatever `firstToMove` says.
    [[nodiscard]] virtual bool eitherMayBegin() const { return false; }
    [[nodiscard]] virtual std::vector<Move> legalMoves(const Position& position, Side side) const = 0;
    [[nodiscard]] virtual std::optional<Outcome> outcome(const Position& position, Side toMove) const = 0;
    [[nodiscard]] virtual bool hasDraws() const { return false; }
    /// Whether two positions count as one for the draw by repetition. Never, in a game without that rule.
    [[nodiscard]] virtual bool repeats(const Position& /*one*/, const Position& /*other*/) const {
        return false;
    }
    [[nodiscard]] virtual Explanation explain(const Position& confirmed, Side toMove,
                                              const Position& seen) const = 0;

    /// How a camera's sightings bear on this game's positions. The game and the settings must outlive it.
    [[nodiscard]] virtual std::unique_ptr<tracking::Perception> makePerception(
        const WeighingSettings& settings) const = 0;

    [[nodiscard]] bool same(const Position& one, const Position& other) const {
        return text(one) == text(other);
    }
    [[nodiscard]] std::optional<Side> sideNamed(std::string_view word) const {
        const Side side = word == sideName(Side::first) ? Side::first : Side::second;
        return word == sideName(side) ? std::optional(side) : std::nullopt;
    }
    [[nodiscard]] std::vector<std::string> placeNames(const std::vector<Place>& places) const {
        std::vector<std::string> names(places.size());
        std::ranges::transform(places, names.begin(), [this](Place place) { return placeName(place); });
        return names;
    }
};

}  // namespace bellwether
