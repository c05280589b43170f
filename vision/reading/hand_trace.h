#pragma once

#include "referee/sighting.h"

namespace bellwether {

/// Tells a hand at a place from a jump of the picture. A hand takes time to come and go; after a cut or a
/// freeze, the place differs from one frame to the next and is still again at once.
class HandTrace {
public:
    /// Call it for every frame, with the time at which something last moved at the place.
    void follow(bool resting, Seconds lastMotion, Seconds now) {
        constexpr Seconds quickestHand{0.11};
        // A hand that pauses beside the place is still on the same visit.
        constexpr Seconds pause{0.15};
        if (!resting && wasResting_ && now - restedAt_ > pause) {
            began_ = now;
        }
        restedAt_ = resting && !wasResting_ ? now : restedAt_;
        if (!resting || !wasResting_) {
            sawHand_ = lastMotion - began_ >= quickestHand;
        }
        wasResting_ = resting;
    }
    /// In the latest stretch in which the place was not resting.
    [[nodiscard]] bool sawHand() const { return sawHand_; }

private:
    Seconds began_{};
    Seconds restedAt_{};
    bool wasResting_ = false;
    bool sawHand_ = false;
};

}  // namespace bellwether
