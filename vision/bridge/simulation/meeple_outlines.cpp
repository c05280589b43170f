#include "vision/bridge/simulation/meeple_outlines.h"

#include <opencv2/imgproc.hpp>

#include <opencv2/imgproc.hpp>

namespace bellwether::bridge {
namespace {

using simulation::Dice;
using simulation::heading;

/// A figure of blots and strokes, about one unit high, that stands on y = 0 with x = 0 in its middle.
class Sketch {
public:
    explicit Sketch(Dice& dice) : dice_(dice) {}

    void blot(cv::Point2f at, cv::Point2f half) {
        const cv::Point2f own = half * dice_.between(0.85F, 1.15F) * scale;
        cv::ellipse(paper_, texel(at), cv::Size(cv::Point(own)), 0, 0, 360, 255, cv::FILLED);
    }
    void stroke(cv::Point2f from, cv::Point2f to, float width) {
        cv::line(paper_, texel(from), texel(to), 255, cvCeil(width * scale));
    }
    void block(cv::Point2f from, cv::Point2f to) {
        cv::rectangle(paper_, texel(from), texel(to), 255, cv::FILLED);
    }
    void wedge(cv::Point2f one, cv::Point2f two, cv::Point2f three) {
        cv::fillConvexPoly(paper_, std::vector{texel(one), texel(two), texel(three)}, 255);
    }

    /// Sawn more or less finely, and stretched to that size.
    [[nodiscard]] Outline outline(cv::Size2f size) const {
        std::vector<std::vector<cv::Point>> parts;
        cv::findContours(paper_, parts, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_NONE);
        std::vector<cv::Point> corners;
        cv::approxPolyDP(std::ranges::max(parts, {}, &std::vector<cv::Point>::size), corners,
                         dice_.scaleBetween(0.8F, 3), true);
        const cv::Rect box = cv::boundingRect(corners);
        const float width = dice_.chance(0.5F) ? size.width : -size.width;
        Outline outline;
        for (const cv::Point corner : corners) {
            outline.emplace_back(corner.x * width / box.width, corner.y * size.height / box.height);
        }
        return outline;
    }

private:
    static constexpr float scale = 90;

    static cv::Point texel(cv::Point2f at) { return (at + cv::Point2f(1.2F, 0)) * scale; }

