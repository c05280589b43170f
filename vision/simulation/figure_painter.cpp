#include "vision/simulation/figure_painter.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "vision/simulation/strokes.h"

namespace bellwether::simulation {
namespace {

constexpr int lastSlice = Figure::sliceCount - 1;
/// A knight's muzzle reaches beyond its foot.
constexpr float furthestReach = 1.25F;

cv::Point2f onTable(const cv::Matx33f& toTable, float x, float y) {
    const cv::Vec3f ray = toTable * cv::Vec3f(x, y, 1);
    return {ray[0] / ray[2], ray[1] / ray[2]};
}

/// About how far a point lies inside a slice's outline; below 0 it is outside.
float depthIn(const Slice& slice, cv::Point2f at) {
    const float x = std::abs(at.x - slice.forward) * slice.width / (slice.length + 1e-6F);
    const float y = std::abs(at.y);
    const float out = lengthOf({x, y}) * (1 - slice.boxiness) + std::max(x, y) * slice.boxiness;
    if (slice.hollow == 0 || out > slice.width) {
        return slice.width - out;
    }
    const float inTooth = 0.03F * (std::cos(slice.notches * std::atan2(at.y, at.x)) + 0.5F);
    return std::min({slice.width - out, out - slice.hollow, inTooth});
}

/// Follows lines of sight down through the slices. Its points are in the figure's own frame.
class FigurePainter {
public:
    FigurePainter(const Disc& piece, const Projection& view, const Lighting& lighting)
        : piece_(piece),
          look_(piece.look),
          slices_(piece.look.figure->slices),
          step_(piece.look.height / lastSlice),
          spin_(heading(piece.spin)),
          eye_(own(view.eye() - above(piece.at, 0))),
          toEye_(cv::normalize(eye_)),
          glow_(lighting.glowAt(piece.at)),
          direct_(std::min(0.6F, lighting.lamps[0].shadowDepth + 0.1F)),
          toLamps_{own(towardLamp(lighting.lamps[0])), own(towardLamp(lighting.lamps[1]))} {
        for (int index = 0; index <= lastSlice; ++index) {
            float overhang = 0;
            for (int higher = index + 1; higher <= lastSlice; ++higher) {
                overhang = std::max(overhang, (slices_[higher].length - slices_[index].length) /
                                                  (0.08F + step_ * static_cast<float>(higher - index)));
            }
            openness_[index] = 1 - std::min(0.5F, overhang * (1.2F - look_.sideShade));
        }
    }

