#include "vision/checkerboard/close_up.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <opencv2/core.hpp>

#include "vision/checkerboard/reader_format.h"

namespace bellwether {
namespace {

const cv::Point footPixel(CloseUp::side / 2, 38);

cv::Matx33d toBoard(const CloseUpPlace& place) {
    constexpr double step = 1 / CloseUp::squarePixels;
    cv::Matx33d fromFoot(step, 0, (0.5 - footPixel.x) * step, 0, step, (0.5 - footPixel.y) * step, 0, 0, 1);
    for (int turn = 0; turn < place.quarters; ++turn) {
        fromFoot = cv::Matx33d(0, -1, 0, 1, 0, 0, 0, 0, 1) * fromFoot;
    }
    return cv::Matx33d(1, 0, place.foot.x, 0, 1, place.foot.y, 0, 0, 1) * fromFoot;
}

float stretched(float contrast) {
    constexpr int stepsPerUnit = 256;
    constexpr int steps = 4 * stepsPerUnit;
    static const std::array<float, 2 * steps + 1> table = [] {
        std::array<float, 2 * steps + 1> values{};
        for (int step = -steps; step <= steps; ++step) {
            values[step + steps] = 0.8F * std::asinh(6.F * step / stepsPerUnit);
        }
        return values;
    }();
    return table[std::clamp(cvRound(contrast * stepsPerUnit), -steps, steps) + steps];
}

}  // namespace

CloseUp closeUpOf(const cv::Mat& picture, const BoardPose& pose, const SquareColours& colours,
                  const CloseUpPlace& place) {
    const cv::Mat pixels =
        resample(picture, pose.homography() * toBoard(place), {CloseUp::side, CloseUp::side},
                 pose.squarePixels() / CloseUp::squarePixels, pose.bend());
    CloseUp closeUp{place, logLevelsOf(pixels)};
    closeUp.levels -= cv::Scalar(reader::boardLevel(colours));
    return closeUp;
}

CloseUp emptyCloseUp(const SquareColours& colours, const CloseUpPlace& place) {
    const cv::Vec3f contrast = reader::firstCellLevel(colours);
    const cv::Matx33d placing = toBoard(place);
    CloseUp closeUp{place, cv::Mat3f::zeros(CloseUp::side, CloseUp::side)};
    for (int y = 0; y < CloseUp::side; ++y) {
        for (int x = 0; x < CloseUp::side; ++x) {
            const cv::Vec3d at = placing * cv::Vec3d(x, y, 1);
            const cv::Point square(cvFloor(at[0]), cvFloor(at[1]));
            if (boardWithMargin(0).contains(square)) {
                closeUp.levels(y, x) = (square.x + square.y) % 2 == 0 ? contrast : -contrast;
            }
        }
    }
    return closeUp;
}

float boldnessOf(const CloseUp& closeUp) {
    constexpr int reach = 9;
    cv::Scalar mean;
    cv::Scalar spread;
    cv::meanStdDev(
        closeUp.levels(cv::Rect(footPixel - cv::Point(reach, reach), cv::Size(2 * reach, 2 * reach))), mean,
        spread);
    return static_cast<float>(spread[1]);
}

cv::Mat comparisonInput(const CloseUp& now, const CloseUp& reference) {
    constexpr int reach = 13;
    std::vector<cv::Vec3f> atFoot;
    for (int y = -reach; y <= reach; y += 2) {
        for (int x = -reach; x <= reach; x += 2) {
            atFoot.push_back(now.levels(footPixel + cv::Point(x, y)));
        }
    }
    const cv::Vec3f middle = medianColour(std::move(atFoot));
    cv::Mat blob(std::vector{1, 6, CloseUp::side, CloseUp::side}, CV_32F);
    for (int plane = 0; plane < 6; ++plane) {
        const cv::Mat3f& levels = plane < 3 ? now.levels : reference.levels;
        const int channel = plane % 3;
        std::transform(levels[0], levels[0] + levels.total(), blob.ptr<float>(0, plane),
                       [&](const cv::Vec3f& level) { return stretched(level[channel] - middle[channel]); });
    }
    return blob;
}

}  // namespace bellwether
