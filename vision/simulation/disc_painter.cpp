#include <vector>

#include "vision/simulation/figure_painter.h"
#include "vision/simulation/painter.h"
#include "vision/simulation/strokes.h"

namespace bellwether::simulation {
namespace {

/// Paints one disc by following each pixel's line of sight down to the table.
class DiscPainter {
public:
    DiscPainter(Canvas& canvas, const Disc& disc, const Projection& view, const Lighting& lighting)
        : canvas_(canvas),
          disc_(disc),
          look_(disc.look),
          view_(view),
          lighting_(lighting),
          toTable_(view.tableToPicture().inv()),
          top_(disc.lift + disc.look.height),
          pixel_(1 / view.pixelsPerSquare(above(disc.at, top_))),
          toLamp_(towardLamp(lighting.lamps[0])),
          mirror_(cv::normalize(toLamp_ + cv::normalize(view.eye() - above(disc.at, top_)))),
          spin_(heading(disc.spin)) {}

    void paintShadow() {
        for (const Lamp& lamp : lighting_.lamps) {
            if (lamp.shadowDepth > 0 && look_.figure) {
                paintFigureShadow(canvas_, disc_, view_, lamp);
            } else if (lamp.shadowDepth > 0) {
                darken(disc_.at + lamp.shadowPerHeight * disc_.lift, disc_.at + lamp.shadowPerHeight * top_,
                       look_.radius, lamp.softness * top_ + pixel_, lamp.shadowDepth);
            }
        }
        if (disc_.lift == 0) {
            const float rim = look_.figure ? look_.figure->plinthHeight : look_.height;
            darken(disc_.at, disc_.at, look_.radius, 0.5F * std::min(rim, 0.25F) + pixel_,
                   lighting_.contactShadow * std::min(1.F, rim * 9));
        }
    }

    void paintBody() {
        const cv::Rect area =
            pixelsAround(view_.toPicture(above(disc_.at, disc_.lift)), view_.toPicture(above(disc_.at, top_)),
                         1.25F * look_.radius / pixel_ + 1, canvas_.size());
        for (int y = area.y; y < area.br().y; ++y) {
            for (int x = area.x; x < area.br().x; ++x) {
                const cv::Point2f ground = onTable(x, y);
                const cv::Point2f atTop = sightAt(ground, top_);
                const cv::Point2f atFoot = sightAt(ground, disc_.lift);
                const float cover =
                    softEdge(look_.radius - nearestOn(atTop, atFoot, {}).distance, pixel_ * 0.7F);
                if (cover > 0) {
                    const float face = softEdge(look_.radius - lengthOf(atTop), pixel_ * 0.7F) / cover;
                    const Colour colour =
                        face >= 1  ? faceColour(atTop)
                        : face > 0 ? faceColour(atTop) * face + sideColour(atTop, atFoot) * (1 - face)
                                   : sideColour(atTop, atFoot);
                    canvas_(y, x) += (colour - canvas_(y, x)) * cover;
                }
            }
        }
    }

private:
    [[nodiscard]] cv::Point2f onTable(int x, int y) const {
        const cv::Vec3f ray = toTable_ * cv::Vec3f(x, y, 1);
        return {ray[0] / ray[2], ray[1] / ray[2]};
    }

    /// Where the line of sight to `ground` passes `height`, from the disc's axis.
    [[nodiscard]] cv::Point2f sightAt(cv::Point2f ground, float height) const {
        const cv::Vec3f& eye = view_.eye();
        return ground + (cv::Point2f(eye[0], eye[1]) - ground) * (height / eye[2]) - disc_.at;
    }

    void darken(cv::Point2f from, cv::Point2f to, float radius, float softness, float depth) {
        const cv::Rect area = pixelsAround(view_.toPicture(above(from, 0)), view_.toPicture(above(to, 0)),
                                           1.2F * (radius + softness) / pixel_, canvas_.size());
        for (int y = area.y; y < area.br().y; ++y) {
            for (int x = area.x; x < area.br().x; ++x) {
                const float inside = radius - nearestOn(from, to, onTable(x, y)).distance;
                canvas_(y, x) *= 1 - depth * softEdge(inside, softness);
            }
        }
    }

