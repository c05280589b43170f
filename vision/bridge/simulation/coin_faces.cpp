#include "vision/bridge/simulation/coin_faces.h"

#include <opencv2/imgproc.hpp>

#include "vision/simulation/palette.h"
#include "vision/simulation/textures.h"

namespace bellwether::bridge {

using namespace simulation;

namespace {

const cv::Point2f middle(faceTexels / 2.F, faceTexels / 2.F);

Colour anyMetal(Dice& dice) {
    const Colour silver(0.67F, 0.68F, 0.68F);
    return similarColour(
        dice, dice.oneOf({silver, silver, Colour(0.35F, 0.62F, 0.74F), Colour(0.3F, 0.45F, 0.7F)}), 0.16F);
}

}  // namespace

Mint randomMint(Dice& dice) {
    const Colour metal = anyMetal(dice);
    return {metal, dice.chance(0.2F) ? anyMetal(dice) : metal, dice.scaleBetween(0.9F, 2.2F),
            dice.chance(0.4F) ? dice.between(0.05F, 0.25F) : 0};
}

cv::Mat1f randomRelief(Dice& dice) {
    cv::Mat1f relief(faceTexels, faceTexels, 0.F);
    cv::circle(relief, middle, faceTexels / 2 - 2, 1, 5);
    const float gap = dice.angle();
    for (int letter = 0; letter < 16; ++letter) {
        const cv::Point2f way = heading(gap + letter * 0.27F);
        cv::line(relief, middle + way * 46, middle + way * 53 + dice.offset(1.5F), 1, 3);
    }
    for (int stroke = 0; stroke < 12; ++stroke) {
        const cv::Point2f way = heading(dice.angle());
        const cv::Point2f from = middle + way * dice.between(0, 34);
        const cv::Point2f to = from + dice.offset(9);
        const float height = dice.between(0.5F, 1.4F);
        cv::line(relief, from, to, height, 2 + dice.below(7));
    }
    cv::GaussianBlur(relief, relief, {}, 1.2);
    return relief;
}

cv::Mat3b coinFace(Dice& dice, const cv::Mat1f& relief, const Mint& mint) {
    cv::Mat1f across;
    cv::Mat1f down;
    cv::Sobel(relief, across, CV_32F, 1, 0);
    cv::Sobel(relief, down, CV_32F, 0, 1);
    const cv::Point2f way = heading(dice.angle());
    const cv::Point2f light = way * dice.between(0.08F, 0.16F);
    const cv::Mat1f tarnish = smoothNoise(dice, relief.size(), {30, 30});
    const cv::Mat1f specks = smoothNoise(dice, relief.size(), {3, 3});
    const cv::Mat1f shade = 1 + dice.around(0.06F) + 0.05 * tarnish +
                            mint.boldness * (across * light.x + down * light.y -
                                             0.04 * (cv::abs(across) + cv::abs(down)) + 0.03 * specks);
    cv::Mat3b face(relief.size());
    for (int y = 0; y < face.rows; ++y) {
        for (int x = 0; x < face.cols; ++x) {
            const cv::Point2f out = cv::Point2f(x, y) - middle;
            const float fan = 2 * out.dot(way) * out.dot(way) / (out.dot(out) + 1) - 1;
            const Colour& metal = out.dot(out) < 44 * 44 ? mint.core : mint.metal;
            face(y, x) = metal * (255 * (shade(y, x) + mint.lustre * fan));
        }
    }
    return face;
}

}  // namespace bellwether::bridge
