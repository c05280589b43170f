#include <vector>

#include <opencv2/imgproc.hpp>
#include "vision/simulation/painter.h"
#include "vision/simulation/strokes.h"

namespace bellwether::simulation {
namespace {

/// A limb as the camera sees it, in pixels.
struct Stroke {
    cv::Point2f from;
    cv::Point2f to;
    float fromRadius;
    float toRadius;
    float fromNearness;  ///< In squares, rising towards the camera.
    float toNearness;
    const Limb* limb;

    [[nodiscard]] cv::Rect pixels(cv::Size picture, float margin) const {
        return pixelsAround(from, to, std::max(fromRadius, toRadius) + margin, picture);
    }
};

Stroke strokeOf(const Limb& limb, const Projection& view) {
    // An arm may reach past the camera: only the part well in front of it is drawn.
    constexpr float nearest = 4;
    const float fromDepth = std::max(view.depthOf(limb.from), nearest + 0.1F);
    const float share =
        std::min(1.F, (fromDepth - nearest) / std::max(fromDepth - view.depthOf(limb.to), 1e-3F));
    const cv::Vec3f to = limb.from + (limb.to - limb.from) * share;
    return {view.toPicture(limb.from),
            view.toPicture(to),
            limb.fromRadius * view.pixelsPerSquare(limb.from),
            limb.toRadius * view.pixelsPerSquare(to),
            -fromDepth,
            -view.depthOf(to),
            &limb};
}

void castShadows(Canvas& canvas, std::span<const Limb> limbs, const Projection& view, const Lamp& lamp) {
    constexpr int coarse = 4;
    cv::Mat1b shadow(canvas.rows / coarse + 1, canvas.cols / coarse + 1, uchar{0});
    const auto onTable = [&](const cv::Vec3f& at) {
        return cv::Vec3f(at[0] + lamp.shadowPerHeight.x * at[2], at[1] + lamp.shadowPerHeight.y * at[2], 0);
    };
    for (Limb limb : limbs) {
        limb.from = onTable(limb.from);
        limb.to = onTable(limb.to);
        const Stroke stroke = strokeOf(limb, view);
        cv::line(shadow, stroke.from / coarse, stroke.to / coarse, 255,
                 std::clamp(cvRound((stroke.fromRadius + stroke.toRadius) / coarse), 1, 500));
    }
    const float height = std::max(limbs.front().from[2], limbs.front().to[2]);
    const int reach = cvRound(lamp.softness * height * view.pixelsPerSquare({4, 4, 0}) / coarse) | 1;
    cv::blur(shadow, shadow, {reach, reach});
    cv::blur(shadow, shadow, {reach, reach});
    const cv::Rect used = cv::boundingRect(shadow);
    if (used.empty()) {
        return;
    }
    cv::Mat1b fine;
    cv::resize(shadow(used), fine, {}, coarse, coarse);
    Canvas shaded = canvas(cv::Rect(used.tl() * coarse, fine.size()) & cv::Rect({}, canvas.size()));
    const float depth = lamp.shadowDepth / 255;
    for (int y = 0; y < shaded.rows; ++y) {
        for (int x = 0; x < shaded.cols; ++x) {
            shaded(y, x) *= 1 - depth * fine(y, x);
        }
    }
}

/// The limbs' surface towards the camera, for one part of the picture.
struct Relief {
    cv::Rect area;
    cv::Mat1f nearness{area.size(), -1e3F};
    cv::Mat1f bulge{area.size(), 0.F};            ///< Pixels from the limb's axis towards the camera.
    cv::Mat4f colour{area.size(), {0, 0, 0, 0}};  ///< The fourth channel is the cover.

