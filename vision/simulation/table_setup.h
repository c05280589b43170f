#pragma once

#include <vector>

#include "referee/checkerboard_sighting.h"
#include "vision/simulation/hand.h"
#include "vision/simulation/scene.h"

namespace bellwether::simulation {

/// Everything about a simulated table that stays the same through a game.
struct TableSetup {
    Surfaces surfaces;
    Camera camera;
    Lighting lighting;
    Lighting otherLighting;  ///< After the lamp has been switched.
    Sensor sensor;
    DiscLook lightDiscs;
    DiscLook darkDiscs;
    std::array<HandLook, 2> hands;  ///< Of the player behind row 0, and of the one behind row 7.
    std::vector<Disc> mugs;
    std::vector<Limb> pens;
    float cameraShake = 0;  ///< Of a hand-held phone, in squares.

    [[nodiscard]] const DiscLook& lookOf(DiscSet set) const {
        return set == DiscSet::light ? lightDiscs : darkDiscs;
    }
};

enum class PieceKind { draughts, chessmen, counters };

struct SetupOptions {
    cv::Size pictureSize{640, 480};
    Catalogue catalogue = Catalogue::familiar;
    float steepestDegrees = 55;
    float harshness = 0.5F;  ///< Of the light, from 0 to 1.
    PieceKind pieces = PieceKind::draughts;
};

[[nodiscard]] TableSetup randomSetup(std::uint64_t seed, const SetupOptions& options = {});

}  // namespace bellwether::simulation
