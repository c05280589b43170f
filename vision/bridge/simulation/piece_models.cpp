#include "vision/bridge/simulation/piece_models.h"

#include <opencv2/imgproc.hpp>
#include <span>

#include "calibration/bridge/artwork.h"
#include "vision/bridge/simulation/coin_faces.h"
#include "vision/bridge/simulation/meeple_outlines.h"
#include "vision/simulation/palette.h"

namespace bellwether::bridge {
namespace {

using namespace simulation;

std::span<PieceModel> sideOf(PieceModels& pieces, std::size_t side) {
    return std::span(pieces).subspan(side * simulatedPieces / 2, simulatedPieces / 2);
}

const cv::Mat3b& builtInToken(std::size_t kind, TokenEdition edition) {
    static const auto pictures = [] {
        const Grid grid{
            {-tokenRadius, -tokenRadius}, faceTexels / (2 * tokenRadius), {faceTexels, faceTexels}};
        std::array<cv::Mat3b, 8> all;
        for (int index = 0; index < std::ssize(all); ++index) {
            all.at(index) = painted(tokenDrawing(index % 4, static_cast<TokenEdition>(index / 4)), grid);
        }
        return all;
    }();
    return pictures.at(kind + 4 * static_cast<std::size_t>(edition));
}

/// On card, on coins or on draughts discs.
PieceModels makeTokens(Dice& dice, const PieceOptions& options) {
    const float thickness = dice.oneOf({0.7F, 2.4F, 2.4F, 3.F, dice.between(4, 7.5F)}) * options.scale;
    const float radius = (tokenRadius + (dice.chance(0.3F) ? dice.between(0, 2) : 0)) * options.scale;
    const auto shape = std::make_shared<Cutout>(Cutout::disc(radius, thickness, 0.3F));
    const Printer printer = randomPrinter(dice, options.print);
    PieceModels pieces;
    for (std::size_t side = 0; side < 2; ++side) {
        PieceModel token{.shape = shape,
                         .colour = dice.oneOf({paleColour(dice), metalColour(dice), darkColour(dice)}),
                         .gloss = 0.03F,
                         .faceRadius = tokenRadius * options.scale};
        for (std::size_t status = 0; status < 2; ++status) {
            const cv::Mat3b& given = options.tokenPictures.at(2 * side + status);
            token.faces[status] =
                printer.print(given.empty() ? builtInToken(2 * side + status, options.edition) : given);
        }
        std::ranges::fill(sideOf(pieces, side), token);
    }
    return pieces;
}

PieceModels makeCoins(Dice& dice, const PieceOptions& options) {
    const float smaller = dice.between(9.3F, 11.2F);
    const std::array radii{smaller, smaller + dice.between(1.6F, 3)};
    const cv::Scalar sticker = dice.oneOf<cv::Scalar>({{50, 50, 215}, {200, 90, 30}, {60, 170, 40}});
    PieceModels pieces;
    for (std::size_t side = 0; side < 2; ++side) {
        const float radius = radii[side] * options.scale;
        const auto shape = std::make_shared<Cutout>(Cutout::disc(radius, dice.between(1.5F, 2.4F), 0.25F));
        const Mint mint = randomMint(dice);
        const cv::Mat1f tails = randomRelief(dice);
        for (PieceModel& coin : sideOf(pieces, side)) {
            coin = {
                .shape = shape, .colour = mint.metal * 0.85F, .gloss = 0.12F, .faceRadius = radius + 1e-3F};
            // As on euros, the heads differ from coin to coin.
            coin.faces = {coinFace(dice, randomRelief(dice), mint), coinFace(dice, tails, mint)};
            if (options.style == PieceStyle::stickeredCoins) {
                cv::circle(coin.faces[0], cv::Point2f(faceTexels / 2.F, faceTexels / 2.F) + dice.offset(4),
                           30, sticker, cv::FILLED, cv::LINE_AA);
            }
        }
    }
    return pieces;
}

Species speciesOf(Dice& dice, const PieceOptions& options) {
    if (options.style != PieceStyle::otherMeeples) {
        return options.style == PieceStyle::sheepMeeples ? Species::sheep : Species::person;
    }
    return options.catalogue == Catalogue::heldOut
               ? dice.oneOf({Species::bird, Species::rabbit})
               : dice.oneOf({Species::beast, Species::oddment, Species::chimera, Species::chimera,
                             Species::chimera});
}

PieceModels makeMeeples(Dice& dice, const PieceOptions& options) {
    Outline outline = randomOutline(dice, speciesOf(dice, options));
    for (cv::Point2f& corner : outline) {
        corner *= options.scale;
    }
    const float thickness = dice.between(7, 11.5F) * options.scale;
    PieceModel meeple{.shape = std::make_shared<Cutout>(outline, thickness, dice.scaleBetween(0.05F, 1)),
                      .colour = {},
                      .gloss = dice.scaleBetween(0.02F, 0.3F),
                      .grain = dice.chance(0.3F) ? dice.between(0.01F, 0.06F) : 0,
                      .faceRadius = dice.chance(0.12F) ? dice.between(0.7F, 1.6F) : 0};
    const Colour ivory(dice.between(0.88F, 1.01F), dice.between(0.98F, 1), 1);
    const Colour white = ivory * dice.between(0.8F, 0.98F);
    const Colour black = similarColour(dice, Colour::all(dice.between(0.08F, 0.25F)), 0.08F);
    const std::array colours{dice.chance(0.1F) ? woodColour(dice, 0.85F) : white,
                             dice.chance(0.12F) ? darkColour(dice) : black};
    PieceModels pieces;
    for (std::size_t side = 0; side < 2; ++side) {
        meeple.colour = colours[side];
        std::ranges::fill(sideOf(pieces, side), meeple);
    }
    return pieces;
}

}  // namespace

PieceModels randomPieces(Dice& dice, const PieceOptions& options) {
    switch (options.style) {
        case PieceStyle::tokens:
            return makeTokens(dice, options);
        case PieceStyle::coins:
        case PieceStyle::stickeredCoins:
            return makeCoins(dice, options);
        default:
            return makeMeeples(dice, options);
    }
}

}  // namespace bellwether::bridge
