#pragma once

#include "vision/reading/band_remover.h"
#include "vision/reading/repeat_watch.h"

namespace bellwether {

/// The first stage for every kind of board.
class FrameIntake {
public:
    /// Notes in the sighting what is known of the frame itself, and returns the frame that is to be read.
    const Frame& take(const Frame& filmed, BoardSighting& sighting) {
        sighting.time = filmed.time;
        sighting.photo = filmed.photo;
        sighting.repeated = repeats_.isRepeat(filmed.picture);
        sighting.damaged = filmed.damaged;
        return bands_.withoutBands(filmed);
    }

private:
    RepeatWatch repeats_;
    BandRemover bands_;
};

}  // namespace bellwether
