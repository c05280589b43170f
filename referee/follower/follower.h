// Follows any game through a camera's sightings. It keeps rival histories instead of one position, so that
// neither the players' slips nor its own cost more than the next few moves.
// docs/development/following.md has the method.
#pragma once

#include <set>

#include "referee/follower/beam.h"
#include "referee/follower/reminders.h"

namespace bellwether::tracking {

class Follower {
public:
    /// The game must outlive it.
    explicit Follower(const Game& game, const WeighingSettings& settings = {})
        : settings_(settings), scene_(game, settings_) {}
    Follower(const Follower&) = delete;
    Follower& operator=(const Follower&) = delete;

    /// The referee has to accept the verdict before the next sighting.
    [[nodiscard]] Verdict follow(const Sighting& sighting, const Referee& referee);

    /// The place that the camera sees in a cell. Unset until it is known how the board lies.
    [[nodiscard]] std::optional<Place> placeOf(Cell cell) const;
    /// Whether the board has such a cell.
    [[nodiscard]] bool has(Cell cell) const { return scene_.perception().cells().has(cell); }

private:
    void keepUpWith(const Referee& referee);
    /// What lies beside the board is no piece of the game while all of those are seen on it.
    void dismissBesideUnless(Cells hidden);
    /// The start positions that the table may show, the likeliest first.
    [[nodiscard]] std::vector<History> startsInView(const Referee& referee) const;
    /// Returns whether the table shows a start position that is not to be ruled on as play.
    bool considerStart(const Referee& referee, Verdict& verdict);
    void askForStart(const Referee& referee, Verdict& verdict);
    void begin(const std::vector<History>& starts, Verdict& verdict);
    void announcePlay(const Referee& referee, Verdict& verdict, bool lastChance = false);
    bool correctItself(const Referee& referee, Verdict& verdict);
    void announceFoul(const Referee& referee, Verdict& verdict);
    void glimpse(const Referee& referee, Verdict& verdict) const;
    void tell(const StepPtr& step, Misfit againstRivals);

    WeighingSettings settings_;
    Scene scene_;
    Beam beam_;
    Reminders reminders_;
    Hold<Fingerprint> foulAhead_;
    int timesOverruled_ = 0;
    std::vector<History> starts_;
    std::optional<Fingerprint> startDealtWith_;  ///< Begun or asked about, and in view ever since.
    std::optional<Fingerprint> startOffered_;
    std::set<Fingerprint> startsRefused_;
    bool startConfirmed_ = false;  ///< A game has been played with these pieces.
};

}  // namespace bellwether::tracking

namespace bellwether {
using tracking::Follower;
}
