#include "vision/bridge/simulation/mat_table.h"

#include <opencv2/imgproc.hpp>

namespace bellwether::bridge {
namespace {

using namespace simulation;

constexpr float paperMargin = 14;

Camera cameraFor(const MatOptions& options, const MatTable& table) {
    constexpr float degree = CV_PI / 180;
    Camera camera{.size = options.pictureSize,
                  .lookAt = {4, 4},
                  .tilt = options.tiltDegrees * degree,
                  .turn = options.turnDegrees * degree,
                  .roll = 0,
                  .distance = 11,
                  .squarePixels = 1,
                  .axisShift = {}};
    const cv::Rect2f shown = grown(options.shape.area(), 36);
    const cv::Point2f half = cv::Point2f(camera.size.width, camera.size.height) / 2;
    float fullness = 0;
    for (const float x : {shown.x, shown.br().x}) {
        for (const float y : {shown.y + 20, shown.br().y - 20}) {
            const cv::Point2f at = Projection(camera).toPicture(table.toTable({x, y, 0})) - half;
            fullness = std::max({fullness, std::abs(at.x) / half.x, std::abs(at.y) / half.y});
        }
    }
    camera.squarePixels = 1 / fullness;
    return camera;
}

}  // namespace

cv::Vec3f MatTable::toTable(const cv::Vec3f& onMat) const {
    const cv::Point2f middle = middleOf(shape.area());
    return (onMat - cv::Vec3f(middle.x, middle.y, 0)) / millimetresPerSquare + cv::Vec3f(4, 4, 0);
}

Corners MatTable::corners() const {
    const cv::Size2f size = shape.area().size();
    const auto seen = [&](float x, float y) { return Projection(room.camera).toPicture(toTable({x, y, 0})); };
    return {seen(0, 0), seen(size.width, 0), seen(size.width, size.height), seen(0, size.height)};
}

void MatTable::lay(const cv::Mat3b& paper, const Grid& grid) {
    constexpr int matt = 80;  // The least gloss that still counts as a board.
    cv::Mat sheet;
    cv::merge(std::vector<cv::Mat>{paper, cv::Mat1b(grid.size, matt)}, sheet);
    const cv::Vec3f corner = toTable({grid.origin.x, grid.origin.y, 0});
    room.surfaces.board = {sheet, {corner[0], corner[1]}, grid.scale * millimetresPerSquare};
}

MatTable makeMatTable(std::uint64_t seed, const MatOptions& options) {
    Dice dice(seed);
    MatTable table{
        options.shape,
        randomSetup(seed, {.pictureSize = options.pictureSize,
                           .catalogue = options.catalogue,
                           .harshness = options.harshness}),
        randomPieces(dice, {options.pieces, options.catalogue, options.print, options.tokenPictures})};
    table.room.camera = cameraFor(options, table);
    table.room.sensor.haze = std::clamp(table.room.sensor.haze, 0.F, 0.04F);
    table.room.lighting.onWalls = table.room.otherLighting.onWalls = dice.between(0.5F, 0.9F);
    const Grid grid = Grid::over(grown(options.shape.area(), paperMargin),
                                 std::ceil(table.room.camera.squarePixels / millimetresPerSquare));
    const cv::Mat3b artwork = matArtwork(dice, options.shape, options.print, grid);
    if (!options.matPicture.empty()) {
        const cv::Mat area = artwork(grid.pixelsOf(options.shape.area()));
        cv::resize(options.matPicture, area, area.size(), 0, 0, cv::INTER_AREA);
    }
    table.lay(randomPrinter(dice, options.print).print(artwork), grid);
    return table;
}

}  // namespace bellwether::bridge
