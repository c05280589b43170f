#pragma once

#include "vision/simulation/dice.h"
#include "vision/simulation/scene.h"

namespace bellwether::bridge {

inline constexpr int faceTexels = 128;

/// What all coins of one value have in common.
struct Mint {
    simulation::Colour metal;
    simulation::Colour core;  ///< Another metal on some.
    float boldness = 1;       ///< How much the relief shows.
    float lustre = 0;         ///< Of the fan of light that fine grooves make.
};

[[nodiscard]] Mint randomMint(simulation::Dice& dice);
/// The heights of a coin's face: a raised rim, lettering, and an emblem of blots and bars.
[[nodiscard]] cv::Mat1f randomRelief(simulation::Dice& dice);
/// Each coin is worn in its own way, and has its highlights on another side.
[[nodiscard]] cv::Mat3b coinFace(simulation::Dice& dice, const cv::Mat1f& relief, const Mint& mint);

}  // namespace bellwether::bridge
