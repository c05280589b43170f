#include "vision/training/bridge_scene.h"

#include "vision/simulation/palette.h"
#include "vision/simulation/room.h"
#include "vision/simulation/surfaces.h"

namespace bellwether::bridge {
namespace {

using namespace simulation;

Catalogue anyCatalogue(Dice& dice) {
    return dice.chance(0.3F) ? Catalogue::awkward : Catalogue::familiar;
}

PrintStyle anyPrint(Dice& dice) {
    using enum PrintStyle;
    return dice.oneOf({colour, colour, grey, linesOnly, freehand, freehand, freehand, freehand});
}

ExamplePile pileOf(Dice& dice, const MatTable& table, cv::Point2f foot, int count) {
    ExamplePile pile;
    const bool discs = table.pieces[0].isDisc();
    const float sloppiness = dice.scaleBetween(0.4F, discs ? 3 : 1.8F);
    const float untidiness = dice.chance(0.25F) ? 0.3F : 9;
    const float turn = dice.angle();
    cv::Vec3f at(foot.x, foot.y, 0);
    for (int level = 0; level < count; ++level) {
        const int kind = dice.below(4);
        const PieceModel& model = table.pieces.at(kind / 2 * 5 + dice.below(5));
        pile.pieces.push_back({&model, table.toTable(at), turn + dice.around(untidiness), kind % 2 == 1});
        pile.kinds.push_back(kind);
        const cv::Point2f slip = dice.offset(sloppiness);
        at = {(at[0] + foot.x) / 2 + slip.x, (at[1] + foot.y) / 2 + slip.y,
              at[2] + model.height(kind % 2 == 1)};
    }
    return pile;
}

}  // namespace

MatTable randomExampleMat(Dice& dice, float pixelsPerMillimetre) {
    MatTable table;
    if (dice.chance(0.12F)) {
        table.shape = {3 + dice.below(4), dice.between(100, 200), false};
    }
    table.room.surfaces = randomSurfaces(
        dice, {.catalogue = anyCatalogue(dice), .texelsPerSquare = 2 * cvRound(pixelsPerMillimetre * 22)});
    const Grid grid = Grid::over(grown(table.shape.area(), dice.between(8, 19)), 1.3F * pixelsPerMillimetre);
    const PrintStyle style = anyPrint(dice);
    const Printer printer = randomPrinter(dice, style);
    table.lay(printer.print(matArtwork(dice, table.shape, style, grid)), grid);
    return table;
}

void refurnish(Dice& dice, MatTable& table, PieceStyle style) {
    table.pieces = randomPieces(
        dice, {.style = style,
               .print = anyPrint(dice),
               .scale = table.shape.printed ? dice.between(0.9F, 1.12F) : dice.between(0.65F, 1.25F),
               .edition = dice.chance(0.35F) ? TokenEdition::first : TokenEdition::current});
    Lighting& lighting = table.room.lighting = randomLighting(dice, dice.between(0, 1));
    if (dice.chance(0.1F)) {
        addSunlight(dice, lighting);
    }
    lighting.onWalls = dice.between(0.4F, 1);
}

std::vector<ExamplePile> randomPiles(Dice& dice, const MatTable& table, cv::Point2f around, float reach) {
    std::vector<ExamplePile> piles;
    std::vector<cv::Point2f> feet;
    const auto widthOf = [](const PieceModel& model) {
        return 2 * std::max(model.shape->half()[0], model.shape->half()[1]);
    };
    const float width = (widthOf(table.pieces.front()) + widthOf(table.pieces.back())) / 2;
    const auto put = [&](cv::Point2f foot, int count) {
        const float gap = width * dice.between(0.9F, 1.15F);
        if (cv::norm(foot - around) < 1.3F * reach &&
            std::ranges::none_of(feet, [&](cv::Point2f other) { return cv::norm(other - foot) < gap; })) {
            feet.push_back(foot);
            piles.push_back(pileOf(dice, table, foot, count));
        }
    };
    const auto anyCount = [&] {
        return dice.oneOf({1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7 + dice.below(4)});
    };
    for (int space = 1; space <= table.shape.spaces; ++space) {
        if (dice.chance(0.7F)) {
            const cv::Point2f foot = middleOf(table.shape.field(space)) + dice.offset(3.5F);
            put(foot, anyCount());
        }
    }
    for (int tries = 10 + dice.below(26); tries > 0; --tries) {
        const cv::Point2f foot = around + dice.pointBetween(-reach, reach);
        put(foot, dice.chance(0.14F) ? anyCount() : 1);
    }
    return piles;
}

std::vector<Limb> randomHand(Dice& dice, const MatTable& table, cv::Point2f around,
                             std::vector<ExamplePile>& piles) {
    HandLook look = randomHandLook(dice, anyCatalogue(dice));
    look.size *= dice.between(0.9F, 1.4F);
    if (dice.chance(0.1F)) {
        look.skin = anyColour(dice);
    }
    const cv::Point2f at = around + dice.pointBetween(-90, 90);
    HandPose pose{dice.oneOf({Gesture::pinch, Gesture::pinch, Gesture::point, Gesture::flat, Gesture::fist}),
                  table.toTable({at.x, at.y, dice.scaleBetween(6, 70)}), heading(dice.angle())};
    if (!piles.empty() && dice.chance(0.5F)) {
        ExamplePile& pile = piles[dice.below(static_cast<int>(piles.size()))];
        pile.held = dice.chance(0.3F);
        const float lift = pile.held ? dice.between(0.1F, 0.8F) : 0;
        for (PosedPiece& piece : pile.pieces) {
            piece.at[2] += lift;
        }
        const PosedPiece& top = pile.pieces.back();
        pose.gesture = Gesture::pinch;
        pose.at = top.at + cv::Vec3f(0, 0, top.model->height(top.sleeping) / millimetresPerSquare);
        pose.grip = dice.between(0.12F, 0.32F);
    }
    return limbsOf(look, pose);
}

}  // namespace bellwether::bridge
