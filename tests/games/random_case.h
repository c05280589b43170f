#pragma once

#include "tests/games/scripted_game.h"

namespace bellwether::scripted {

struct RandomCase {
    ScriptedGame game;
    double framesPerSecond;
};

/// A table and its camera's frames a second, both from the seed.
inline std::pair<simulation::TableSetup, double> randomCamera(
    simulation::Catalogue catalogue, std::uint64_t seed,
    simulation::PieceKind pieces = simulation::PieceKind::draughts) {
    simulation::Dice dice(~seed);
    const auto size = dice.oneOf<cv::Size>({{640, 480}, {640, 360}, {640, 360}, {480, 360}, {400, 300}});
    simulation::TableSetup table =
        simulation::randomSetup(seed, {.pictureSize = size, .catalogue = catalogue, .pieces = pieces});
    table.cameraShake = dice.chance(0.12F) ? dice.between(0.1F, 0.4F) : 0;
    return {std::move(table), dice.oneOf({6., 6., 8., 8., 10., 15.})};
}

/// The same with a game. With fewer moves it is the beginning of the same game.
inline RandomCase randomCase(simulation::Catalogue catalogue, std::uint64_t seed, int mostMoves = 36) {
    auto [table, framesPerSecond] = randomCamera(catalogue, seed);
    RandomCase one{ScriptedGame(std::move(table), seed), framesPerSecond};
    one.game.playAtRandom(mostMoves);
    return one;
}

}  // namespace bellwether::scripted
