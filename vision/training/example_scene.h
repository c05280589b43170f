// Tables for training: far more crowded and varied than a game, with every disc of its own make.
#pragma once

#include <vector>

#include "calibration/board_pose.h"
#include "vision/simulation/painter.h"

namespace bellwether::simulation {

struct ExampleTable {
    Surfaces surfaces;
    Camera camera;
    Lighting lighting;
    Canvas ground;
};

/// The shares of the pieces on one table that are no ordinary draughts men.
struct PieceMix {
    float men = 0;
    float counters = 0;
    float tallDiscs = 0;
};

struct Example {
    /// A disc, or a pile of them.
    struct Piece {
        cv::Point2f foot;
        Disc top;
        bool visible = true;  ///< A black disc in a black corner may leave no trace in the picture.
    };
    cv::Mat picture;
    cv::Mat1f cover;

    std::vector<Piece> pieces;
};

/// `squarePixels` is the least and the most that the camera may have across a square.
[[nodiscard]] ExampleTable randomExampleTable(Dice& dice, const cv::Vec2f& squarePixels);
[[nodiscard]] Example randomExample(Dice& dice, const ExampleTable& table);
[[nodiscard]] PieceMix anyPieceMix(Dice& dice);

/// The pose as a board finder would give it: a little off.
[[nodiscard]] BoardPose roughPose(Dice& dice, const Camera& camera);
/// A piece of any make for a square of the colour `ground`, which it often nearly shares.
[[nodiscard]] DiscLook anyDiscLook(Dice& dice, const Colour& ground, const Surfaces& surfaces,
                                   const PieceMix& mix);
/// A hand anywhere, or at one of the example's pieces.
[[nodiscard]] std::vector<Limb> anyHand(Dice& dice, const Example& example);
[[nodiscard]] Sensor anySensor(Dice& dice);
[[nodiscard]] bool leavesTrace(const Disc& disc, const Canvas& painted, const Canvas& bare,
                               const Projection& view, const Sensor& sensor);

}  // namespace bellwether::simulation
