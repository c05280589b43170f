// The few rival histories that are worth keeping, as a speech recogniser keeps a beam.
#pragma once

#include <vector>

#include "referee/follower/history.h"
#include "referee/referee.h"

namespace bellwether::tracking {

class Beam {
public:
    /// Begins anew from the referee's state, with the board lying in every way that it may.
    void restart(const Scene& scene, const Referee& referee);
    /// Begins anew from the first of these start positions. The others stay its rivals.
    void start(const Scene& scene, const std::vector<History>& starts);
    /// Brings every history up to the scene, and adds those that may follow.
    void advance(const Scene& scene, const Referee& referee);
    /// The referee has acted on this step and all before it, and no longer holds to any other.
    void tell(const StepPtr& step, Misfit againstRivals);

    /// The cheapest first.
    [[nodiscard]] const std::vector<History>& histories() const { return histories_; }
    /// The step that the referee's state is that of. Null until the first restart.
    [[nodiscard]] const StepPtr& told() const { return told_; }
    [[nodiscard]] bool agreesWithReferee(const History& history) const {
        return history.lastTold() == told_.get();
    }
    /// The cheapest history that does; null if there is none.
    [[nodiscard]] const History* official() const;

private:
    void expand(const Scene& scene, const Referee& referee);
    void addTurned(const Scene& scene);
    void addRearranged(const Scene& scene, const Referee& referee);
    void add(History history);
    void prune(const WeighingSettings& settings);

    std::vector<History> histories_;
    StepPtr told_;
};

}  // namespace bellwether::tracking
