#include "vision/checkerboard/disc_colour.h"

#include <algorithm>
#include <iterator>
#include <numeric>

#include "vision/checkerboard/table_grid.h"

namespace bellwether {
namespace {

float sumOf(const cv::Vec3f& colour) {
    return colour[0] + colour[1] + colour[2];
}

struct Samples {
    std::vector<cv::Vec3f> disc;
    std::vector<cv::Vec3f> top;
    std::array<std::vector<cv::Vec3f>, 2> squaresOfParity;
};

/// The chessmen that lean over a piece's foot.
std::vector<DiscReading> menBefore(const DiscReading& disc, std::span<const DiscReading> all) {
    std::vector<DiscReading> men;
    std::ranges::copy_if(all, std::back_inserter(men), [&](const DiscReading& other) {
        return other.odds > 0 && other.foot != disc.foot && other.isTall() &&
               distanceFromSegment(other.top, other.head, disc.foot) < disc.radius + other.radius;
    });
    return men;
}

Samples samplesAround(const DiscReading& disc, std::span<const DiscReading> men, const TopView& view) {
    const auto nearCorner = [](float at) {
        const float out = std::abs(at - std::floor(at) - 0.5F);
        return out > 0.3F && out < 0.44F;
    };
    const cv::Point reach(view.squarePixels * 3 / 2, view.squarePixels * 3 / 2);
    const cv::Point middle = view.toPixel(disc.foot);
    const cv::Rect area = cv::Rect(middle - reach, middle + reach) & cv::Rect({}, view.picture.size());
    Samples samples;
    for (int y = area.y; y < area.br().y; ++y) {
        for (int x = area.x; x < area.br().x; ++x) {
            const cv::Point2f at =
                cv::Point2f(view.squares.tl()) + cv::Point2f(x + 0.5F, y + 0.5F) / view.squarePixels;
            if (std::ranges::any_of(men, [&](const DiscReading& man) {
                    return distanceFromSegment(man.top, man.head, at) < 0.6F * man.radius;
                })) {
                continue;
            }
            const float distance = distanceFromSegment(disc.foot, disc.top, at);
            const cv::Point square(cvFloor(at.x), cvFloor(at.y));
            if (distance < 0.82F * disc.radius) {
                samples.disc.emplace_back(view.picture.at<cv::Vec3b>(y, x));
                if (cv::norm(at - disc.top) < 0.65F * disc.radius) {
                    samples.top.push_back(samples.disc.back());
                }
            } else if (distance > disc.radius + 0.05F && nearCorner(at.x) && nearCorner(at.y) &&
                       boardWithMargin(0).contains(square) && cv::norm(at - disc.foot) < 0.95) {
                samples.squaresOfParity[(square.x + square.y) % 2].emplace_back(
                    view.picture.at<cv::Vec3b>(y, x));
            }
        }
    }
    return samples;
}

/// Sheen and stickers are brighter than the disc itself, and the very darkest pixels are grooves.
cv::Vec3f bodyColour(std::vector<cv::Vec3f> pixels) {
    std::ranges::sort(pixels, {}, sumOf);
    const auto first = pixels.begin() + std::ssize(pixels) * 12 / 100;
    const auto last = pixels.begin() + std::ssize(pixels) * 40 / 100 + 1;
    return std::accumulate(first, last, cv::Vec3f()) / static_cast<float>(last - first);
}

}  // namespace

DiscColours coloursOf(const DiscReading& disc, std::span<const DiscReading> all, const TopView& view,
                      const SquareColours& board) {
    Samples samples = samplesAround(disc, menBefore(disc, all), view);
    constexpr std::size_t fewestPixels = 8;
    if (samples.top.size() < fewestPixels) {
        samples = samplesAround(disc, {}, view);
    }
    if (samples.top.empty()) {
        return {};
    }
    const int dark = board.firstCellDark() ? 0 : 1;
    const auto here = [&](int parity) {
        const auto& pixels = samples.squaresOfParity[parity];
        return pixels.empty() ? board.ofParity[parity] : medianColour(pixels);
    };
    const cv::Vec3f lightHere = here(1 - dark);
    const cv::Vec3f& lightAllOver = board.ofParity[1 - dark];
    const float unit = std::max({lightAllOver[0], lightAllOver[1], lightAllOver[2], 1.F});
    const float overall = (sumOf(lightHere) + 30) / (sumOf(lightAllOver) + 30);
    // Squares that are much brighter than the rest are in more light if their contrast grew too, else in
    // glare.
    const float contrast =
        (sumOf(lightHere - here(dark)) + 30) / (sumOf(lightAllOver - board.ofParity[dark]) + 30);
    const float brightest = std::clamp(contrast, 1.15F, 3.F);
    cv::Vec3f shade;
    for (int channel = 0; channel < 3; ++channel) {
        // Red squares say little about blue light, so a weak channel follows the others.
        const float trust = std::pow(lightAllOver[channel] / unit, 3.F);
        const float own = (lightHere[channel] + 10) / (lightAllOver[channel] + 10);
        shade[channel] = std::min(overall + (own - overall) * trust, brightest);
    }
    // Dark squares that are darker than the shade explains show a camera that crushes its blacks. If they
    // are lighter it is glare, of which half is the best guess: a disc may be as glossy as the board, or
    // matt.
    const float lift = sumOf(here(dark) - board.ofParity[dark].mul(shade)) / 3;
    const float glare = lift > 0 ? lift / 2 : lift;
    const auto corrected = [&](const std::vector<cv::Vec3f>& pixels) {
        // Glare lifts black by its full strength, and white not at all.
        DiscColour colour = (bodyColour(pixels) - cv::Vec3f::all(glare)) / (1 - std::max(glare, 0.F) / 255);
        for (int channel = 0; channel < 3; ++channel) {
            colour[channel] = std::max(colour[channel], 0.F) / (shade[channel] * unit);
        }
        return colour;
    };
    return {corrected(samples.disc), corrected(samples.top)};
}

}  // namespace bellwether
