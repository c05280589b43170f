// Labelled examples from one random table each. An example is a network's input as signed bytes, and then
// its wanted output as floats.
#pragma once

#include <ostream>

#include "vision/simulation/dice.h"

namespace bellwether::simulation {

void writeTopViews(Dice& dice, std::ostream& file);
void writeCloseUps(Dice& dice, std::ostream& file);
void writeBridgeViews(Dice& dice, std::ostream& file);
void writeBridgeCloseUps(Dice& dice, std::ostream& file);

/// The wanted output where either answer would do.
inline constexpr float unlabelled = -1;

inline void writeInput(const cv::Mat& blob, std::ostream& file) {
    constexpr float bytesPerUnit = 40;
    cv::Mat bytes;
    blob.convertTo(bytes, CV_8S, bytesPerUnit);
    file.write(bytes.ptr<char>(), static_cast<std::streamsize>(bytes.total()));
}

}  // namespace bellwether::simulation
