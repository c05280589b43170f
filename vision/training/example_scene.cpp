#include "vision/training/example_scene.h"

#include <algorithm>

#include <opencv2/imgproc.hpp>
#include "vision/simulation/board_prints.h"
#include "vision/simulation/hand.h"
#include "vision/simulation/palette.h"
#include "vision/simulation/pieces.h"
#include "vision/simulation/room.h"
#include "vision/simulation/strokes.h"
#include "vision/simulation/surfaces.h"
#include "vision/training/blemishes.h"

namespace bellwether::simulation {
namespace {

Catalogue anyCatalogue(Dice& dice) {
    return dice.chance(0.3F) ? Catalogue::awkward : Catalogue::familiar;
}

/// The reader always turns the board so that the camera is at the bottom, give or take an eighth of a turn.
Camera exampleCamera(Dice& dice, const cv::Vec2f& squarePixels) {
    Camera camera{.size = {},
                  .lookAt = cv::Point2f(4, 4) + dice.offset(0.7F),
                  .tilt = dice.chance(0.3F) ? dice.between(0, 0.2F) : dice.between(0.15F, 1.25F),
                  .turn = dice.chance(0.5F) ? dice.around(0.1F) : dice.between(-0.9F, 0.9F),
                  .roll = 0,
                  .distance = dice.scaleBetween(7.5F, 22),
                  .squarePixels = dice.scaleBetween(squarePixels[0], squarePixels[1]),
                  .axisShift = {}};
    camera.distance += 4 * std::sin(camera.tilt);
    camera.turn = camera.tilt < 0.15F ? camera.turn * 0.2F : camera.turn;
    const float margin = dice.chance(0.25F) ? dice.between(-0.1F, 1) : 1.9F;
    std::vector<cv::Point2f> outline;
    for (const float x : {-margin, 8 + margin}) {
        for (const float y : {-margin, 8 + margin}) {
            outline.push_back(Projection(camera).toPicture({x, y, 0}));
        }
    }
    const cv::Rect frame = cv::boundingRect(outline) & cv::Rect(-330, -330, 660, 660);
    camera.size = frame.size();
    camera.axisShift = -cv::Point2f(frame.tl() + frame.br()) / 2;
    return camera;
}

bool hasRoom(const Disc& disc, const std::vector<Disc>& others) {
    return std::ranges::none_of(others, [&](const Disc& other) {
        return cv::norm(other.at - disc.at) < other.look.radius + disc.look.radius;
    });
}

/// Small pieces can share a square side by side.
void addNeighbour(Dice& dice, Example& example, std::vector<Disc>& discs) {
    Disc neighbour = discs.back();
    neighbour.at += heading(dice.angle()) * (2 * neighbour.look.radius + dice.between(0.01F, 0.1F));
    neighbour.look.colour = dice.oneOf({neighbour.look.colour, paleColour(dice), darkColour(dice)});
    if (hasRoom(neighbour, discs)) {
        discs.push_back(neighbour);
        example.pieces.push_back({neighbour.at, neighbour});
    }
}

void placePieces(Dice& dice, const ExampleTable& table, Example& example, std::vector<Disc>& discs) {
    const Surfaces& surfaces = table.surfaces;
    const PieceMix mix = anyPieceMix(dice);
    const bool chess = mix.men > 0.5F;
    // From low down, a crowd of chessmen hides most of their feet.
    const float mostMen = table.camera.tilt > 0.95F ? 0.4F : 1.2F;
    const float crowding = chess ? dice.between(0.25F, mostMen) : dice.between(0.2F, 0.95F);
    const float lightShare = chess ? 0.5F : dice.oneOf({0.1F, 0.15F, 0.5F, 0.85F});
    const float pileShare = dice.chance(mix.tallDiscs) ? 0.5F : 0.12F;
    for (int row = -2; row < 10; ++row) {
        for (int column = -2; column < 10; ++column) {
            const bool onBoard = cv::Rect(0, 0, 8, 8).contains(cv::Point(column, row));
            const bool dark = ((row + column) % 2 == 0) == surfaces.firstCellDark;
            if (!dice.chance(onBoard ? crowding * (dark ? 1 - lightShare : lightShare) : 0.11F)) {
                continue;
            }
            const DiscLook look =
                anyDiscLook(dice, dark ? surfaces.darkSquare : surfaces.lightSquare, surfaces, mix);
            const cv::Point2f stray =
                !onBoard || dice.chance(0.12F) ? dice.pointBetween(-0.5F, 0.5F) : dice.offset(0.09F);
            Disc disc{look, cv::Point2f(column + 0.5F, row + 0.5F) + stray, 0, dice.angle()};
            if (!hasRoom(disc, discs)) {
                continue;
            }
            const cv::Point2f foot = disc.at;
            discs.push_back(disc);
            if (!look.figure && look.height > 0.1F && look.height < 0.55F && dice.chance(pileShare)) {
                disc.lift = look.height;
                disc.at += dice.offset(dice.scaleBetween(0.015F, 0.16F));
                disc.look.colour =
                    dice.chance(0.55F) ? look.colour : dice.oneOf({paleColour(dice), darkColour(dice)});
                discs.push_back(disc);
            }
            example.pieces.push_back({foot, disc});
            if (disc.lift == 0 && look.radius < 0.33F && dice.chance(0.05F)) {
                addNeighbour(dice, example, discs);
            }
        }
    }
}

void paintProps(Dice& dice, const ExampleTable& table, Canvas& canvas) {
    const Projection view(table.camera);
    const auto beside = [&](float gap) {
        const float along = dice.between(-1, 9);
        return dice.oneOf<cv::Point2f>({{-gap, along}, {8 + gap, along}, {along, -gap}});
    };
    if (dice.chance(0.3F)) {
        const Disc mug = randomMug(dice, beside(dice.between(1.5F, 2.6F)));
        paintDiscs(canvas, {&mug, 1}, view, table.lighting);
    }
    if (dice.chance(0.3F)) {
        const cv::Point2f from = beside(dice.between(0.8F, 1.8F));
        const cv::Point2f outward = (from - cv::Point2f(4, 4)) * 0.4F;
        const Limb pen = randomPen(dice, from, from + outward + dice.offset(1));
        paintLimbs(canvas, {&pen, 1}, view, table.lighting);
    }
}

}  // namespace

PieceMix anyPieceMix(Dice& dice) {
    const PieceMix draughts{.men = 0, .counters = 0.04F, .tallDiscs = 0.01F};
    const PieceMix tallDraughts{.men = 0.02F, .counters = 0, .tallDiscs = 0.75F};
    const PieceMix chess{.men = 1, .counters = 0, .tallDiscs = 0};
    const PieceMix oddments{.men = 0.2F, .counters = 0.7F, .tallDiscs = 0.1F};
    return dice.oneOf(
        {draughts, draughts, draughts, draughts, tallDraughts, chess, chess, chess, chess, chess, oddments});
}

DiscLook anyDiscLook(Dice& dice, const Colour& ground, const Surfaces& surfaces, const PieceMix& mix) {
    if (dice.chance(mix.men)) {
        const Colour colour =
            dice.oneOf({paleColour(dice), paleColour(dice), darkColour(dice), darkColour(dice) * 0.6F,
                        vividColour(dice), woodColour(dice, dice.between(0.2F, 0.9F)),
                        similarColour(dice, ground, 0.2F), similarColour(dice, surfaces.lightSquare, 0.12F),
                        similarColour(dice, surfaces.darkSquare, 0.25F)});
        return randomMan(dice, anyMan(dice), colour);
    }
    const Colour colour = dice.oneOf({paleColour(dice), darkColour(dice), darkColour(dice), vividColour(dice),
                                      vividColour(dice), woodColour(dice, dice.between(0.2F, 0.9F)),
                                      similarColour(dice, ground, 0.25F), similarColour(dice, ground, 0.35F),
                                      similarColour(dice, surfaces.lightSquare, 0.15F),
                                      similarColour(dice, surfaces.darkSquare, 0.25F)});
    if (dice.chance(mix.counters)) {
        // Something so small and flat cannot be told from a stain unless its colour stands out.
        const Colour own = dice.chance(0.3F) ? metalColour(dice) : colour;
        if (contrastOf(own, ground) > 0.35F) {
            return randomCounter(dice, own);
        }
    }
    const bool blackOnBlack = brightnessOf(ground) < 0.25F && dice.chance(0.25F);
    DiscLook look = randomDiscLook(dice, blackOnBlack ? similarColour(dice, ground, 0.2F) : colour);
    if (dice.chance(mix.tallDiscs)) {
        const bool stout = dice.chance(0.5F);
        look.radius = stout ? dice.between(0.42F, 0.53F) : dice.between(0.22F, 0.45F);
        look.height = stout ? dice.between(0.22F, 0.45F) : dice.between(0.3F, 0.65F);
        look.sticker = dice.chance(0.15F) ? dice.between(0.4F, 0.8F) : 0;
    } else if (dice.chance(0.14F) && contrastOf(colour, ground) > 0.4F) {
        look = {.colour = colour,
                .radius = dice.between(0.25F, 0.5F),
                .height = 0.01F,
                .bevel = 0.01F,
                .gloss = 0.05F};
    } else if (dice.chance(0.08F)) {
        look.radius = dice.chance(0.6F) ? dice.between(0.24F, 0.3F) : dice.between(0.46F, 0.53F);
    } else if (dice.chance(0.05F)) {
        look.sticker = dice.between(0.3F, 0.8F);
    }
    return look;
}

bool leavesTrace(const Disc& disc, const Canvas& painted, const Canvas& bare, const Projection& view,
                 const Sensor& sensor) {
    const cv::Vec3f top = above(disc.at, disc.lift + (disc.look.figure ? 0.3F : disc.look.height));
    const cv::Point2f middle = view.toPicture(top);
    const cv::Rect area =
        pixelsAround(middle, middle, 1.2F * disc.look.radius * view.pixelsPerSquare(top), painted.size());
    if (area.empty()) {
        return false;
    }
    const double change = cv::norm(painted(area), bare(area)) / std::sqrt(3. * area.area());
    return 255 * change * sensor.gain[1] > 1.5 + 0.45 * sensor.noise;
}

std::vector<Limb> anyHand(Dice& dice, const Example& example) {
    HandLook look = randomHandLook(dice, anyCatalogue(dice));
    if (dice.chance(0.12F)) {
        look.skin = anyColour(dice);
    }
    const cv::Point2f at = dice.pointBetween(-0.5F, 8.5F);
    HandPose pose{dice.oneOf({Gesture::pinch, Gesture::pinch, Gesture::point, Gesture::flat, Gesture::fist}),
                  {at.x, at.y, dice.scaleBetween(0.2F, 2)},
                  heading(dice.angle())};
    if (!example.pieces.empty() && dice.chance(0.5F)) {
        const Disc& held = example.pieces[dice.below(static_cast<int>(example.pieces.size()))].top;
        pose.at = {held.at.x, held.at.y, held.lift + held.look.height};
        pose.grip = held.look.radius * (held.look.figure ? 0.5F : 1);
    }
    return limbsOf(look, pose);
}

Sensor anySensor(Dice& dice) {
    Sensor sensor = randomSensor(dice);
    sensor.gain *= dice.oneOf({1.F, 1.F, 1.F, 1.F, 1.F, 0.6F, 0.45F, 1.3F});
    sensor.blur *= dice.chance(0.12F) ? 1.8F : 1;
    sensor.noise *= dice.chance(0.12F) ? 2.2F : 1;
    if (dice.chance(0.13F)) {
        // One dim, warm lamp.
        const float warmth = dice.between(0, 0.55F);
        sensor.gain = Colour(1 - warmth, 1 - warmth / 2, 1) * dice.between(0.25F, 0.6F);
        sensor.haze = dice.between(0, 0.05F);
        sensor.noise = dice.between(1, 5.5F);
    }
    sensor.jpegQuality = dice.chance(0.6F) ? 30 + dice.below(65) : 0;
    return sensor;
}

BoardPose roughPose(Dice& dice, const Camera& camera) {
    const BoardPose exact(Projection(camera).tableToPicture());
    const float error = dice.scaleBetween(0.005F, 0.07F) * exact.squarePixels();
    Corners corners = exact.corners();
    for (cv::Point2f& corner : corners) {
        corner += dice.offset(error);
    }
    return BoardPose(corners);
}

ExampleTable randomExampleTable(Dice& dice, const cv::Vec2f& squarePixels) {
    ExampleTable table;
    table.camera = exampleCamera(dice, squarePixels);
    table.surfaces = randomSurfaces(
        dice,
        {.catalogue = anyCatalogue(dice), .texelsPerSquare = 2 * cvRound(table.camera.squarePixels * 0.55F)});
    if (dice.chance(0.06F)) {
        printFields(dice, table.surfaces);
    } else if (dice.chance(0.35F)) {
        printLogos(dice, table.surfaces, 1 + dice.below(10));
    }
    if (dice.chance(0.05F)) {
        printChequeredBorder(dice, table.surfaces);
    }
    if (dice.chance(0.08F)) {
        printHinge(dice, table.surfaces);
    }
    table.lighting = randomLighting(dice, dice.between(0.2F, 1));
    if (dice.chance(0.18F)) {
        addSunlight(dice, table.lighting);
    }
    table.ground = paintGround(table.surfaces, {}, table.camera, table.lighting);
    return table;
}

Example randomExample(Dice& dice, const ExampleTable& table) {
    const Projection view(table.camera);
    Canvas canvas = table.ground.clone();
    Example example;
    example.cover = cv::Mat1f::zeros(canvas.size());
    paintBlemishes(dice, canvas, view);
    paintProps(dice, table, canvas);
    const Canvas bare = canvas.clone();
    std::vector<Disc> discs;
    placePieces(dice, table, example, discs);
    paintDiscs(canvas, discs, view, table.lighting);
    const Sensor sensor = anySensor(dice);
    for (Example::Piece& piece : example.pieces) {
        piece.visible = leavesTrace(piece.top, canvas, bare, view, sensor);
    }
    for (int hands = dice.oneOf({0, 0, 0, 1, 1, 1, 2}); hands > 0; --hands) {
        const cv::Size smear =
            dice.chance(0.3F) ? cv::Size{1 + dice.below(16), 1 + dice.below(16)} : cv::Size(1, 1);
        const std::vector<Limb> limbs = anyHand(dice, example);
        paintLimbs(canvas, limbs, view, table.lighting, {smear, dice.chance(0.12F), &example.cover});
    }
    if (dice.chance(0.08F)) {
        addBands(canvas, {dice.between(0.1F, 0.4F), table.camera.squarePixels * dice.scaleBetween(1.5F, 8),
                          dice.between(0, 1)});
    }
    example.picture = Grain(dice, canvas.size(), sensor).addTo(develop(canvas, sensor), dice);
    return example;
}

}  // namespace bellwether::simulation
