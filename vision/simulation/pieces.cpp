#include "vision/simulation/pieces.h"

#include <algorithm>
#include <cmath>
#include <memory>

#include "vision/simulation/room.h"

namespace bellwether::simulation {
namespace {

/// Shapes one figure. Heights are in squares, and radii are shares of the foot's.
class Lathe {
public:
    Lathe(Dice& dice, const DiscLook& look) : dice_(dice), radius_(look.radius), height_(look.height) {}

    Figure shape(Man man) {
        turnPlinth();
        switch (man) {
            case Man::pawn:
                turnPawn();
                break;
            case Man::rook:
                turnRook();
                break;
            case Man::knight:
                carveKnight();
                break;
            case Man::bishop:
                turnBishop();
                break;
            case Man::queen:
                turnQueen();
                break;
            case Man::king:
                turnKing();
                break;
            case Man::cone:
                turnCone();
                break;
            case Man::carving:
                carveFreely();
                break;
        }
        return figure_;
    }

private:
    /// Calls `cut` with each slice between two heights, and how far up between them it lies.
    template <typename Cut>
    void between(float low, float high, const Cut& cut) {
        const float step = height_ / (Figure::sliceCount - 1);
        const int last = std::min(cvRound(high / step), Figure::sliceCount - 1);
        for (int index = std::max(0, cvRound(low / step)); index <= last; ++index) {
            cut(figure_.slices.at(index), std::clamp((index * step - low) / (high - low), 0.F, 1.F));
        }
    }

    void widen(Slice& slice, float share) const {
        slice.width = slice.length = std::max(slice.length, share * radius_);
    }

    /// A `curve` above 1 makes most of the change near the bottom.
    void taper(float low, float high, float from, float to, float curve = 1) {
        between(low, high,
                [&](Slice& slice, float up) { widen(slice, to + (from - to) * std::pow(1 - up, curve)); });
    }

    void bead(float low, float high, float share) {
        between(low, high, [&](Slice& slice, float up) {
            widen(slice, share * std::sqrt(0.1F + 3.6F * up * (1 - up)));
        });
    }

    void ballOnTop(float share) { bead(height_ - 2 * share * radius_, height_, share); }

    void turnPlinth() {
        const float rim = dice_.between(0.04F, 0.13F);
        taper(0, rim, 1, dice_.between(0.88F, 1));
        figure_.plinthHeight = rim;
        if (dice_.chance(0.6F)) {
            const float swell = dice_.between(0.05F, 0.14F);
            bead(rim - swell / 2, rim + swell, dice_.between(0.8F, 1));
            figure_.plinthHeight += swell / 2;
        }
    }

    void turnStem(float upTo, float neck) {
        const float low = figure_.plinthHeight;
        const float from = dice_.between(0.55F, 0.92F);
        taper(low, upTo, from, neck, dice_.scaleBetween(0.9F, 4.5F));
        if (dice_.chance(0.15F)) {
            bead(low, low + (upTo - low) * dice_.between(0.4F, 0.9F), dice_.between(0.55F, 0.85F));
        }
        for (int rings = dice_.oneOf({0, 0, 1, 1, 3}); rings > 0; --rings) {
            const float up = dice_.between(0, 1) * dice_.between(0, 1);
            const float at = low + (upTo - low) * up;
            bead(at, at + 0.05F, 0.75F - 0.25F * up);
        }
    }

    void turnCollars(float below, int count) {
        float share = dice_.between(0.42F, 0.68F);
        for (; count > 0; --count, below -= 0.06F, share += 0.06F) {
            bead(below - dice_.between(0.04F, 0.07F), below, share);
        }
    }

    void notch(float above, float hollow) {
        const auto notches = static_cast<float>(4 + dice_.below(5));
        between(above, height_, [&](Slice& slice, float) {
            slice.notches = notches;
            slice.hollow = hollow * slice.length;
        });
    }

    void turnPawn() {
        const float head = dice_.between(0.4F, 0.64F);
        const float neck = height_ - 1.8F * head * radius_;
        turnStem(neck, dice_.between(0.22F, 0.42F));
        bead(neck - dice_.between(0.04F, 0.08F), neck, dice_.chance(0.85F) ? dice_.between(0.5F, 0.75F) : 0);
        ballOnTop(head);
    }

    void turnRook() {
        const float turret = height_ * dice_.between(0.68F, 0.8F);
        const float share = dice_.between(0.62F, 0.9F);
        turnStem(turret, dice_.between(0.42F, 0.62F));
        taper(turret, height_, share * dice_.between(0.8F, 1), share);
        notch(height_ - dice_.between(0.04F, 0.1F), dice_.between(0.5F, 0.75F));
    }

    void turnBishop() {
        const float mitre = height_ * dice_.between(0.58F, 0.7F);
        const float share = dice_.between(0.4F, 0.6F);
        turnStem(mitre + 0.03F, dice_.between(0.2F, 0.36F));
        turnCollars(mitre, 1 + dice_.below(3));
        bead(mitre, mitre + (height_ - mitre) * 0.7F, share);
        taper(mitre + (height_ - mitre) * 0.45F, height_, 0.9F * share, 0.08F);
        ballOnTop(dice_.between(0.1F, 0.2F));
    }

