#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "vision/simulation/table_setup.h"
#include "vision/simulation/track.h"

namespace bellwether::simulation {

enum class DiscId : std::size_t {};

/// Where a player sits.
enum class Seat { behindRow0, behindRow7 };

enum class CarryStyle {
    lift,
    slide,
    hold,      ///< The fingers stay on the disc long after it is down.
    hesitate,  ///< It is first put down on the way, and held there.
};

enum class Idling { hover, point, restArm };

enum class Mishap { switchLamp, passingShadow, bumpBoard, bumpCamera, coverLens };

/// One instant of a play.
struct Moment {
    struct Hand {
        std::vector<Limb> limbs;
        bool shadowOnly = false;
    };
    Camera camera;
    Placement placement;
    bool lampSwitched = false;
    bool lensCovered = false;
    std::vector<Disc> discs;
    std::vector<Hand> hands;
};

/// A script of what hands do at a simulated table. It knows no rules. Places are board coordinates, so the
/// middle of row r, column c is (c + 0.5, r + 0.5). Actions must be added in the order in which they begin.
class TablePlay {
public:
    struct Timing {
        Seconds release;  ///< The fingers let go.
        Seconds gone;     ///< The hand has left the table.
    };

    TablePlay(TableSetup setup, std::uint64_t seed);

    /// Lays a disc on or beside the board before the play begins.
    DiscId add(DiscSet set, cv::Point2f at);

    /// A free place beside the board that the camera sees, if there is one.
    [[nodiscard]] cv::Point2f besideBoardInView();

    /// People are not exact: the disc lands near `to`. If another lies there, it goes on top.
    Timing carry(Seconds begin, Seat seat, DiscId disc, cv::Point2f to, CarryStyle style = CarryStyle::lift);
    /// The disc is first put down on `stop`, and held there.
    Timing carryBy(Seconds begin, Seat seat, DiscId disc, cv::Point2f stop, Seconds held, cv::Point2f to);
    /// With both hands at once.
    Timing swap(Seconds begin, Seat seat, DiscId one, DiscId other);
    /// Returns when the hand has left.
    Seconds idle(Seconds begin, Seat seat, Idling idling, cv::Point2f at, Seconds duration);
    /// Returns when it is over.
    Seconds suffer(Seconds begin, Mishap mishap, Seconds duration);

    [[nodiscard]] Moment momentAt(Seconds time) const;
    [[nodiscard]] const TableSetup& setup() const { return setup_; }

private:
    struct Piece {
        Disc disc;
        Track track;
    };
    struct Visit {
        HandLook look;
        HandPose pose;
        Track track;
        bool shadowOnly = false;
    };

    struct Stop {
        cv::Vec3f at;
        Seconds held;
    };

    Timing carryTo(Seconds begin, Seat seat, Piece& piece, const cv::Vec3f& goal, CarryStyle style,
                   std::optional<Stop> stop = std::nullopt);
    [[nodiscard]] cv::Vec3f onTable(cv::Point2f onBoard, float height = 0) const;
    /// A hand that comes from its seat and arrives at `at`.
    Visit& reachIn(Seconds begin, Seat seat, Gesture gesture, const cv::Vec3f& at);
    Seconds withdraw(Visit& visit);
    void bumpBoard(Seconds begin, Seconds end);

    TableSetup setup_;
    Dice dice_;
    std::vector<Piece> pieces_;
    std::vector<Visit> visits_;
    Track board_{{}, {}};   ///< Its shift and its turn.
    Track camera_{{}, {}};  ///< Likewise.
    std::vector<Seconds> lampSwitches_;
    std::vector<Unrest> blackouts_;
};

}  // namespace bellwether::simulation
