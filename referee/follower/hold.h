#pragma once

#include <optional>

#include "referee/sighting.h"

namespace bellwether::tracking {

/// Times how long one thing has lasted without a break.
template <typename Thing>
class Hold {
public:
    /// Call it with every frame that shows the thing.
    Seconds follow(const Thing& thing, Seconds now) {
        if (thing != thing_) {
            thing_ = thing;
            since_ = now;
        }
        return now - since_;
    }
    void reset() { thing_.reset(); }

private:
    std::optional<Thing> thing_;
    Seconds since_{};
};

}  // namespace bellwether::tracking