    Dice& dice_;
    cv::Mat1b paper_{cv::Size(216, 144), 0};
};

void addLegs(Dice& dice, Sketch& sketch, float reach, float belly) {
    const int legs = dice.oneOf({2, 2, 2, 2, 3, 4, 4});
    const float half = dice.between(0.1F, 0.26F) / legs + 0.015F;
    for (int leg = 0; leg < legs; ++leg) {
        const float x = reach * (2.F * leg / (legs - 1) - 1);
        sketch.block({x - half, 0}, {x + half, belly});
    }
}

void drawSheep(Dice& dice, Sketch& sketch) {
    const cv::Point2f body{0, dice.between(0.46F, 0.64F)};
    const cv::Point2f half{dice.between(0.42F, 0.55F), dice.between(0.28F, 0.38F)};
    sketch.blot(body, half);
    const int curls = dice.chance(0.8F) ? 7 + dice.below(9) : 0;
    const float curl = dice.between(0.08F, 0.17F);
    for (int index = 0; index < curls; ++index) {
        const cv::Point2f way = heading(2 * CV_PI * index / curls) * 0.9F;
        sketch.blot(body + cv::Point2f(way.x * half.x, way.y * half.y), {curl, curl});
    }
    addLegs(dice, sketch, dice.between(0.22F, 0.36F), body.y);
    const cv::Point2f head = body + cv::Point2f{half.x + dice.between(0, 0.14F), dice.between(-0.12F, 0.3F)};
    sketch.stroke(body, head, 0.2F);
    sketch.blot(head, {dice.between(0.14F, 0.25F), dice.between(0.11F, 0.19F)});
    if (dice.chance(0.5F)) {
        sketch.stroke(head, head + cv::Point2f{dice.between(-0.12F, 0.03F), 0.2F}, 0.08F);
    }
    if (dice.chance(0.5F)) {
        sketch.blot(body + cv::Point2f{-half.x - 0.06F, dice.between(0, 0.15F)}, {0.1F, 0.08F});
    }
}

void drawPerson(Dice& dice, Sketch& sketch) {
    const float shoulder = dice.between(0.55F, 0.68F);
    const cv::Point2f hand{dice.between(0.25F, 0.45F), shoulder + dice.between(-0.2F, 0.15F)};
    const float stride = dice.between(0.14F, 0.38F);
    const float limb = dice.between(0.16F, 0.27F);
    sketch.blot({0, shoulder + 0.2F}, {0.17F, 0.18F});
    sketch.stroke({0, 0.4F}, {0, shoulder}, dice.between(0.3F, 0.42F));
    for (const float side : {-1.F, 1.F}) {
        sketch.stroke({0, shoulder}, {side * hand.x, hand.y}, 0.8F * limb);
        sketch.stroke({side * 0.08F, 0.4F}, {side * stride, 0}, limb);
    }
    if (dice.chance(0.25F)) {
        sketch.wedge({0, shoulder + 0.1F}, {-stride - 0.1F, 0}, {stride + 0.1F, 0});
    }
}

/// A cow, a horse, a pig or a dog.
void drawBeast(Dice& dice, Sketch& sketch) {
    const cv::Point2f rump{-dice.between(0.25F, 0.4F), dice.between(0.42F, 0.6F)};
    const cv::Point2f chest{-rump.x, rump.y};
    sketch.stroke(rump, chest, dice.between(0.3F, 0.6F));
    addLegs(dice, sketch, chest.x + 0.05F, rump.y);
    const cv::Point2f head = chest + heading(dice.between(-0.2F, 1.3F)) * dice.between(0.25F, 0.45F);
    sketch.stroke(chest, head, dice.between(0.2F, 0.35F));
    sketch.stroke(head, head + cv::Point2f{0.17F, dice.between(-0.15F, 0.03F)}, dice.between(0.14F, 0.24F));
    sketch.wedge(head - cv::Point2f(0.12F, 0), head + cv::Point2f{-0.05F, dice.between(0.1F, 0.3F)},
                 head + cv::Point2f(0.08F, 0));
    sketch.stroke(rump, rump + heading(dice.between(2, 4)) * dice.between(0.2F, 0.42F), 0.1F);
}

/// A house, a tree, or nothing that has a name.
/// A tower or a tree: a plinth with lumps or a roof.
void drawOddment(Dice& dice, Sketch& sketch) {
    const cv::Point2f shoulder{dice.between(0.18F, 0.45F), dice.between(0.25F, 0.6F)};
    sketch.block({-shoulder.x, 0}, shoulder);
    if (dice.chance(0.4F)) {
        sketch.wedge({-0.55F, shoulder.y}, {0, 1.1F}, {0.55F, shoulder.y});
    }
    for (int lump = 0; lump < 4; ++lump) {
        const cv::Point2f at{dice.between(-0.4F, 0.4F), dice.between(0.35F, 0.9F)};
        sketch.stroke({0, shoulder.y}, at, 0.2F);
        sketch.blot(at, dice.pointBetween(0.08F, 0.24F));
    }
}

/// No creature in particular: limbs, knobs and spikes that branch from a body, and from each other.
void drawChimera(Dice& dice, Sketch& sketch) {
    const cv::Point2f body{dice.between(-0.1F, 0.1F), dice.between(0.18F, 0.45F)};
    const float base = dice.between(0.15F, 0.42F);
    sketch.block({-base, 0}, {base, dice.between(0.12F, 0.25F)});
    sketch.stroke({0, 0.1F}, body, 0.3F);
    sketch.blot(body, {dice.between(0.2F, 0.45F), dice.between(0.18F, 0.36F)});
    std::vector joints{body};
    for (int limbs = 2 + dice.below(5); limbs > 0; --limbs) {
        const cv::Point2f from = joints[dice.below(static_cast<int>(joints.size()))];
        const cv::Point2f way = heading(dice.between(-0.2F, 3.34F));
        const cv::Point2f reach =
            from + way * (from == body ? dice.between(0.4F, 0.7F) : dice.between(0.2F, 0.45F));
        const cv::Point2f to{std::clamp(reach.x, -0.7F, 0.7F), std::clamp(reach.y, 0.15F, 1.15F)};
        if (dice.chance(0.35F)) {
            const cv::Point2f across = cv::Point2f(-way.y, way.x) * dice.between(0.08F, 0.18F);
            sketch.wedge(from + across, to, from - across);
            continue;
        }
        sketch.stroke(from, to, dice.between(0.1F, 0.28F));
        if (dice.chance(0.5F)) {
            sketch.blot(joints.emplace_back(to), dice.pointBetween(0.1F, 0.22F));
        }
    }
}

void drawBird(Dice& dice, Sketch& sketch) {
    const cv::Point2f head{dice.between(0.25F, 0.38F), dice.between(0.75F, 0.95F)};
    sketch.block({-0.25F, 0}, {0.25F, 0.2F});
    sketch.blot({0, 0.38F}, {0.45F, 0.28F});
    sketch.wedge({-0.2F, 0.25F}, {-0.68F, dice.between(0.55F, 0.9F)}, {0, 0.55F});
    sketch.stroke({0.2F, 0.4F}, head, 0.2F);
    sketch.blot(head, {0.16F, 0.16F});
    sketch.wedge(head + cv::Point2f(0, 0.1F), head + cv::Point2f(0.32F, -0.03F), head - cv::Point2f(0, 0.1F));
}

void drawRabbit(Dice& dice, Sketch& sketch) {
    const cv::Point2f head{dice.between(0.25F, 0.36F), dice.between(0.5F, 0.65F)};
    sketch.blot({-0.08F, 0.25F}, {0.42F, 0.36F});
    sketch.block({0, 0}, {0.45F, 0.14F});
    sketch.blot({-0.5F, 0.2F}, {0.12F, 0.12F});
    sketch.stroke({0, 0.3F}, head, 0.3F);
    sketch.blot(head, {0.22F, 0.17F});
    for (const float back : {0.05F, 0.33F}) {
        sketch.stroke(head, head + cv::Point2f(-back, 0.45F - back / 3), 0.14F);
    }
}

}  // namespace

Outline randomOutline(Dice& dice, Species species) {
    constexpr std::array drawers{drawSheep,   drawPerson, drawBeast, drawOddment,
                                 drawChimera, drawBird,   drawRabbit};
    Sketch sketch(dice);
    drawers.at(static_cast<std::size_t>(species))(dice, sketch);
    const bool onFourLegs = species == Species::sheep || species == Species::beast;
    const float height = onFourLegs ? dice.between(14, 21.5F) : dice.between(15, 23);
    return sketch.outline(
        {height * (onFourLegs ? dice.between(1.1F, 1.45F) : dice.between(0.8F, 1.15F)), height});
}

}  // namespace bellwether::bridge
