#pragma once

#include <span>
#include <vector>

#include "vision/bridge/simulation/piece_models.h"
#include "vision/simulation/painter.h"

namespace bellwether::bridge {

inline constexpr float millimetresPerSquare = 40;

struct PosedPiece {
    const PieceModel* model = nullptr;
    cv::Vec3f at;  ///< The middle of its underside, in squares on the table.
    float turn = 0;
    bool sleeping = false;

    bool operator==(const PosedPiece&) const = default;
};

/// What the camera sees of each piece.
struct PiecesShown {
    cv::Mat1b owner;         ///< For each pixel, one more than the number of the piece there; else 0.
    std::vector<int> whole;  ///< For each piece, the pixels that it would have with nothing in front of it.
};

/// Paints pieces by following each pixel's ray, with their shadows on the table and on each other.
PiecesShown paintPieces(simulation::Canvas& canvas, std::span<const PosedPiece> poses,
                        const simulation::Projection& view, const simulation::Lighting& lighting);

}  // namespace bellwether::bridge
