#include "vision/bridge/simulation/mat_prints.h"

#include <opencv2/imgproc.hpp>

#include "calibration/bridge/artwork.h"
#include "vision/simulation/palette.h"

namespace bellwether::bridge {
namespace {

using namespace simulation;

cv::Scalar inkOf(const Colour& colour) {
    return {255 * colour[0], 255 * colour[1], 255 * colour[2]};
}

/// Draws on a sheet in mat coordinates.
class Illustrator {
public:
    Illustrator(Dice& dice, cv::Mat3b& sheet, const Grid& grid) : dice_(dice), sheet_(sheet), grid_(grid) {}

    void fill(cv::Rect2f box, const Colour& colour) { sheet_(grid_.pixelsOf(box)).setTo(inkOf(colour)); }
    void frame(cv::Rect2f box, const Colour& colour, float width) {
        cv::rectangle(sheet_, grid_.pixelsOf(box), inkOf(colour), pixels(width), cv::LINE_AA);
    }
    void write(const std::string& words, cv::Point2f at, float height, const Colour& colour) {
        const int font = dice_.below(4) == 0 ? cv::FONT_HERSHEY_TRIPLEX : cv::FONT_HERSHEY_SIMPLEX;
        cv::putText(sheet_, words, grid_.toPixel(at), font, height * grid_.scale / 22, inkOf(colour),
                    pixels(height * dice_.between(0.08F, 0.2F)), cv::LINE_AA);
    }
    /// Tufts, waves, stones or flowers.
    void scatter(cv::Rect2f box, const Colour& colour) {
        const int motif = dice_.below(4);
        const float size = dice_.scaleBetween(1, 5.5F);
        const int width = pixels(dice_.between(0.25F, 0.8F));
        for (int count = cvRound(box.area() / dice_.scaleBetween(60, 500) / size); count > 0; --count) {
            const cv::Point2f at = grid_.toPixel(pointIn(grown(box, -size)));
            const float reach = size * grid_.scale;
            if (motif == 0) {
                cv::ellipse(sheet_, at, cv::Size(cv::Point(dice_.pointBetween(0.5F, 1) * reach)), 0, 0, 360,
                            inkOf(colour), cv::FILLED, cv::LINE_AA);
            } else if (motif == 1) {
                cv::ellipse(sheet_, at, cv::Size(cvRound(reach), cvRound(reach / 2)), 0, 0, 180,
                            inkOf(colour), width, cv::LINE_AA);
            }
            for (int stroke = 0; motif > 1 && stroke < 3; ++stroke) {
                cv::line(sheet_, at, at + heading(motif == 2 ? 4.1F + 0.6F * stroke : dice_.angle()) * reach,
                         inkOf(colour), width, cv::LINE_AA);
            }
        }
    }
    cv::Point2f pointIn(cv::Rect2f box) {
        return {dice_.between(box.x, box.br().x), dice_.between(box.y, box.br().y)};
    }

private:
    [[nodiscard]] int pixels(float width) const { return std::max(1, cvRound(width * grid_.scale)); }

    Dice& dice_;
    cv::Mat3b& sheet_;
    const Grid& grid_;
};

void drawFreehand(Dice& dice, Illustrator& illustrator, const MatShape& shape) {
    const bool blank = dice.chance(0.3F);
    const auto anyTone = [&] {
        const float strength = blank ? 0 : dice.between(0.25F, 1);
        return Colour::all(1 - strength) + dice.oneOf({vividColour(dice), anyColour(dice)}) * strength;
    };
    const auto lay = [&](cv::Rect2f box, const Colour& tone) {
        illustrator.fill(box, tone);
        for (int layer = dice.below(3); layer > 0; --layer) {
            illustrator.scatter(box, dice.chance(0.75F) ? tone * dice.between(0.55F, 1.2F) : anyColour(dice));
        }
    };
    lay(shape.area(), anyTone());
    const Colour pen = dice.chance(0.7F) ? Colour::all(dice.between(0, 0.35F)) : anyColour(dice);
    const float line = dice.scaleBetween(0.35F, 1.4F);
    const Colour deck = anyTone();
    for (int field = 0; field < shape.fieldCount(); ++field) {
        shape.isBank(field) ? lay(shape.field(field), anyTone()) : illustrator.fill(shape.field(field), deck);
        illustrator.frame(shape.field(field), pen, line);
    }
    for (int word = dice.below(5); word > 0; --word) {
        const std::string words = dice.oneOf({"Start", "Ziel", "Mia", "BRIDGE", "8", "O", "Wolle"});
        const cv::Point2f at = illustrator.pointIn(shape.area());
        illustrator.write(words, at, dice.scaleBetween(3, 11), pen);
    }
}

void drawMarkers(cv::Mat3b& sheet, const MatShape& shape, const Grid& grid) {
    const Drawing builtIn = matDrawing(shape);
    for (const cv::Point2f place : markerPlaces) {
        const cv::Rect pixels = grid.pixelsOf(grown({place, cv::Size2f(markerSide, markerSide)}, 3));
        painted(builtIn, {grid.boxOf(pixels).tl(), grid.scale, pixels.size()}).copyTo(sheet(pixels));
    }
}

void drawLabels(Dice& dice, Illustrator& illustrator, const MatShape& shape) {
    const Colour pen = Colour::all(dice.between(0, 0.4F));
    const float height = dice.between(3, 5.5F);
    for (int field = 0; field < shape.fieldCount(); ++field) {
        const cv::Rect2f box = shape.field(field);
        if (shape.isBank(field)) {
            illustrator.write(field == 0 ? "WHITE" : "BLACK",
                              {box.x + 14, dice.chance(0.5F) ? 12 : box.height - 7}, height, pen);
        } else {
            illustrator.write(std::to_string(field), {middleOf(box).x - 2, box.br().y + 10}, height, pen);
        }
    }
}

}  // namespace

cv::Mat3b Printer::print(const cv::Mat3b& picture) const {
    cv::Mat grey;
    cv::cvtColor(picture, grey, cv::COLOR_BGR2GRAY);
    cv::cvtColor(grey, grey, cv::COLOR_GRAY2BGR);
    const float range = (whitest - blackest) / 255;
    cv::addWeighted(picture, range * saturation, grey, range * (1 - saturation), blackest, grey);
    return grey;
}

Printer randomPrinter(Dice& dice, PrintStyle style) {
    const bool grey = style == PrintStyle::grey || (style == PrintStyle::freehand && dice.chance(0.25F));
    return {dice.between(10, 45), dice.between(225, 248), grey ? 0 : dice.between(0.7F, 1.15F)};
}

cv::Mat3b matArtwork(Dice& dice, const MatShape& shape, PrintStyle style, const Grid& grid) {
    cv::Mat3b sheet(grid.size, cv::Vec3b::all(255));
    Illustrator illustrator(dice, sheet, grid);
    if (style == PrintStyle::freehand) {
        drawFreehand(dice, illustrator, shape);
        if (shape.printed) {
            drawMarkers(sheet, shape, grid);
        }
    } else {
        Drawing drawing = matDrawing(shape);
        for (Patch& patch : drawing) {
            // Without ink to spare, whatever is lighter than the rails is left blank.
            const auto asLine = cv::Vec3b::all(patch.colour[1] > 120 ? 255 : patch.colour[1] / 3);
            patch.colour = style == PrintStyle::linesOnly ? asLine : patch.colour;
        }
        sheet = painted(drawing, grid);
    }
    drawLabels(dice, illustrator, shape);
    return sheet;
}

}  // namespace bellwether::bridge
