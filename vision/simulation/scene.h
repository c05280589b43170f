// The things on a simulated table. Lengths are in squares; x and y lie in the table, with an unbumped board
// on 0..8, and z points up. Colours are blue, green and red from 0 to 1, as a screen shows them.
#pragma once

#include <array>
#include <memory>
#include <opencv2/core/mat.hpp>

namespace bellwether::simulation {

using Colour = cv::Vec3f;

/// Which materials and hands a table is made of.
enum class Catalogue {
    familiar,  ///< Wood, print and plastic; adults' hands.
    awkward,   ///< Patterns that can look like discs; odd hands.
    heldOut,   ///< For measuring alone: nothing is trained or tuned on it.
};

/// A picture that lies flat on the table.
struct Sheet {
    cv::Mat texels;
    cv::Point2f origin;  ///< Its top left corner.
    float texelsPerSquare = 1;

    [[nodiscard]] cv::Point2f toTexel(cv::Point2f at) const {
        return (at - origin) * texelsPerSquare - cv::Point2f(0.5F, 0.5F);
    }
    [[nodiscard]] cv::Matx33d texelToTable() const {
        const double step = 1 / texelsPerSquare;
        return {step, 0, origin.x + step / 2, 0, step, origin.y + step / 2, 0, 0, 1};
    }
};

struct Surfaces {
    Sheet table;  ///< 8-bit BGR, mirrored beyond its edges.
    Sheet board;  ///< 8-bit BGR and a fourth channel for how glossy it is; 0 there means off the board.
    Colour lightSquare;
    Colour darkSquare;
    bool firstCellDark = false;
};

/// How far the board has been pushed from its place, and turned about its middle.
struct Placement {
    cv::Point2f shift;
    float turn = 0;

    [[nodiscard]] cv::Matx33d boardToTable() const;
};

struct Camera {
    cv::Size size{640, 480};
    cv::Point2f lookAt{4, 4};
    float tilt = 0;  ///< Radians from straight down.
    float turn = 0;  ///< Radians round the board; at 0 it stands at the side of row 7.
    float roll = 0;
    float distance = 14;
    float squarePixels = 40;  ///< At `lookAt`.
    cv::Point2f axisShift;    ///< Of `lookAt` from the picture's middle, in pixels.
};

/// A camera's geometry, worked out once.
class Projection {
public:
    explicit Projection(const Camera& camera);

    [[nodiscard]] cv::Point2f toPicture(const cv::Vec3f& point) const;
    /// From the eye, of length 1.
    [[nodiscard]] cv::Vec3f rayThrough(cv::Point2f pixel) const {
        return toCamera_.t() * cv::normalize(cv::Vec3f(pixel.x - axis_.x, pixel.y - axis_.y, focal_));
    }
    [[nodiscard]] float depthOf(const cv::Vec3f& point) const { return (toCamera_ * (point - eye_))[2]; }
    [[nodiscard]] float pixelsPerSquare(const cv::Vec3f& point) const { return focal_ / depthOf(point); }
    [[nodiscard]] cv::Matx33d tableToPicture() const;
    [[nodiscard]] const cv::Vec3f& eye() const { return eye_; }

private:
    cv::Matx33f toCamera_;
    cv::Vec3f eye_;
    cv::Point2f axis_;
    float focal_;
};

struct Lamp {
    cv::Point2f shadowPerHeight;
    float shadowDepth = 0.3F;  ///< 0 for none, 1 for black.
    float softness = 0.3F;     ///< Half the width of a shadow's edge, per unit of height.
};

struct Lighting {
    std::array<Lamp, 2> lamps;
    float contactShadow = 0.3F;  ///< How dark it is where a disc meets the board.
    float onWalls = 0.7F;        ///< The share of the room's light that reaches a meeple's upright sides.
    Sheet glow;                  ///< Float BGR that multiplies every colour, and a fourth channel of glare.

    [[nodiscard]] cv::Vec4f glowAt(cv::Point2f at) const;
};

/// A level cut through a figure. The figure faces along x.
struct Slice {
    float length = 0;  ///< Half of it, along x.
    float width = 0;   ///< Half of it, along y.
    float forward = 0;
    float boxiness = 0;  ///< 0 for an ellipse, 1 for a rectangle.
    float hollow = 0;    ///< The radius of a hole down the middle.
    float notches = 0;   ///< How many are cut into the rim.
};

/// The shape of a turned or carved piece, such as a chessman.
struct Figure {
    static constexpr int sliceCount = 56;

    std::array<Slice, sliceCount> slices;  ///< Evenly spaced, from the foot to the tip.
    float plinthHeight = 0;                ///< Up to here it is about as wide as its foot.
};

/// A piece of any kind. It is a disc unless it has a figure.
struct DiscLook {
    Colour colour{0.9F, 0.9F, 0.9F};
    float radius = 0.38F;
    float height = 0.18F;
    float bevel = 0.12F;  ///< Share of the radius that is rounded off.
    float dish = 0;       ///< Slope of the top: above 0 a dome, below 0 a bowl.
    float rings = 0;      ///< How many are turned into the top.
    float ringDepth = 0;
    float ringsFrom = 0;  ///< Share of the radius inside which there are no rings, but an emblem.
    float emblem = 0;     ///< Depth of that relief.
    float sticker = 0;    ///< Radius of a paper sticker, as a share.
    float grain = 0;
    float gloss = 0.2F;
    float sideShade = 0.75F;
    float holes = 0;  ///< How far from the middle a button's four holes lie, as a share of the radius.
    std::shared_ptr<const Figure> figure = nullptr;
};

struct Disc {
    DiscLook look;
    cv::Point2f at;
    float lift = 0;  ///< Of its underside.
    float spin = 0;
};

/// A tapered rod with round ends. Hands, sleeves and pens are made of these.
struct Limb {
    cv::Vec3f from;
    cv::Vec3f to;
    float fromRadius = 0;
    float toRadius = 0;
    Colour colour;
    float mottle = 0;      ///< Strength of creases or of a cloth's pattern.
    float taperShade = 1;  ///< The brightness of the far end, which may curl away from the light.
};

struct Sensor {
    Colour gain{1, 1, 1};  ///< Exposure and white balance.
    float haze = 0;        ///< Lifts the blacks.
    float blur = 0.6F;     ///< Pixels.
    float sharpening = 0;
    float noise = 2;      ///< Grey levels.
    int jpegQuality = 0;  ///< 0 for no compression.
};

/// The dark bands that a flickering lamp leaves in a picture that is exposed row by row.
struct Bands {
    float depth = 0;   ///< The share of the light that the darkest row lacks.
    float rows = 120;  ///< From one band to the next.
    float phase = 0;   ///< In bands.
};

}  // namespace bellwether::simulation
