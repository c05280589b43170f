#include "vision/bridge/simulation/piece_painter.h"

#include <optional>

#include <opencv2/imgproc.hpp>
#include "vision/simulation/strokes.h"

namespace bellwether::bridge {
namespace {

using namespace simulation;

/// A posed piece, in millimetres on the table.
struct Solid {
    explicit Solid(const PosedPiece& posed) : pose(posed), shape(*posed.model->shape) {
        const auto [x, y] = heading(pose.turn);
        toOwn = pose.sleeping || pose.model->isDisc() ? cv::Matx33f(x, y, 0, -y, x, 0, 0, 0, 1)
                                                      : cv::Matx33f(x, y, 0, 0, 0, 1, y, -x, 0);
        middle = pose.at * millimetresPerSquare + cv::Vec3f(0, 0, pose.model->height(pose.sleeping) / 2);
    }

    [[nodiscard]] cv::Vec3f own(const cv::Vec3f& point) const { return toOwn * (point - middle); }

    /// Its two flat sides, as `project` shows points in squares.
    template <typename Project>
    [[nodiscard]] std::array<Outline, 2> sides(Project project) const {
        std::array<Outline, 2> both;
        for (const cv::Point2f corner : shape.outline()) {
            for (int side = 0; side < 2; ++side) {
                const cv::Vec3f point(corner.x, corner.y, (2 * side - 1) * shape.half()[2]);
                both[side].push_back(project((toOwn.t() * point + middle) / millimetresPerSquare));
            }
        }
        return both;
    }

    /// How far along a ray of length 1 it is met.
    [[nodiscard]] std::optional<float> hitBy(const cv::Vec3f& eye, const cv::Vec3f& ray) const {
        const cv::Vec3f from = own(eye);
        const cv::Vec3f way = toOwn * ray;
        float near = 0;
        float far = 1e9F;
        for (int axis = 0; axis < 3; ++axis) {
            const float toMiddle = -from[axis] / (way[axis] + 1e-9F);
            const float slack = std::abs(shape.half()[axis] / (way[axis] + 1e-9F));
            near = std::max(near, toMiddle - slack);
            far = std::min(far, toMiddle + slack);
        }
        while (near < far) {
            const float distance = shape.distanceFrom(from + way * near);
            if (distance < 0.04F) {
                return near;
            }
            near += std::max(distance, 0.2F);
        }
        return std::nullopt;
    }

    [[nodiscard]] cv::Vec3f normalAt(const cv::Vec3f& point) const {
        const cv::Vec3f at = own(point);
        const float here = shape.distanceFrom(at);
        constexpr float step = 0.05F;
        return toOwn.t() * cv::normalize(cv::Vec3f(shape.distanceFrom(at + cv::Vec3f(step, 0, 0)) - here,
                                                   shape.distanceFrom(at + cv::Vec3f(0, step, 0)) - here,
                                                   shape.distanceFrom(at + cv::Vec3f(0, 0, step)) - here));
    }

    [[nodiscard]] Colour colourAt(const cv::Vec3f& point) const {
        const PieceModel& model = *pose.model;
        const cv::Vec3f at = own(point);
        const bool onFlatSide = std::abs(at[2]) > shape.half()[2] - 0.2F;
        if (!model.isDisc()) {
            const cv::Point2f fromEye(at[0] - 0.5F * shape.half()[0], at[1] - 0.35F * shape.half()[1]);
            return onFlatSide && lengthOf(fromEye) < model.faceRadius
                       ? Colour::all(1) - model.colour
                       : model.colour * (1 + model.grain * std::sin(4 * at[1] + std::sin(at[0] + middle[0])));
        }
        const cv::Point2f share(at[0] / model.faceRadius, at[1] / model.faceRadius);
        const cv::Mat3b& face = model.faces[pose.sleeping ? 1 : 0];
        return onFlatSide && share.dot(share) < 1
                   ? Colour(face(cvFloor((share.y + 1) * 0.4999F * face.rows),
                                 cvFloor((share.x + 1) * 0.4999F * face.cols))) /
                         255
                   : model.colour;
    }

