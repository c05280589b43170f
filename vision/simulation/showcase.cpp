#include "vision/simulation/showcase.h"

#include "vision/simulation/textures.h"

namespace bellwether::simulation {
namespace {

constexpr std::uint64_t seed = 11;
constexpr int showcaseTexels = 64;

Surfaces woodOnCloth(Dice& dice) {
    constexpr int frame = showcaseTexels * 3 / 8;
    constexpr int side = 8 * showcaseTexels + 2 * frame;
    const Colour walnut(0.16F, 0.25F, 0.38F);
    Surfaces surfaces{
        .table = {}, .board = {}, .lightSquare = {0.62F, 0.8F, 0.91F}, .darkSquare = {0.24F, 0.39F, 0.58F}};

    const cv::Mat1f grain = smoothNoise(dice, {side, side}, {60, 2.5F});
    cv::Mat4b board(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const bool onFrame = std::min(x, y) < frame || std::max(x, y) >= side - frame;
            const bool dark = ((x - frame) / showcaseTexels + (y - frame) / showcaseTexels) % 2 == 1;
            const Colour wood = onFrame ? walnut : dark ? surfaces.darkSquare : surfaces.lightSquare;
            const cv::Vec3b colour = wood * (255 + (dark ? 12 * grain(x, y) : 6 * grain(y, x)));
            const int fromEdge =
                std::min({x, y, side - 1 - x, side - 1 - y});  // It fades there, or it is jagged.
            board(y, x) = {colour[0], colour[1], colour[2], cv::saturate_cast<uchar>(fromEdge * 80)};
        }
    }
    surfaces.board = {board, cv::Point2f(-frame, -frame) / showcaseTexels, showcaseTexels};

    constexpr int clothSide = 10 * showcaseTexels;
    const cv::Mat1f weave = smoothNoise(dice, {clothSide, clothSide}, {12, 1.5F});
    cv::Mat3b cloth(clothSide, clothSide);
    for (int y = 0; y < clothSide; ++y) {
        for (int x = 0; x < clothSide; ++x) {
            cloth(y, x) = Colour(0.7F, 0.71F, 0.64F) * (255 + 4 * (weave(y, x) + weave(x, y)));
        }
    }
    surfaces.table = {cloth, {-6, -6}, showcaseTexels / 2.F};
    return surfaces;
}

}  // namespace

TableSetup showcaseSetup(cv::Size pictureSize) {
    Dice dice(seed);
    TableSetup setup = randomSetup(seed, {.pictureSize = pictureSize, .harshness = 0});
    setup.surfaces = woodOnCloth(dice);
    setup.camera = {.size = pictureSize,
                    .lookAt = {4, 4.45F},
                    .tilt = 0.5F,
                    .turn = 0.1F,
                    .distance = 16,
                    .squarePixels = pictureSize.height / 9.4F,
                    .axisShift = {}};
    setup.lighting.lamps = {Lamp{{0.55F, 0.35F}, 0.33F, 0.3F}, Lamp{{}, 0, 0.3F}};
    setup.lighting.contactShadow = 0.35F;
    setup.lighting.glow.texels.setTo(cv::Scalar(1, 1, 1, 0));
    setup.sensor = {.noise = 1};
    setup.lightDiscs = {.colour = {0.88F, 0.94F, 0.97F}, .height = 0.2F, .rings = 2, .ringDepth = 0.2F};
    setup.darkDiscs = setup.lightDiscs;
    setup.darkDiscs.colour = {0.14F, 0.13F, 0.13F};
    setup.hands = {};
    setup.hands[0].skin = {0.36F, 0.47F, 0.64F};
    setup.hands[0].sleeve = {0.2F, 0.6F, 0.85F};
    setup.hands[1].skin = {0.6F, 0.7F, 0.9F};
    setup.hands[1].sleeve = {0.62F, 0.38F, 0.2F};
    for (HandLook& hand : setup.hands) {
        hand.size = 0.8F;  // Children's.
    }
    setup.mugs.clear();
    setup.pens.clear();
    return setup;
}

}  // namespace bellwether::simulation