    void add(const Stroke& stroke, cv::Size picture) {
        const cv::Rect pixels = stroke.pixels(picture, 1);
        const float squaresPerPixel = stroke.limb->fromRadius / stroke.fromRadius;
        for (int y = pixels.y; y < pixels.br().y; ++y) {
            for (int x = pixels.x; x < pixels.br().x; ++x) {
                const auto [along, distance] = nearestOn(stroke.from, stroke.to, cv::Point2f(x, y));
                const float radius = stroke.fromRadius + (stroke.toRadius - stroke.fromRadius) * along;
                if (distance > radius + 0.5F) {
                    continue;
                }
                const cv::Point at = cv::Point(x, y) - area.tl();
                const float cover = std::max(colour(at)[3], std::min(1.F, radius + 0.5F - distance));
                const float rise = std::sqrt(std::max(0.F, radius * radius - distance * distance));
                const float near = stroke.fromNearness + (stroke.toNearness - stroke.fromNearness) * along +
                                   rise * squaresPerPixel;
                bulge(at) = std::max(bulge(at), rise);
                if (near > nearness(at)) {
                    nearness(at) = near;
                    const cv::Point2f own = (cv::Point2f(x, y) - stroke.from) * squaresPerPixel;
                    const float folds =
                        std::sin(7 * own.x + 3 * std::sin(4 * own.y)) * std::sin(5 * own.y + own.x);
                    const Colour shade = stroke.limb->colour * (1 + stroke.limb->mottle * folds) *
                                         (1 + (stroke.limb->taperShade - 1) * along);
                    colour(at) = {shade[0], shade[1], shade[2], 0};
                }
                colour(at)[3] = cover;
            }
        }
    }

    /// Shades the colours, and multiplies them by their cover so that they can be smeared.
    void light(const Lighting& lighting, const cv::Vec3f& where, int smoothing) {
        cv::blur(bulge, bulge, {smoothing, smoothing});
        const cv::Vec3f toLamp = towardLamp(lighting.lamps[0]);
        const cv::Vec4f glow = lighting.glowAt({where[0], where[1]});
        const float direct = std::min(0.85F, 1.5F * lighting.lamps[0].shadowDepth + 0.1F);
        for (int y = 0; y < area.height; ++y) {
            for (int x = 0; x < area.width; ++x) {
                cv::Vec4f& pixel = colour(y, x);
                if (pixel[3] == 0) {
                    continue;
                }
                const cv::Vec3f slope(
                    bulge(y, std::max(x - 1, 0)) - bulge(y, std::min(x + 1, area.width - 1)),
                    bulge(std::max(y - 1, 0), x) - bulge(std::min(y + 1, area.height - 1), x), 2);
                const cv::Vec3f normal = slope / std::sqrt(slope.dot(slope));
                const float shade = (1 - direct) * (1 - (0.35F + lighting.contactShadow) * (1 - normal[2])) +
                                    direct * std::clamp(normal.dot(toLamp) / toLamp[2], 0.F, 1.3F);
                for (int channel = 0; channel < 3; ++channel) {
                    pixel[channel] *= shade * glow[channel] * pixel[3];
                }
            }
        }
    }
};

}  // namespace

void paintLimbs(Canvas& canvas, std::span<const Limb> limbs, const Projection& view, const Lighting& lighting,
                const LimbEffects& effects) {
    if (limbs.empty()) {
        return;
    }
    castShadows(canvas, limbs, view, lighting.lamps[0]);
    std::vector<Stroke> strokes;
    cv::Rect area;
    for (const Limb& limb : limbs) {
        strokes.push_back(strokeOf(limb, view));
        area |= strokes.back().pixels(canvas.size(), std::max(effects.smear.width, effects.smear.height));
    }
    if (area.empty() || effects.shadowOnly) {
        return;
    }
    Relief relief{area};
    for (const Stroke& stroke : strokes) {
        relief.add(stroke, canvas.size());
    }
    relief.light(lighting, limbs.front().to, cvRound(0.12F * view.pixelsPerSquare({4, 4, 0})) | 1);
    if (effects.smear.area() > 1) {
        cv::blur(relief.colour, relief.colour, effects.smear);
    }
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            const cv::Vec4f& limb = relief.colour(y, x);
            const cv::Point at = area.tl() + cv::Point(x, y);
            canvas(at) = canvas(at) * (1 - limb[3]) + Colour(limb[0], limb[1], limb[2]);
            if (effects.cover != nullptr) {
                (*effects.cover)(at) = std::max((*effects.cover)(at), limb[3]);
            }
        }
    }
}

}  // namespace bellwether::simulation