    [[nodiscard]] Colour lit(const Colour& colour, const cv::Vec3f& normal, cv::Point2f at) const {
        const cv::Vec4f glow = lighting_.glowAt(disc_.at + at);
        const float direct = std::min(0.6F, lighting_.lamps[0].shadowDepth + 0.1F);
        const float diffuse = (1 - direct) * (0.75F + 0.25F * normal[2]) +
                              direct * std::min(1.4F, std::max(0.F, normal.dot(toLamp_)) / toLamp_[2]);
        float highlight = std::max(0.F, normal.dot(mirror_));
        for (int squaring = 0; squaring < 5; ++squaring) {
            highlight *= highlight;
        }
        const float flatness = normal[2] * normal[2] * normal[2];
        const float sheen = look_.gloss * (0.4F * highlight + 0.08F * (1 - flatness)) +
                            glow[3] * flatness * std::min(1.1F, 0.2F + 1.6F * look_.gloss);
        const Colour matt = colour.mul({glow[0], glow[1], glow[2]}) * diffuse;
        return matt + (Colour::all(1) - matt * 0.6F) * sheen;
    }

    [[nodiscard]] Colour faceColour(cv::Point2f at) const {
        const float distance = lengthOf(at) + 1e-6F;
        const float out = std::min(1.F, distance / look_.radius);
        const cv::Point2f own = cv::Point2f(at.dot(spin_), at.cross(spin_)) / look_.radius;
        float slope = look_.dish * out;
        float shade = 1 + look_.grain * std::sin(9 * own.x + 2 * std::sin(5 * own.x + 2 * own.y));
        cv::Point2f relief;
        if (out > 1 - look_.bevel) {
            slope = 1.6F * (out - 1 + look_.bevel) / look_.bevel;
        } else if (out > look_.ringsFrom) {
            // Rings finer than the pixels blur into a flat face.
            const float phase = 2 * CV_PI * look_.rings * out;
            const float depth =
                look_.ringDepth * std::min(1.F, look_.radius / (3 * pixel_ * look_.rings + 1e-6F));
            slope += depth * std::sin(phase);
            shade *= 1 + 0.12F * depth * (std::cos(phase) - 0.5F);
        } else {
            relief = cv::Point2f(std::sin(11 * own.x + 4 * own.y), std::sin(8 * own.y)) * look_.emblem;
        }
        if (look_.holes > 0) {
            const cv::Point2f fromHole(std::abs(own.x) - look_.holes, std::abs(own.y) - look_.holes);
            shade *= 1 - 0.7F * softEdge(0.1F - lengthOf(fromHole), pixel_ / look_.radius);
        }
        const cv::Point2f tilt = at * (slope / distance) + relief;
        const bool onSticker = out < look_.sticker && std::sin(7 * own.x) * std::sin(6 * own.y + 1) < 0.45F;
        return lit(onSticker ? Colour::all(0.85F) : look_.colour * shade, cv::normalize(above(tilt, 1)), at);
    }

    [[nodiscard]] Colour sideColour(cv::Point2f atTop, cv::Point2f atFoot) const {
        const cv::Point2f span = atFoot - atTop;
        const float square = span.dot(span) + 1e-9F;
        const float half = atTop.dot(span) / square;
        const float rest = (atTop.dot(atTop) - look_.radius * look_.radius) / square;
        const float down = std::clamp(-half - std::sqrt(std::max(0.F, half * half - rest)), 0.F, 1.F);
        const cv::Point2f hit = atTop + span * down;
        const float seam = 1 - std::min(0.5F, 2.5F * look_.bevel) * softEdge(down - 0.85F, 0.2F);
        return lit(look_.colour * (look_.sideShade * seam), cv::normalize(above(hit / look_.radius, 0.45F)),
                   hit);
    }

    Canvas& canvas_;
    const Disc& disc_;
    const DiscLook& look_;
    const Projection& view_;
    const Lighting& lighting_;
    cv::Matx33f toTable_;
    float top_;
    float pixel_;  ///< In squares.
    cv::Vec3f toLamp_;
    cv::Vec3f mirror_;  ///< The normal of a face that mirrors the lamp into the camera.
    cv::Point2f spin_;
};

}  // namespace

void paintDiscs(Canvas& canvas, std::span<const Disc> discs, const Projection& view,
                const Lighting& lighting) {
    std::vector<Disc> farFirst(discs.begin(), discs.end());
    // A disc must follow the one that it lies on, even if it lies a little further back.
    std::ranges::stable_sort(farFirst, std::greater{}, [&](const Disc& disc) {
        return view.depthOf(above(disc.at, 0)) - (disc.lift > 0 ? 0.3F + disc.lift : 0);
    });
    for (const Disc& disc : farFirst) {
        DiscPainter(canvas, disc, view, lighting).paintShadow();
    }
    for (const Disc& disc : farFirst) {
        if (disc.look.figure) {
            paintFigure(canvas, disc, view, lighting);
        } else {
            DiscPainter(canvas, disc, view, lighting).paintBody();
        }
    }
}

}  // namespace bellwether::simulation
