#include "vision/training/bridge_shot.h"

#include <opencv2/imgproc.hpp>
#include "vision/simulation/room.h"
#include "vision/training/blemishes.h"
#include "vision/training/example_scene.h"

namespace bellwether::bridge {
namespace {

using namespace simulation;

struct Framing {
    Camera camera;    ///< For the part that is painted.
    cv::Rect pixels;  ///< That part of the whole picture.
    Shot shot;
};

Framing randomFraming(Dice& dice, const MatTable& table, cv::Point2f aim, float pixelsPerMillimetre,
                      cv::Size patchesShown) {
    Camera camera{.size = {},
                  .lookAt = cv::Point2f(4, 4) + dice.offset(0.4F),
                  .tilt = dice.chance(0.8F) ? dice.between(0, 0.95F) : dice.between(0.5F, 1.27F),
                  .turn = dice.chance(0.4F) ? dice.below(4) * static_cast<float>(CV_PI / 2) : dice.angle(),
                  .roll = dice.around(0.05F),
                  .distance = dice.scaleBetween(8, 20),
                  .squarePixels = pixelsPerMillimetre * millimetresPerSquare,
                  .axisShift = {}};
    camera.turn += dice.around(0.15F);
    const int width =
        cvRound(camera.squarePixels * std::max(camera.distance * dice.between(0.85F, 1.45F), 10.F));
    camera.size = {width, width * 3 / 4};
    MatTable filmed{table.shape, {}, {}};
    filmed.room.camera = camera;
    Corners corners = filmed.corners();
    const float error = dice.scaleBetween(0.1F, 0.8F) * pixelsPerMillimetre;
    for (cv::Point2f& corner : corners) {
        corner += dice.offset(error);
    }
    const cv::Size2f area = table.shape.area().size();
    const MatPose pose(
        table.shape,
        BoardPose(corners).homography() * cv::Matx33d::diag({8 / area.width, 8 / area.height, 1}),
        camera.size);
    const SlantView view(pose);
    const cv::Rect patches(
        cv::Point(view.toView(aim)) - cv::Point(patchesShown.width / 2, patchesShown.height * 3 / 5),
        patchesShown);
    std::vector<cv::Point2f> outline;
    for (const cv::Point corner :
         {patches.tl(), patches.br(), {patches.x, patches.br().y}, {patches.br().x, patches.y}}) {
        outline.push_back(pose.toPicture(view.toMat(corner)));
    }
    const cv::Rect pixels =
        (cv::boundingRect(outline) - cv::Point(3, 3) + cv::Size(6, 6)) & cv::Rect({}, camera.size);
    camera.axisShift = cv::Point2f(camera.size.width - pixels.width, camera.size.height - pixels.height) / 2 -
                       cv::Point2f(pixels.tl());
    camera.size = pixels.size();
    return {camera, pixels, {pose, view, patches}};
}

cv::Mat wholePicture(const Shot& shot, cv::Rect pixels, const cv::Mat& part) {
    cv::Mat whole = cv::Mat::zeros(shot.pose.picture(), part.type());
    part.copyTo(whole(pixels));
    return whole;
}

void paintProps(Dice& dice, Canvas& canvas, const MatTable& table, const Projection& view) {
    const cv::Point2f way = heading(dice.angle());
    const cv::Point2f at = cv::Point2f(4, 4) + way * dice.between(3.8F, 5.2F);
    if (dice.chance(0.3F)) {
        const Disc mug = randomMug(dice, at + way);
        paintDiscs(canvas, {&mug, 1}, view, table.room.lighting);
    } else if (dice.chance(0.5F)) {
        const Limb pen = randomPen(dice, at, at + heading(dice.angle()) * 3.5F);
        paintLimbs(canvas, {&pen, 1}, view, table.room.lighting);
    }
}

}  // namespace

std::optional<Shot> randomShot(Dice& dice, MatTable& table, PieceStyle style, float pixelsPerMillimetre,
                               cv::Size patches) {
    refurnish(dice, table, style);
    const cv::Rect2f area = table.shape.area();
    const cv::Point2f aim = middleOf(area) + cv::Point2f{dice.between(-0.55F, 0.55F) * area.width,
                                                         dice.around(0.22F) * area.height};
    auto [camera, pixels, shot] = randomFraming(dice, table, aim, pixelsPerMillimetre, patches);
    if (pixels.width < 16 || pixels.height < 16) {
        return std::nullopt;
    }
    const Projection view(camera);
    const Lighting& lighting = table.room.lighting;
    Canvas canvas = paintGround(table.room.surfaces, {}, camera, lighting);
    if (dice.chance(0.3F)) {
        paintBlemishes(dice, canvas, view);
    }
    paintProps(dice, canvas, table, view);

    std::vector<ExamplePile> piles = randomPiles(dice, table, aim, 72);
    const std::vector<Limb> hand =
        dice.chance(0.4F) ? randomHand(dice, table, aim, piles) : std::vector<Limb>();
    std::vector<PosedPiece> poses;
    for (const ExamplePile& pile : piles) {
        poses.insert(poses.end(), pile.pieces.begin(), pile.pieces.end());
    }
    PiecesShown shown = paintPieces(canvas, poses, view, lighting);
    cv::Mat1f cover = cv::Mat1f::zeros(canvas.size());
    const cv::Size smear =
        dice.chance(0.25F) ? cv::Size{1 + dice.below(16), 1 + dice.below(16)} : cv::Size(1, 1);
    paintLimbs(canvas, hand, view, lighting, {smear, dice.chance(0.15F), &cover});
    shown.owner.setTo(0, cover > 0.5F);
    if (dice.chance(0.06F)) {
        addBands(canvas, {dice.between(0.1F, 0.4F), camera.squarePixels * dice.scaleBetween(1, 6),
                          dice.between(0, 1)});
    }
    Sensor sensor = anySensor(dice);
    sensor.noise *= dice.chance(0.5F) ? 0.35F : 1;  // Video is smoothed as it is compressed.
    // Burnt-out paper would leave no trace of a white piece.
    sensor.gain /=
        std::max(1.F, sensor.gain[1] * lighting.glowAt(cv::Point2f(4, 4) +
                                                       (aim - middleOf(area)) / millimetresPerSquare)[1]);
    shot.picture =
        wholePicture(shot, pixels, Grain(dice, canvas.size(), sensor).addTo(develop(canvas, sensor), dice));
    shot.cover = wholePicture(shot, pixels, cover > 0.5F);
    shot.bodies = wholePicture(shot, pixels, shown.owner > 0);
    shot.paper = cv::Vec3b(sensor.gain * (240 * dice.between(0.85F, 1.2F)));

    std::size_t pieces = 0;
    for (const ExamplePile& pile : piles) {
        pieces += pile.pieces.size();
        const PosedPiece& top = pile.pieces.back();
        const bool disc = top.model->isDisc();
        const float height =
            top.at[2] * millimetresPerSquare + top.model->height(top.sleeping) * (disc ? 1 : 0.5F);
        const cv::Point2f pixel = view.toPicture({top.at[0], top.at[1], height / millimetresPerSquare});
        const auto inSight = static_cast<float>(cv::countNonZero(shown.owner == static_cast<double>(pieces)));
        shot.piles.push_back({pile,
                              style == PieceStyle::tokens ? PieceType::token
                              : disc                      ? PieceType::coin
                                                          : PieceType::meeple,
                              project(shot.pose.homography().inv(), pixel + cv::Point2f(pixels.tl())), height,
                              inSight / std::max(shown.whole[pieces - 1], 1)});
    }
    return shot;
}

}  // namespace bellwether::bridge
