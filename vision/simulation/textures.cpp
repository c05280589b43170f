#include "vision/simulation/textures.h"

#include <opencv2/imgproc.hpp>

namespace bellwether::simulation {
namespace {

/// Noise whose features are measured in squares.
class Weaver {
public:
    Weaver(Dice& dice, int side, float texelsPerSquare) : dice_(dice), side_(side), scale_(texelsPerSquare) {}

    cv::Mat1f noise(float wide, float high, float strength) {
        cv::Mat1f pattern = smoothNoise(dice_, {side_, side_}, {wide * scale_, high * scale_});
        pattern *= strength;
        return pattern;
    }

    cv::Mat1f plain() { return noise(1.5F, 1.5F, dice_.between(0.003F, 0.025F)); }

    cv::Mat1f speckled() {
        const float size = dice_.scaleBetween(0.04F, 0.3F);
        return noise(size, size, dice_.scaleBetween(0.015F, 0.09F));
    }

    cv::Mat1f wood() {
        const float strength = dice_.scaleBetween(0.02F, 0.11F);
        const cv::Mat1f fibres = noise(dice_.scaleBetween(0.5F, 4), 0.06F, strength);
        const cv::Mat1f bands = noise(4, dice_.scaleBetween(0.15F, 0.6F), strength);
        return fibres + bands;
    }

    cv::Mat1f streakyPrint() {
        return noise(20, dice_.scaleBetween(0.06F, 0.3F), dice_.between(0.02F, 0.12F));
    }

    cv::Mat1f marble() {
        cv::Mat1f veins = noise(1.3F, 0.9F, 1);
        veins += noise(0.3F, 0.3F, 0.3F);
        const float depth = dice_.between(0.1F, 0.25F);
        for (float& value : veins) {
            value = 0.03F * value - depth * std::exp(-12 * value * value);
        }
        return veins;
    }

    cv::Mat1f cork() {
        cv::Mat1f crumbs = noise(0.09F, 0.07F, 1);
        cv::threshold(crumbs, crumbs, 0.7, 1, cv::THRESH_BINARY);
        const cv::Mat1f clouds = noise(0.4F, 0.4F, 0.03F);
        return clouds - crumbs * dice_.between(0.08F, 0.2F);
    }

    cv::Mat1f twill() {
        cv::Mat1f cloth = noise(0.5F, 0.5F, 0.02F);
        const float pitch = 2 * CV_PI / (scale_ * dice_.between(0.14F, 0.3F));
        const float depth = dice_.between(0.03F, 0.09F);
        for (int y = 0; y < side_; ++y) {
            for (int x = 0; x < side_; ++x) {
                cloth(y, x) += depth * std::sin(pitch * (x + y));
            }
        }
        return cloth;
    }

    /// Contour lines, which close into rings of every size.
    cv::Mat1f burl() {
        const float size = dice_.scaleBetween(0.5F, 2);
        cv::Mat1f height = noise(size, size * dice_.between(0.6F, 1), 1);
        height += noise(size / 4, size / 4, dice_.between(0.03F, 0.25F));
        const float rings = dice_.scaleBetween(1, 6);
        const float sharpness = dice_.scaleBetween(1, 14);
        const float depth = dice_.between(0.06F, 0.3F) * dice_.oneOf({1.F, -1.F, -1.F});
        for (float& value : height) {
            const float wave = std::sin(rings * value);
            value = depth * (std::exp(-sharpness * wave * wave) - 0.3F);
        }
        return height;
    }

    cv::Mat1f blotches() {
        const float size = dice_.scaleBetween(0.15F, 0.9F);
        cv::Mat1f stains = noise(size, size, 1);
        stains += noise(size / 3, size / 3, dice_.between(0.2F, 0.6F));
        const float hardness = dice_.scaleBetween(0.7F, 10);
        const float level = dice_.between(-1, 1);
        const float depth = dice_.between(0.04F, 0.13F);
        for (float& value : stains) {
            value = depth * std::clamp(hardness * (value - level), -1.F, 1.F);
        }
        return stains;
    }

