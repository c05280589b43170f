// What makers put on an 8x8 board besides its squares. None of it is a piece.
#pragma once

#include "vision/simulation/dice.h"
#include "vision/simulation/scene.h"

namespace bellwether::simulation {

/// Emblems and words, on squares chosen at random.
void printLogos(Dice& dice, Surfaces& surfaces, int count);
/// A round or eight-sided field on every square, or on every square of one colour.
void printFields(Dice& dice, Surfaces& surfaces);
/// A narrow strip all round, whose lettered boxes go on with the chequers.
void printChequeredBorder(Dice& dice, Surfaces& surfaces);
/// The strip where the halves of a folding board meet.
void printHinge(Dice& dice, Surfaces& surfaces);

}  // namespace bellwether::simulation
