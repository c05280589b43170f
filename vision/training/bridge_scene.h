// Random corners of random bridge tables, more crowded than in any game.
#pragma once

#include "vision/bridge/simulation/mat_table.h"

namespace bellwether::bridge {

/// Bottom to top.
struct ExamplePile {
    std::vector<PosedPiece> pieces;
    std::vector<int> kinds;
    bool held = false;  ///< In the air, between fingers.
};

/// A mat on a table, with neither camera nor pieces yet.
[[nodiscard]] MatTable randomExampleMat(simulation::Dice& dice, float pixelsPerMillimetre);

/// Chooses other pieces, and other light.
void refurnish(simulation::Dice& dice, MatTable& table, PieceStyle style);

/// Piles within `reach` millimetres of a point of the mat, most of the stacks on the bridge.
[[nodiscard]] std::vector<ExamplePile> randomPiles(simulation::Dice& dice, const MatTable& table,
                                                   cv::Point2f around, float reach);

/// A hand near a point. It may take hold of a pile, and lift it.
[[nodiscard]] std::vector<simulation::Limb> randomHand(simulation::Dice& dice, const MatTable& table,
                                                       cv::Point2f around, std::vector<ExamplePile>& piles);

}  // namespace bellwether::bridge
