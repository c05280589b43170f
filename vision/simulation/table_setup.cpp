#include "vision/simulation/table_setup.h"

#include "vision/simulation/palette.h"
#include "vision/simulation/pieces.h"
#include "vision/simulation/room.h"
#include "vision/simulation/surfaces.h"

namespace bellwether::simulation {
namespace {

/// Two sets that a player can tell apart. Either may be as dark or as light as the squares.
void chooseDiscs(Dice& dice, TableSetup& setup) {
    Colour light;
    Colour dark;
    do {
        light = dice.oneOf({paleColour(dice), paleColour(dice), woodColour(dice, dice.between(0.7F, 0.9F)),
                            vividColour(dice)});
        dark = dice.oneOf({darkColour(dice), darkColour(dice), darkColour(dice), vividColour(dice)});
    } while (contrastOf(light, dark) < 1.2F || brightnessOf(light) < 1.5F * brightnessOf(dark));
    setup.lightDiscs = randomDiscLook(dice, light);
    setup.darkDiscs = setup.lightDiscs;
    setup.darkDiscs.colour = dark;
}

void replaceDiscs(Dice& dice, PieceKind kind, TableSetup& setup) {
    for (DiscLook* look : {&setup.lightDiscs, &setup.darkDiscs}) {
        if (kind == PieceKind::chessmen) {
            *look = randomMan(dice, dice.chance(0.5F) ? Man::pawn : anyMan(dice), look->colour);
        } else if (kind == PieceKind::counters) {
            *look = randomCounter(dice, look->colour);
        }
    }
}

}  // namespace

TableSetup randomSetup(std::uint64_t seed, const SetupOptions& options) {
    Dice dice(seed);
    TableSetup setup;
    setup.camera =
        randomCamera(dice, options.pictureSize, options.steepestDegrees * static_cast<float>(CV_PI) / 180);
    setup.surfaces = randomSurfaces(dice, {.catalogue = options.catalogue,
                                           .texelsPerSquare = 2 * cvRound(setup.camera.squarePixels * 0.6F)});
    setup.lighting = randomLighting(dice, options.harshness);
    setup.otherLighting = randomLighting(dice, options.harshness);
    const Colour lampColour = similarColour(dice, Colour::all(0.7F), 0.2F);
    cv::multiply(setup.otherLighting.glow.texels, cv::Scalar(lampColour[0], lampColour[1], lampColour[2], 1),
                 setup.otherLighting.glow.texels);
    setup.sensor = randomSensor(dice);
    chooseDiscs(dice, setup);
    setup.hands = {randomHandLook(dice, options.catalogue), randomHandLook(dice, options.catalogue)};
    if (dice.chance(0.5F)) {
        setup.mugs.push_back(randomMug(dice, {dice.between(12.5F, 14), dice.between(0, 8)}));
    }
    if (dice.chance(0.5F)) {
        const cv::Point2f end{dice.between(-4.5F, -3.3F), dice.between(0, 6)};
        setup.pens.push_back(randomPen(dice, end, end + cv::Point2f(-1, 3)));
    }
    replaceDiscs(dice, options.pieces, setup);
    return setup;
}

}  // namespace bellwether::simulation
