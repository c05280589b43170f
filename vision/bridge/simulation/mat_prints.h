// Mats as people print or draw them.
#pragma once

#include "calibration/bridge/plan.h"
#include "vision/simulation/dice.h"
#include "vision/simulation/scene.h"

namespace bellwether::bridge {

/// All but the last show the built-in drawing. `freehand` keeps only its fields and markers.
enum class PrintStyle { colour, grey, linesOnly, freehand };

struct Printer {
    float blackest = 18;  ///< No ink is black, and no paper white.
    float whitest = 237;
    float saturation = 1;

    [[nodiscard]] cv::Mat3b print(const cv::Mat3b& picture) const;
};

[[nodiscard]] Printer randomPrinter(simulation::Dice& dice, PrintStyle style);

/// What goes to the printer. The paper is white beyond the playing area.
[[nodiscard]] cv::Mat3b matArtwork(simulation::Dice& dice, const MatShape& shape, PrintStyle style,
                                   const Grid& grid);

}  // namespace bellwether::bridge
