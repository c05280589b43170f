// Random sets of pieces for a simulated bridge.
#pragma once

#include <array>
#include <memory>

#include "calibration/bridge/artwork.h"
#include "vision/bridge/simulation/cutout.h"
#include "vision/bridge/simulation/mat_prints.h"

namespace bellwether::bridge {

inline constexpr int simulatedPieces = 10;  ///< White's five come first.

enum class PieceStyle { tokens, coins, stickeredCoins, sheepMeeples, peopleMeeples, otherMeeples };

struct PieceModel {
    std::shared_ptr<const Cutout> shape;
    simulation::Colour colour;
    float gloss = 0.1F;
    float grain = 0;
    std::array<cv::Mat3b, 2> faces{};  ///< A disc's standing and sleeping one. A disc always lies.
    float faceRadius = 0;              ///< Of a face; or of a meeple's painted eye.

    [[nodiscard]] bool isDisc() const { return !faces[0].empty(); }
    [[nodiscard]] float height(bool sleeping) const {
        return 2 * shape->half()[sleeping || isDisc() ? 2 : 1];
    }
};

struct PieceOptions {
    PieceStyle style = PieceStyle::tokens;
    simulation::Catalogue catalogue = simulation::Catalogue::familiar;
    PrintStyle print = PrintStyle::colour;
    std::array<cv::Mat3b, 4> tokenPictures{};  ///< In the order WwBb, instead of the built-in drawings.
    float scale = 1;                           ///< A home-made bridge is not measured in true millimetres.
    TokenEdition edition = TokenEdition::current;
};

using PieceModels = std::array<PieceModel, simulatedPieces>;

[[nodiscard]] PieceModels randomPieces(simulation::Dice& dice, const PieceOptions& options);

}  // namespace bellwether::bridge
