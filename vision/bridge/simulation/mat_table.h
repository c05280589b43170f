// A simulated table for the bridge game. Its room, camera and hands are those of the checkerboard's
// simulation, which measures in squares.
#pragma once

#include "calibration/bridge/mat.h"
#include "vision/bridge/simulation/piece_painter.h"
#include "vision/simulation/table_setup.h"

namespace bellwether::bridge {

struct MatOptions {
    cv::Size pictureSize{1280, 720};
    float tiltDegrees = 25;  ///< From overhead.
    float turnDegrees = 0;   ///< Of the camera round the mat.
    PieceStyle pieces = PieceStyle::tokens;
    PrintStyle print = PrintStyle::colour;
    MatShape shape{};
    simulation::Catalogue catalogue = simulation::Catalogue::familiar;
    float harshness = 0.15F;  ///< Of the light, from 0 to 1.
    /// Pictures to use instead of the built-in drawings: of the playing area, and of the tokens in the order
    /// WwBb.
    cv::Mat3b matPicture{};
    std::array<cv::Mat3b, 4> tokenPictures{};
};

struct MatTable {
    MatShape shape;
    simulation::TableSetup room;  ///< With the mat for its board.
    PieceModels pieces;

    /// From millimetres on the unbumped mat to squares on the table.
    [[nodiscard]] cv::Vec3f toTable(const cv::Vec3f& onMat) const;
    /// The corners of the unbumped playing area in the picture.
    [[nodiscard]] Corners corners() const;
    /// Lays a sheet of paper on the table, of which `grid` covers all.
    void lay(const cv::Mat3b& paper, const Grid& grid);
};

/// The seed chooses the table top, the light, the hands, the sensor, and the shapes and faces of the pieces.
[[nodiscard]] MatTable makeMatTable(std::uint64_t seed, const MatOptions& options = {});

}  // namespace bellwether::bridge