    /// What is seen in front of a point of the table, if the figure is.
    [[nodiscard]] std::optional<Colour> colourBefore(cv::Point2f ground) const {
        const cv::Vec3f table = own(above(ground - piece_.at, 0));
        const cv::Point2f perHeight = cv::Point2f(eye_[0] - table[0], eye_[1] - table[1]) / eye_[2];
        const cv::Point2f atFoot = cv::Point2f(table[0], table[1]) + perHeight * piece_.lift;
        const float reach = furthestReach * look_.radius;
        if (nearestOn(atFoot, atFoot + perHeight * look_.height, {}).distance > reach) {
            return std::nullopt;
        }
        for (int index = lastSlice; index >= 0; --index) {
            const cv::Point2f at = atFoot + perHeight * (step_ * static_cast<float>(index));
            const float extent = slices_[index].length + std::abs(slices_[index].forward);
            if (at.dot(at) < 2 * extent * extent && depthIn(slices_[index], at) > 0) {
                return lit(at, index);
            }
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] cv::Vec3f own(const cv::Vec3f& way) const {
        return {way[0] * spin_.x + way[1] * spin_.y, way[1] * spin_.x - way[0] * spin_.y, way[2]};
    }

    [[nodiscard]] cv::Vec3f normalAt(cv::Point2f at, int index) const {
        constexpr float nudge = 0.005F;
        const Slice& slice = slices_[index];
        const float depth = depthIn(slice, at);
        const float higher = index < lastSlice ? depthIn(slices_[index + 1], at) : -2 * depth;
        return cv::normalize(cv::Vec3f((depth - depthIn(slice, at + cv::Point2f(nudge, 0))) / nudge,
                                       (depth - depthIn(slice, at + cv::Point2f(0, nudge))) / nudge,
                                       (depth - higher) / step_));
    }

    [[nodiscard]] Colour lit(cv::Point2f at, int index) const {
        const cv::Vec3f normal = normalAt(at, index);
        const float ambient = look_.sideShade + (1 - look_.sideShade) * normal[2];
        const float lamp = std::min(1.4F, std::max(0.F, normal.dot(toLamps_[0])) / toLamps_[0][2]);
        const float grain = 1 + look_.grain * std::sin(40 * at.x + 3 * std::sin(0.2F * index + 9 * at.y));
        const float diffuse = ((1 - direct_) * ambient + direct_ * lamp) * openness_[index] * grain;
        const float grazing = 1 - std::abs(normal.dot(toEye_));
        float sheen = 0.25F * grazing * grazing * grazing + 0.04F * std::max(0.F, normal[2]);
        float strength = 0.9F;
        for (const cv::Vec3f& toLamp : toLamps_) {
            float highlight = std::max(0.F, normal.dot(cv::normalize(toLamp + toEye_)));
            for (int squaring = look_.gloss > 0.35F ? 6 : 4; squaring > 0; --squaring) {
                highlight *= highlight;
            }
            sheen += strength * highlight * openness_[index];
            strength /= 2;
        }
        const Colour matt = look_.colour.mul({glow_[0], glow_[1], glow_[2]}) * diffuse;
        return matt + (Colour::all(1) - matt * 0.6F) * (sheen * look_.gloss + 0.15F * glow_[3]);
    }

    const Disc& piece_;
    const DiscLook& look_;
    const std::array<Slice, Figure::sliceCount>& slices_;
    float step_;
    cv::Point2f spin_;
    cv::Vec3f eye_;
    cv::Vec3f toEye_;
    cv::Vec4f glow_;
    float direct_;  ///< The share of the light that comes straight from the first lamp.
    std::array<cv::Vec3f, 2> toLamps_;
    std::array<float, Figure::sliceCount> openness_{};  ///< Less light gets under a collar.
};

}  // namespace

void paintFigureShadow(Canvas& canvas, const Disc& piece, const Projection& view, const Lamp& lamp) {
    const DiscLook& look = piece.look;
    const cv::Matx33f toTable = view.tableToPicture().inv();
    const float pixel = 1 / view.pixelsPerSquare(above(piece.at, 0));
    const cv::Point2f from = piece.at + lamp.shadowPerHeight * piece.lift;
    const cv::Point2f to = from + lamp.shadowPerHeight * look.height;
    const float blur = lamp.softness / 2;
    const float reach = look.radius + blur * (piece.lift + look.height) + pixel;
    const cv::Rect area = pixelsAround(view.toPicture(above(from, 0)), view.toPicture(above(to, 0)),
                                       1.2F * reach / pixel, canvas.size());
    for (int y = area.y; y < area.br().y; ++y) {
        for (int x = area.x; x < area.br().x; ++x) {
            const cv::Point2f ground = onTable(toTable, x, y);
            if (nearestOn(from, to, ground).distance > reach) {
                continue;
            }
            float shade = 0;
            for (int index = 1; index <= lastSlice; index += 4) {
                const float up = static_cast<float>(index) / lastSlice;
                const float radius = look.figure->slices[index].length;
                const float softness = blur * (piece.lift + up * look.height) + pixel;
                // What is thinner than the lamp's blur hides only part of the lamp.
                shade = std::max(shade,
                                 std::min(1.F, radius / softness) *
                                     softEdge(radius - lengthOf(ground - from - (to - from) * up), softness));
            }
            canvas(y, x) *= 1 - lamp.shadowDepth * shade;
        }
    }
}

void paintFigure(Canvas& canvas, const Disc& piece, const Projection& view, const Lighting& lighting) {
    const FigurePainter painter(piece, view, lighting);
    const cv::Matx33f toTable = view.tableToPicture().inv();
    const cv::Vec3f tip = above(piece.at, piece.lift + piece.look.height);
    const cv::Rect area =
        pixelsAround(view.toPicture(above(piece.at, piece.lift)), view.toPicture(tip),
                     furthestReach * piece.look.radius * view.pixelsPerSquare(tip) + 1, canvas.size());
    const std::array<cv::Point2f, 3> withinPixel{{{-0.33F, -0.1F}, {0.1F, 0.33F}, {0.23F, -0.23F}}};
    for (int y = area.y; y < area.br().y; ++y) {
        for (int x = area.x; x < area.br().x; ++x) {
            Colour sum;
            for (const cv::Point2f shift : withinPixel) {
                sum +=
                    painter.colourBefore(onTable(toTable, x + shift.x, y + shift.y)).value_or(canvas(y, x));
            }
            canvas(y, x) = sum / static_cast<float>(withinPixel.size());
        }
    }
}

}  // namespace bellwether::simulation
