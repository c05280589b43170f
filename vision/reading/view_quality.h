#pragma once

#include "vision/setup_advice.h"

namespace bellwether {

/// How well the camera sees a board, as each kind of board measures it.
struct ViewQuality {
    std::vector<Cell> cutOff;
    std::vector<Cell> glaring;
    float brightest = 255;     ///< The brightest channel of the board's light parts.
    float foreshortening = 1;  ///< The cosine of the tilt.
    bool tooSmall = false;
    bool blurred = false;
};

[[nodiscard]] std::vector<SetupAdvice> adviceOn(const ViewQuality& quality);

}  // namespace bellwether
