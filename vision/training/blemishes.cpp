#include "vision/training/blemishes.h"

#include <opencv2/imgproc.hpp>

#include "vision/simulation/palette.h"
#include "vision/simulation/strokes.h"
#include "vision/simulation/textures.h"

namespace bellwether::simulation {
namespace {

/// Each shape is a mask from 0 to 1, `scale` pixels to a square, with the shape round its middle.
using Shape = cv::Mat1f (*)(Dice&, float scale);

cv::Mat1f blank(float squares, float scale) {
    const int side = cvRound(squares * scale) + 3;
    return cv::Mat1f::zeros(side, side);
}

cv::Point2f middleOf(const cv::Mat1f& mask) {
    return cv::Point2f(mask.cols, mask.rows) / 2;
}

cv::Mat1f cloud(Dice& dice, float scale) {
    cv::Mat1f mask = blank(dice.scaleBetween(0.7F, 3.5F), scale);
    const float grain = scale * dice.scaleBetween(0.12F, 0.6F);
    const cv::Mat1f rags = smoothNoise(dice, mask.size(), {grain, grain * dice.scaleBetween(0.5F, 2)});
    const float raggedness = dice.between(0.25F, 0.6F);
    const float hardness = dice.scaleBetween(1, 25);
    for (int y = 0; y < mask.rows; ++y) {
        for (int x = 0; x < mask.cols; ++x) {
            const float inside = 1 - 2 * lengthOf(cv::Point2f(x, y) - middleOf(mask)) / mask.cols;
            const float level = inside * (1 + 2 * raggedness * rags(y, x)) - 0.3F;
            mask(y, x) = inside > 0 ? std::clamp(level * hardness, 0.F, 1.F) : 0;
        }
    }
    return mask;
}

cv::Mat1f speckles(Dice& dice, float scale) {
    cv::Mat1f mask = blank(dice.scaleBetween(0.4F, 2.5F), scale);
    for (int count = 1 + dice.below(14); count > 0; --count) {
        const cv::Point2f at = middleOf(mask) + dice.offset(mask.cols / 6.F);
        const cv::Point2f to = at + dice.offset(scale * dice.scaleBetween(0.01F, 0.12F));
        const float strength = dice.between(0.3F, 1);
        cv::line(mask, at, to, strength, std::max(1, cvRound(scale * dice.between(0, 0.1F))));
    }
    return mask;
}

cv::Mat1f scratch(Dice& dice, float scale) {
    cv::Mat1f mask = blank(2, scale);
    cv::Point2f at = middleOf(mask);
    float bearing = dice.angle();
    const float curl = dice.around(0.13F);
    const int width = std::max(1, cvRound(scale * dice.between(0, 0.08F)));
    for (int steps = 3 + dice.below(9); steps > 0; --steps) {
        const cv::Point2f to = at + heading(bearing += curl + dice.around(0.3F)) * scale * 0.08F;
        cv::line(mask, at, to, dice.between(0.5F, 1), width);
        at = to;
    }
    return mask;
}

/// A knot, a dent or the reflection of a bulb: round, but far smaller than a disc or with no rim at all.
cv::Mat1f spot(Dice& dice, float scale) {
    cv::Mat1f mask = blank(2, scale);
    const cv::Point2f radii = dice.pointBetween(0.04F, 0.16F) * scale;
    cv::ellipse(mask, middleOf(mask), cv::Size(cvRound(radii.x), cvRound(radii.y)), dice.angle() * 60, 0, 360,
                1, cv::FILLED);
    cv::GaussianBlur(mask, mask, {}, scale * dice.scaleBetween(0.02F, 0.25F));
    cv::normalize(mask, mask, 1, 0, cv::NORM_INF);
    return mask;
}

/// A lamp in the varnish, which burns out a square or several.
void paintLampReflection(Dice& dice, Canvas& ground, const Projection& view) {
    const cv::Vec3f at = above(dice.pointBetween(0, 8), 0);
    const cv::Point2f middle = view.toPicture(at);
    const cv::Point2f radii = dice.pointBetween(0.5F, 1.5F) * view.pixelsPerSquare(at);
    const float peak = dice.scaleBetween(0.6F, 4);
    const float roughness = dice.between(0, 0.3F);
    const cv::Rect area = pixelsAround(middle, middle, 3 * std::max(radii.x, radii.y), ground.size());
    for (int y = area.y; y < area.br().y; ++y) {
        for (int x = area.x; x < area.br().x; ++x) {
            const cv::Point2f out((x - middle.x) / radii.x, (y - middle.y) / radii.y);
            ground(y, x) += Colour::all(peak * std::exp(-out.dot(out)) * (1 + dice.around(roughness)));
        }
    }
}

}  // namespace

void paintBlemishes(Dice& dice, Canvas& ground, const Projection& view) {
    if (dice.chance(0.07F)) {
        paintLampReflection(dice, ground, view);
    }
    const float boldness = dice.between(0.25F, 1);
    for (int count = dice.chance(0.7F) ? dice.below(32) : 0; count > 0; --count) {
        const cv::Point2f place = dice.pointBetween(-1, 9);
        const cv::Vec3f at(place.x, place.y, 0);
        cv::Mat1f mask =
            dice.oneOf<Shape>({cloud, cloud, speckles, scratch, spot})(dice, view.pixelsPerSquare(at));
        cv::GaussianBlur(mask, mask, {3, 3}, 0.6);
        const cv::Rect whole(cv::Point(view.toPicture(at) - middleOf(mask)), mask.size());
        const cv::Rect area = whole & cv::Rect({}, ground.size());
        const Colour toward = dice.chance(0.65F) ? paleColour(dice) : darkColour(dice) * 0.5F;
        const float strength = boldness * dice.scaleBetween(0.06F, 0.6F);
        for (int y = area.y; y < area.br().y; ++y) {
            for (int x = area.x; x < area.br().x; ++x) {
                ground(y, x) += (toward - ground(y, x)) * (strength * mask(y - whole.y, x - whole.x));
            }
        }
    }
}

}  // namespace bellwether::simulation