    const PosedPiece& pose;
    const Cutout& shape;
    cv::Matx33f toOwn;
    cv::Vec3f middle;
    cv::Rect box;                          ///< In the picture.
    std::vector<const Solid*> neighbours;  ///< Those that may shade it, itself included.
};

cv::Rect boxOf(const std::array<Outline, 2>& sides, int border) {
    const cv::Rect box = cv::boundingRect(sides[0]) | cv::boundingRect(sides[1]);
    return {box.tl() - cv::Point(border, border), box.br() + cv::Point(border, border)};
}

/// Raises `shade` to the blurred outline of a solid with these sides.
void addShade(cv::Mat1b& shade, const std::array<Outline, 2>& sides, float softness) {
    const cv::Rect box = boxOf(sides, cvCeil(2.5F * softness)) & cv::Rect({}, shade.size());
    if (box.empty()) {
        return;
    }
    cv::Mat1b own(box.size(), 0);
    const auto pixel = [&](int side, std::size_t corner) {
        return cv::Point(sides[side][corner % sides[side].size()]) - box.tl();
    };
    std::vector<cv::Point> flatSide;
    for (std::size_t corner = 0; corner < sides[0].size(); ++corner) {
        const std::array wall{pixel(0, corner), pixel(0, corner + 1), pixel(1, corner + 1), pixel(1, corner)};
        cv::fillConvexPoly(own, wall.data(), wall.size(), 255);
        flatSide.push_back(wall[0]);
    }
    cv::fillPoly(own, std::vector{flatSide}, 255);
    const int width = cvRound(2.4F * softness) | 1;
    cv::blur(own, own, {width, width});
    cv::blur(own, own, {width, width});
    cv::Mat part = shade(box);
    cv::max(part, cv::Mat(own), part);
}

void darken(Canvas& canvas, const cv::Mat1b& shade, float depth) {
    const cv::Rect box = cv::boundingRect(shade);
    for (int y = box.y; y < box.br().y; ++y) {
        for (int x = box.x; x < box.br().x; ++x) {
            canvas(y, x) *= 1 - depth * shade(y, x) / 255;
        }
    }
}

void paintShadows(Canvas& canvas, std::span<const Solid> solids, const Projection& view,
                  const Lighting& lighting) {
    // Where a piece meets the table it keeps off light from all sides, like a broad lamp overhead.
    const Lamp sky{{}, 0.8F * lighting.contactShadow, 0.6F};
    for (const Lamp& lamp : {lighting.lamps[0], lighting.lamps[1], sky}) {
        cv::Mat1b shade(canvas.size(), 0);
        for (const Solid& solid : lamp.shadowDepth > 0 ? solids : solids.first(0)) {
            const float pixelsHigh =
                solid.middle[2] / millimetresPerSquare * view.pixelsPerSquare(solid.pose.at);
            addShade(shade, solid.sides([&](const cv::Vec3f& at) {
                return view.toPicture(above(cv::Point2f(at[0], at[1]) + lamp.shadowPerHeight * at[2], 0));
            }),
                     std::min(14.F, 0.6F + 0.5F * lamp.softness * pixelsHigh));
        }
        darken(canvas, shade, lamp.shadowDepth);
    }
}

Colour shadeOf(const Solid& solid, const cv::Vec3f& point, const cv::Vec3f& ray, const Lighting& lighting) {
    const auto clearance = [&](const cv::Vec3f& at) {
        float least = 1e9F;
        for (const Solid* other : solid.neighbours) {
            least = std::min(least, other->shape.distanceFrom(other->own(at)));
        }
        return least;
    };
    const cv::Vec3f normal = solid.normalAt(point);
    float open = 0;
    for (const float reach : {1.2F, 4.F}) {
        const cv::Vec3f at = point + normal * reach;
        open += std::clamp(std::min(clearance(at), at[2] + reach / 3) / reach, 0.F, 1.F) / 2;
    }
    const Lamp& lamp = lighting.lamps[0];
    const cv::Vec3f toLamp = towardLamp(lamp);
    float lit = normal.dot(toLamp) > 0 ? 1 : 0;
    for (const float reach : {1.5F, 4.F, 8.F, 13.F, 20.F}) {
        if (lit > 0) {
            const float gap = clearance(point + normal * 0.3F + toLamp * reach);
            lit = std::clamp(0.5F + gap / (0.4F + 0.4F * lamp.softness * reach), 0.F, lit);
        }
    }
    // Lights add up as the squares of what a screen shows.
    const float ofRoom = (1 - lamp.shadowDepth) * (1 - lamp.shadowDepth);
    const float room = (lighting.onWalls + (1 - lighting.onWalls) * normal[2]) *
                       (1 - std::min(0.8F, 1.6F * lighting.contactShadow) * (1 - open));
    const float direct = lit * std::min(1.5F, normal.dot(toLamp) / toLamp[2]);
    const float glint = lit * std::pow(std::max(0.F, normal.dot(cv::normalize(toLamp - ray))), 18.F);
    const float grazing = 1 + normal.dot(ray);
    const float sheen = solid.pose.model->gloss * (0.5F * glint + 0.12F * grazing * grazing * grazing * room);
    const Colour colour = solid.colourAt(point);
    Colour seen;
    for (int channel = 0; channel < 3; ++channel) {
        seen[channel] = std::sqrt(std::max(
            0.F, colour[channel] * colour[channel] * (ofRoom * room + (1 - ofRoom) * direct) + sheen));
    }
    return seen;
}

/// Paints the part of the picture that one piece's box covers, but for what earlier boxes did.
void paintBox(Canvas& canvas, std::span<const Solid> solids, std::size_t own, const Projection& view,
              const Lighting& lighting, PiecesShown& shown) {
    const cv::Vec3f eye = view.eye() * millimetresPerSquare;
    const cv::Rect box = solids[own].box & cv::Rect({}, canvas.size());
    const Colour glow(lighting.glowAt({solids[own].pose.at[0], solids[own].pose.at[1]}).val);
    std::vector<std::size_t> here;
    for (int pixel = 0; pixel < box.area(); ++pixel) {
        const cv::Point at = box.tl() + cv::Point(pixel % box.width, pixel / box.width);
        here.clear();
        for (std::size_t index = 0; index < solids.size(); ++index) {
            if (solids[index].box.contains(at)) {
                here.push_back(index);
            }
        }
        if (here.front() != own) {
            continue;
        }
        Colour sum;
        for (const float offset : {-0.25F, 0.25F}) {
            const cv::Vec3f ray = view.rayThrough(cv::Point2f(at) + cv::Point2f(offset, 0.8F * offset));
            std::pair<float, std::size_t> nearest{1e9F, solids.size()};
            for (const std::size_t index : here) {
                if (const std::optional<float> depth = solids[index].hitBy(eye, ray)) {
                    nearest = std::min(nearest, {*depth, index});
                    shown.whole[index] += offset > 0 ? 1 : 0;
                }
            }
            const bool hit = nearest.second < solids.size();
            sum += hit ? shadeOf(solids[nearest.second], eye + ray * nearest.first, ray, lighting).mul(glow)
                       : canvas(at);
            shown.owner(at) = hit ? nearest.second + 1 : 0;
        }
        canvas(at) = sum / 2;
    }
}

}  // namespace

PiecesShown paintPieces(Canvas& canvas, std::span<const PosedPiece> poses, const Projection& view,
                        const Lighting& lighting) {
    std::vector<Solid> solids;
    for (const PosedPiece& pose : poses) {
        solids.emplace_back(pose);
    }
    for (Solid& solid : solids) {
        if (view.depthOf(solid.pose.at) > 1) {
            solid.box = boxOf(solid.sides([&](const cv::Vec3f& at) { return view.toPicture(at); }), 1);
        }
        for (const Solid& other : solids) {
            if (cv::norm(other.middle - solid.middle) < 27) {
                solid.neighbours.push_back(&other);
            }
        }
    }
    paintShadows(canvas, solids, view, lighting);
    PiecesShown shown{cv::Mat1b(canvas.size(), 0), std::vector<int>(poses.size())};
    for (std::size_t index = 0; index < solids.size(); ++index) {
        paintBox(canvas, solids, index, view, lighting, shown);
    }
    return shown;
}

}  // namespace bellwether::bridge
