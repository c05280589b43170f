#pragma once

#include <optional>

#include "vision/bridge/reader_format.h"
#include "vision/training/bridge_scene.h"

namespace bellwether::bridge {

/// A picture of a random scene, of which only the part is painted that `patches` show.
struct Shot {
    struct Pile {
        ExamplePile pile;
        PieceType type{};
        cv::Point2f seenAt;  ///< The middle of its top piece, on the mat.
        float height = 0;
        float visible = 0;  ///< The share of that piece that shows.
    };

    MatPose pose;  ///< As it would be found: a little off, and with a guess at the lens.
    SlantView view;
    cv::Rect patches;
    cv::Mat picture{};
    cv::Mat1b cover{};
    cv::Mat1b bodies{};
    cv::Vec3f paper{};
    std::vector<Pile> piles{};
};

/// Puts new pieces on the mat, and films them from a new place. Unset if the camera misses them.
[[nodiscard]] std::optional<Shot> randomShot(simulation::Dice& dice, MatTable& table, PieceStyle style,
                                             float pixelsPerMillimetre, cv::Size patches);

}  // namespace bellwether::bridge
