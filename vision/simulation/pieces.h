// The things that people play with when they have no draughts men.
#pragma once

#include "vision/simulation/dice.h"
#include "vision/simulation/scene.h"

namespace bellwether::simulation {

enum class Man {
    pawn,
    rook,
    knight,
    bishop,
    queen,
    king,
    cone,     ///< As for Ludo.
    carving,  ///< Of no particular shape: a figurine, a block or a toy.
};

/// Pawns are the commonest.
[[nodiscard]] Man anyMan(Dice& dice);
/// No two are of the same proportions.
[[nodiscard]] DiscLook randomMan(Dice& dice, Man man, const Colour& colour);
/// Something small and flat: a plastic counter, a coin or a button.
[[nodiscard]] DiscLook randomCounter(Dice& dice, const Colour& colour);

}  // namespace bellwether::simulation
