#include "vision/simulation/palette.h"

#include <algorithm>

namespace bellwether::simulation {
namespace {

Colour fromHue(float degrees, float saturation, float brightness) {
    const auto channel = [&](float peak) {
        const float away = std::abs(std::remainder(degrees - peak, 360.F));
        return brightness * (1 - saturation * std::clamp(away / 60 - 1, 0.F, 1.F));
    };
    return {channel(240), channel(120), channel(0)};
}

// Dice are thrown in statements of their own, as the order of a call's arguments is the compiler's choice.
Colour fromRanges(Dice& dice, cv::Vec2f hue, cv::Vec2f saturation, cv::Vec2f brightness) {
    const float degrees = dice.between(hue[0], hue[1]);
    const float share = dice.between(saturation[0], saturation[1]);
    return fromHue(degrees, share, dice.between(brightness[0], brightness[1]));
}

}  // namespace

Colour anyColour(Dice& dice) {
    return fromRanges(dice, {0, 360}, {0, 0.85F}, {0.1F, 0.95F});
}

Colour paleColour(Dice& dice) {
    return dice.chance(0.5F) ? fromRanges(dice, {0, 360}, {0, 0.1F}, {0.7F, 0.97F})
                             : fromRanges(dice, {28, 58}, {0.08F, 0.45F}, {0.7F, 0.97F});
}

Colour darkColour(Dice& dice) {
    return dice.chance(0.6F) ? fromRanges(dice, {0, 360}, {0, 0.25F}, {0.05F, 0.28F})
                             : fromRanges(dice, {0, 40}, {0.2F, 0.75F}, {0.1F, 0.35F});
}

Colour vividColour(Dice& dice) {
    const float hue = dice.oneOf({0.F, 0.F, 0.F, 25.F, 55.F, 110.F, 150.F, 190.F, 225.F, 280.F, 330.F});
    return fromRanges(dice, {hue - 15, hue + 15}, {0.45F, 0.95F}, {0.25F, 0.95F});
}

Colour woodColour(Dice& dice, float brightness) {
    const float hue = 14 + 26 * brightness;
    return fromRanges(dice, {hue - 8, hue + 6}, {0.3F, 0.75F}, {brightness, brightness + 0.05F});
}

Colour metalColour(Dice& dice) {
    return dice.chance(0.4F) ? fromRanges(dice, {0, 360}, {0, 0.08F}, {0.4F, 0.8F})
                             : fromRanges(dice, {15, 50}, {0.35F, 0.65F}, {0.35F, 0.8F});
}

Colour skinColour(Dice& dice) {
    const float brightness = dice.between(0.22F, 0.95F);
    const float saturation = 0.68F - 0.38F * brightness;
    return fromRanges(dice, {6, 30}, {saturation - 0.15F, saturation + 0.12F},
                      {brightness, brightness + 0.03F});
}

Colour similarColour(Dice& dice, const Colour& colour, float spread) {
    const float common = dice.around(spread);
    Colour result;
    for (int channel = 0; channel < 3; ++channel) {
        result[channel] = std::min(1.F, colour[channel] * std::exp(common + dice.around(spread * 0.45F)));
    }
    return result;
}

float contrastOf(const Colour& one, const Colour& other) {
    Colour ratio;
    for (int channel = 0; channel < 3; ++channel) {
        ratio[channel] = std::log((one[channel] + 0.08F) / (other[channel] + 0.08F));
    }
    return static_cast<float>(cv::norm(ratio));
}

float brightnessOf(const Colour& colour) {
    return colour.dot({0.114F, 0.587F, 0.299F});
}

}  // namespace bellwether::simulation