    cv::Mat1f terrazzo() {
        cv::Mat1f stone = plain();
        const float chip = scale_ * dice_.between(0.06F, 0.18F);
        const float depth = dice_.between(0.1F, 0.25F);
        for (int chips = cvRound(0.12 * side_ * side_ / (chip * chip)); chips > 0; --chips) {
            const cv::Point2f middle = dice_.pointBetween(0, side_);
            std::vector<cv::Point> outline;
            for (float bearing = dice_.angle(); outline.size() < 5; bearing += dice_.between(0.9F, 1.4F)) {
                outline.emplace_back(middle + heading(bearing) * chip * dice_.between(0.4F, 1.3F));
            }
            cv::fillPoly(stone, outline, dice_.between(-depth, depth));
        }
        return stone;
    }

    /// Pebbled, with creases between the cells.
    cv::Mat1f leather() {
        const float cell = scale_ * dice_.between(0.15F, 0.5F);
        cv::Mat1b seeds(side_, side_, 1);
        for (int cells = cvRound(side_ * side_ / (cell * cell)); cells > 0; --cells) {
            seeds(cv::Point{dice_.below(side_), dice_.below(side_)}) = 0;
        }
        cv::Mat1f distance;
        cv::distanceTransform(seeds, distance, cv::DIST_L2, cv::DIST_MASK_PRECISE);
        return (0.5 - distance / cell) * dice_.between(0.15F, 0.35F);
    }

    cv::Mat1f basketWeave() {
        cv::Mat1f weave = plain();
        const float strip = scale_ * dice_.between(0.2F, 0.55F);
        const float depth = dice_.between(0.08F, 0.22F);
        for (int y = 0; y < side_; ++y) {
            for (int x = 0; x < side_; ++x) {
                const bool lengthwise = (cvFloor(x / strip) + cvFloor(y / strip)) % 2 == 0;
                weave(y, x) += depth * (std::abs(std::sin(CV_PI * (lengthwise ? y : x) / strip)) - 0.6);
            }
        }
        return weave;
    }

private:
    Dice& dice_;
    int side_;
    float scale_;
};

using Material = cv::Mat1f (Weaver::*)();

Material anyMaterial(Dice& dice, Catalogue catalogue) {
    switch (catalogue) {
        case Catalogue::awkward:
            return dice.oneOf({&Weaver::marble, &Weaver::marble, &Weaver::cork, &Weaver::twill, &Weaver::burl,
                               &Weaver::burl, &Weaver::blotches});
        case Catalogue::heldOut:
            return dice.oneOf({&Weaver::terrazzo, &Weaver::leather, &Weaver::basketWeave});
        case Catalogue::familiar:
            break;
    }
    return dice.oneOf({&Weaver::plain, &Weaver::plain, &Weaver::speckled, &Weaver::speckled, &Weaver::wood,
                       &Weaver::wood, &Weaver::wood, &Weaver::streakyPrint});
}

}  // namespace

cv::Mat1f smoothNoise(Dice& dice, cv::Size size, cv::Size2f feature) {
    cv::Mat1f coarse(static_cast<int>(size.height / std::max(feature.height, 1.F)) + 2,
                     static_cast<int>(size.width / std::max(feature.width, 1.F)) + 2);
    dice.generator().fill(coarse, cv::RNG::NORMAL, 0, 1);
    cv::Mat1f fine;
    cv::resize(coarse, fine, size, 0, 0, cv::INTER_CUBIC);
    return fine;
}

cv::Mat1f materialPattern(Dice& dice, Catalogue catalogue, int side, float texelsPerSquare) {
    Weaver weaver(dice, side, texelsPerSquare);
    const cv::Mat1f pattern = (weaver.*anyMaterial(dice, catalogue))();
    return dice.chance(0.5F) ? pattern : cv::Mat1f(pattern.t());
}

}  // namespace bellwether::simulation