    void turnRoyal(float crownTop) {
        const float crown = crownTop * dice_.between(0.72F, 0.82F);
        const float neck = dice_.between(0.24F, 0.42F);
        const float share = dice_.between(0.48F, 0.72F);
        turnStem(crown, neck);
        turnCollars(crown, 1 + dice_.below(3));
        taper(crown, crownTop, neck, share, dice_.between(0.5F, 1));
        bead(crownTop - 0.07F, crownTop + 0.07F, 0.7F * share);
        taper(crownTop, height_, 0.12F, 0.1F);
    }

    void turnQueen() {
        turnRoyal(height_ - dice_.between(0.1F, 0.18F));
        ballOnTop(dice_.between(0.1F, 0.22F));
    }

    void turnKing() {
        const float cross = dice_.between(0.18F, 0.32F);
        turnRoyal(height_ - cross - 0.05F);
        const float arms = dice_.between(0.25F, 0.42F);
        between(height_ - cross, height_, [&](Slice& slice, float up) {
            slice = {.length = radius_ * (up > 0.35F && up < 0.72F ? arms : 0.14F),
                     .width = radius_ * 0.11F,
                     .boxiness = 1};
        });
    }

    void carveKnight() {
        const float chest = figure_.plinthHeight + dice_.between(0.03F, 0.15F);
        taper(figure_.plinthHeight, chest, 0.85F, 0.7F);
        const float thickness = dice_.between(0.3F, 0.52F);
        const float muzzle = dice_.between(0.7F, 1.2F);
        const float jaw = dice_.between(0.45F, 0.65F);
        const float boxiness = dice_.between(0, 0.8F);
        between(chest, height_, [&](Slice& slice, float up) {
            const float back = -0.6F - 0.25F * std::sin(3 * up) + 0.6F * std::pow(up, 5.F);
            const float inHead = (up - jaw) / (1 - jaw);
            const float front = up < jaw ? 0.8F - 0.65F * up * up / (jaw * jaw)
                                         : muzzle * (1 - inHead * inHead) + 0.15F * inHead;
            slice = {.length = radius_ * (front - back) / 2,
                     .width = radius_ * thickness * (1.2F - 0.6F * up),
                     .forward = radius_ * (front + back) / 2,
                     .boxiness = boxiness};
        });
    }

    void turnCone() {
        const float head = dice_.between(0.35F, 0.7F);
        taper(0, height_ - head * radius_, 1, dice_.between(0.15F, 0.4F), dice_.scaleBetween(0.6F, 1.6F));
        ballOnTop(head);
    }

    void carveFreely() {
        const float boxiness = dice_.between(0, 1);
        const float flatness = dice_.between(0.5F, 1);
        const float waves = dice_.between(3, 14);
        const float phase = dice_.angle();
        const float waviness = dice_.between(0, 0.3F);
        const float sway = dice_.between(0, 0.25F);
        const float narrowing = dice_.between(0.1F, 0.6F);
        between(figure_.plinthHeight, height_, [&](Slice& slice, float up) {
            const float length = radius_ * (0.75F + waviness * std::sin(waves * up + phase)) *
                                 (1 - narrowing * up) * std::sqrt(1.05F - std::pow(up, 12.F));
            slice = {.length = length,
                     .width = length * flatness,
                     .forward = radius_ * sway * std::sin(0.7F * waves * up),
                     .boxiness = boxiness};
        });
    }

    Dice& dice_;
    float radius_;
    float height_;
    Figure figure_;
};

/// The least and the most, in squares.
cv::Vec2f heightsOf(Man man) {
    switch (man) {
        case Man::pawn:
            return {0.55F, 1.05F};
        case Man::rook:
            return {0.65F, 1.2F};
        case Man::knight:
            return {0.8F, 1.35F};
        case Man::bishop:
            return {0.9F, 1.5F};
        case Man::queen:
            return {1.1F, 1.75F};
        case Man::king:
            return {1.25F, 2};
        case Man::cone:
            return {0.5F, 1};
        case Man::carving:
            break;
    }
    return {0.5F, 1.6F};
}

}  // namespace

Man anyMan(Dice& dice) {
    return dice.oneOf({Man::pawn, Man::pawn, Man::pawn, Man::pawn, Man::rook, Man::rook, Man::knight,
                       Man::knight, Man::bishop, Man::bishop, Man::queen, Man::queen, Man::king, Man::king,
                       Man::cone, Man::carving});
}

DiscLook randomMan(Dice& dice, Man man, const Colour& colour) {
    DiscLook look;
    look.colour = colour;
    const cv::Vec2f heights = heightsOf(man);
    look.height = dice.between(heights[0], heights[1]);
    look.radius = 0.16F + 0.1F * look.height + dice.between(0, 0.13F);
    look.grain = dice.chance(0.3F) ? dice.between(0.02F, 0.12F) : 0;
    look.gloss = dice.scaleBetween(0.04F, 1);
    look.sideShade = dice.between(0.5F, 1);
    look.figure = std::make_shared<const Figure>(Lathe(dice, look).shape(man));
    return look;
}

DiscLook randomCounter(Dice& dice, const Colour& colour) {
    DiscLook look = randomDiscLook(dice, colour);
    look.radius = dice.between(0.16F, 0.33F);
    look.height = dice.between(0.03F, 0.12F);
    look.holes = dice.chance(0.25F) ? dice.between(0.15F, 0.25F) : 0;
    if (look.holes == 0 && dice.chance(0.3F)) {
        look.ringsFrom = 0.8F;
        look.emblem = dice.between(0.2F, 0.8F);
    }
    return look;
}

}  // namespace bellwether::simulation
