// Paints a simulated table, back to front: the ground, the discs, the hands; then the camera develops it.
#pragma once

#include <span>

#include "vision/simulation/dice.h"
#include "vision/simulation/scene.h"

namespace bellwether::simulation {

/// Colours as they reach the camera.
using Canvas = cv::Mat3f;

[[nodiscard]] Canvas paintGround(const Surfaces& surfaces, const Placement& placement, const Camera& camera,
                                 const Lighting& lighting);

void paintDiscs(Canvas& canvas, std::span<const Disc> discs, const Projection& view,
                const Lighting& lighting);

struct LimbEffects {
    cv::Size smear{1, 1};        ///< Motion blur, in pixels.
    bool shadowOnly = false;     ///< For somebody who walks past the lamp.
    cv::Mat1f* cover = nullptr;  ///< If set, receives how much of each pixel the limbs hide.
};

void paintLimbs(Canvas& canvas, std::span<const Limb> limbs, const Projection& view, const Lighting& lighting,
                const LimbEffects& effects = {});

/// For a canvas or an 8-bit picture.
void addBands(cv::Mat& picture, const Bands& bands);

/// Exposure and focus. The result is 8-bit BGR.
[[nodiscard]] cv::Mat develop(const Canvas& canvas, const Sensor& sensor);

/// Adds what differs from frame to frame: noise and compression.
class Grain {
public:
    Grain(Dice& dice, cv::Size size, const Sensor& sensor);

    [[nodiscard]] cv::Mat addTo(const cv::Mat& developed, Dice& dice) const;

private:
    // Both are larger than a frame, so that each frame can take another part.
    cv::Mat brighter_;
    cv::Mat darker_;
    int jpegQuality_;
};

}  // namespace bellwether::simulation
