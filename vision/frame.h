#pragma once

#include <opencv2/core/mat.hpp>

#include "referee/sighting.h"

namespace bellwether {

struct Frame {
    cv::Mat picture;       ///< 8-bit BGR, turned upright.
    Seconds time{};        ///< Never runs backwards.
    bool photo = false;    ///< One of a series of stills rather than a frame of a film.
    bool damaged = false;  ///< The source lost frames before this one, or garbled it.
};

}  // namespace bellwether
