// When a step is sure enough for the referee to act on it.
#pragma once

#include "referee/follower/beam.h"

namespace bellwether::tracking {

/// Whether waiting may still bring a greater lead.
enum class Patience { left, spent };

class Leads {
public:
    Leads(const Scene& scene, const Beam& beam, const History& chosen)
        : scene_(scene), beam_(beam), chosen_(chosen) {}

    /// Whether the looks bear out that a move was made, even if its first square is still covered.
    [[nodiscard]] bool wasSeen(const Step& step) const;
    /// Whether the chosen history is far enough ahead of those without this step.
    [[nodiscard]] bool isAhead(const Step& step, Patience patience) const;
    /// For a step that blames nobody: whether it is at rest and has a small lead.
    [[nodiscard]] bool isSettled(const Step& step) const;
    /// For a foul after what the referee holds: whether it is understood, and has a large lead over
    /// every history that does not blame the same sides.
    [[nodiscard]] bool isBeyondDoubt(const Step& foul) const;

    [[nodiscard]] bool hasRested(const Step& foul) const;

private:
    /// Whether one end of a move cannot show, and the other end bears it out.
    [[nodiscard]] bool isImplied(const Step& move, Cell unseen) const;
    /// Whether a piece of the side, or of either, is missing or under a hand that came with the step.
    [[nodiscard]] bool mayMoveAlong(const Step& step, std::optional<Side> side) const;
    /// Whether a hand changed a stack before the foul, with another place changed too or not in full view.
    [[nodiscard]] bool mayHideMove(const Step& foul) const;
    [[nodiscard]] bool isUnderstood(const Step& foul) const;

    const Scene& scene_;
    const Beam& beam_;
    const History& chosen_;
};

}  // namespace bellwether::tracking
