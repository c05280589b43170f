#include "calibration/bridge/artwork.h"

#include <cmath>
#include <opencv2/imgproc.hpp>

#include "calibration/bridge/markers.h"

namespace bellwether::bridge {
namespace {

using Outline = std::vector<cv::Point2f>;

// Fields are of a middle tone, also in grey, so that both white and black pieces stand out.
const cv::Vec3b paper(255, 255, 255);
const cv::Vec3b ink(38, 32, 30);
const cv::Vec3b grass(128, 200, 158);
const cv::Vec3b blade(104, 180, 132);
const cv::Vec3b water(236, 206, 150);
const cv::Vec3b ripple(248, 230, 196);
const cv::Vec3b plank(132, 182, 220);
const cv::Vec3b seam(112, 162, 202);
const cv::Vec3b rail(62, 98, 138);
const cv::Vec3b lilyPad(112, 178, 110);
const cv::Vec3b blossom(214, 196, 250);

Outline oval(cv::Point2f middle, float across, float down) {
    constexpr int corners = 72;
    Outline outline(corners);
    for (int index = 0; index < corners; ++index) {
        const double angle = 2 * CV_PI * index / corners;
        outline[index] = middle + cv::Point2f(across * std::cos(angle), down * std::sin(angle));
    }
    return outline;
}

Outline disc(cv::Point2f middle, float radius) {
    return oval(middle, radius, radius);
}

Outline box(cv::Rect2f rect) {
    return {rect.tl(), {rect.br().x, rect.y}, rect.br(), {rect.x, rect.br().y}};
}

Outline bar(cv::Point2f from, cv::Point2f to, float width) {
    const cv::Point2f along = (to - from) * (width / 2 / cv::norm(to - from));
    const cv::Point2f aside(-along.y, along.x);
    return {from + aside, to + aside, to - aside, from - aside};
}

/// A wavy band that tapers at both ends.
Outline wave(cv::Point2f start, float length) {
    constexpr int steps = 32;
    Outline outline(2 * steps + 2);
    for (int step = 0; step <= steps; ++step) {
        const float share = static_cast<float>(step) / steps;
        const cv::Point2f at = start + cv::Point2f(share * length, 0.8F * std::sin(share * 4 * CV_PI));
        const cv::Point2f half(0, 0.45F * std::sin(share * CV_PI));
        outline[step] = at - half;
        outline[2 * steps + 1 - step] = at + half;
    }
    return outline;
}

/// Evenly spread and never in rows.
cv::Point2f scattered(int index, cv::Rect2f within) {
    return {within.x + within.width * std::fmod(0.3F + index * 0.7548777F, 1.F),
            within.y + within.height * std::fmod(0.1F + index * 0.5698403F, 1.F)};
}

void drawRiver(Drawing& drawing, const MatShape& shape) {
    const cv::Rect2f river(bankWidth, 0, shape.spaces * spaceWidth, shape.depth);
    drawing.push_back({box(river), water});
    for (int index = 0; index < 9 * shape.spaces; ++index) {
        drawing.push_back(
            {wave(scattered(index, {river.x + 3, 5, river.width - 22, river.height - 10}), 16), ripple});
    }
    for (const cv::Point2f at :
         {cv::Point2f(river.x + 16, 44), cv::Point2f(river.br().x - 17, shape.depth - 43)}) {
        drawing.push_back({disc(at, 5), lilyPad});
        drawing.push_back({{at, at + cv::Point2f(5.4F, -1.6F), at + cv::Point2f(5.4F, 1.2F)}, water});
        for (int petal = 0; petal < 5; ++petal) {
            const double angle = 2 * CV_PI * petal / 5;
            drawing.push_back(
                {disc(at + cv::Point2f(1.2 * std::cos(angle) - 2, 1.2 * std::sin(angle) - 1), 0.9F),
                 blossom});
        }
    }
}

void drawBank(Drawing& drawing, cv::Rect2f bank, int firstTuft) {
    drawing.push_back({box(bank), rail});
    drawing.push_back({box(grown(bank, -0.5F)), grass});
    for (int index = firstTuft; index < firstTuft + 22; ++index) {
        const cv::Point2f root = scattered(index, {bank.x + 5, 18, bank.width - 10, bank.height - 32});
        for (const cv::Point2f tip :
             {cv::Point2f(-1.6F, -2.2F), cv::Point2f(0, -3), cv::Point2f(1.6F, -2.2F)}) {
            drawing.push_back(
                {{root - cv::Point2f(0.4F, 0), root + tip, root + cv::Point2f(0.4F, 0)}, blade});
        }
    }
}

void drawBridge(Drawing& drawing, const MatShape& shape) {
    const float top = (shape.depth - printedBridgeDepth) / 2;
    const cv::Rect2f deck(bankWidth, top, shape.spaces * spaceWidth, printedBridgeDepth);
    drawing.push_back({box({deck.x, top - 2, deck.width, deck.height + 4}), rail});
    drawing.push_back({box(deck), plank});
    constexpr int planksPerSpace = 4;
    for (int index = 0; index <= shape.spaces * planksPerSpace; ++index) {
        const float x = deck.x + index * spaceWidth / planksPerSpace;
        const bool border = index % planksPerSpace == 0;
        drawing.push_back({bar({x, top}, {x, deck.br().y}, border ? 0.8F : 0.25F), border ? rail : seam});
        if (border) {
            drawing.push_back({disc({x, top - 1.6F}, 2.2F), rail});
            drawing.push_back({disc({x, deck.br().y + 1.6F}, 2.2F), rail});
        }
    }
}

void drawMarker(Drawing& drawing, int id) {
    const cv::Rect2f square(markerPlaces.at(id), cv::Size2f(markerSide, markerSide));
    const cv::Mat1b cells = markerCells(id);
    const float cell = markerSide / cells.cols;
    drawing.push_back({box(grown(square, cell)), paper});
    drawing.push_back({box(square), {0, 0, 0}});
    // Each white cell reaches into its white neighbours, so that no hairline shows between them.
    for (int row = 1; row + 1 < cells.rows; ++row) {
        for (int column = 1; column + 1 < cells.cols; ++column) {
            const cv::Point2f at = square.tl() + cv::Point2f(column, row) * cell;
            if (cells(row, column) != 0) {
                drawing.push_back(
                    {box({at.x, at.y, cells(row, column + 1) != 0 ? 2 * cell : cell, cell}), paper});
                drawing.push_back(
                    {box({at.x, at.y, cell, cells(row + 1, column) != 0 ? 2 * cell : cell}), paper});
            }
        }
    }
}

void drawFleece(Drawing& drawing, cv::Point2f middle, cv::Size2f half, const cv::Vec3b& wool) {
    constexpr int curls = 11;
    drawing.push_back({oval(middle, half.width, half.height), wool});
    for (int curl = 0; curl < curls; ++curl) {
        const double angle = 2 * CV_PI * curl / curls;
        drawing.push_back(
            {disc(middle + cv::Point2f(half.width * std::cos(angle), half.height * std::sin(angle)), 1.9F),
             wool});
    }
}

void drawHead(Drawing& drawing, cv::Point2f at, const cv::Vec3b& wool, const cv::Vec3b& ground) {
    drawing.push_back({oval(at, 3.3F, 2.8F), ground});
    drawing.push_back({oval(at + cv::Point2f(0.2F, 0), 2.9F, 2.3F), wool});
    drawing.push_back({oval(at + cv::Point2f(-2.3F, -1.4F), 1.6F, 0.8F), wool});
    drawing.push_back({disc(at + cv::Point2f(-0.4F, -2), 1.2F), wool});
}

void drawSnore(Drawing& drawing, cv::Point2f at, float size, const cv::Vec3b& colour) {
    const float stroke = size * 0.26F;
    const float foot = at.y + size - stroke;
    drawing.push_back({box({at.x, at.y, size, stroke}), colour});
    drawing.push_back({box({at.x, foot, size, stroke}), colour});
    drawing.push_back({{{at.x + size - 1.5F * stroke, at.y + stroke - 0.02F},
                        {at.x + size, at.y + stroke - 0.02F},
                        {at.x + 1.5F * stroke, foot + 0.02F},
                        {at.x, foot + 0.02F}},
                       colour});
}

/// In one colour, with its eye and the line round its head in the other.
Drawing sheepFigure(bool sleeping, const cv::Vec3b& wool, const cv::Vec3b& lines) {
    Drawing drawing;
    if (sleeping) {
        drawFleece(drawing, {-1.6F, 4}, {5.6F, 2.4F}, wool);
        drawHead(drawing, {6, 4.6F}, wool, lines);
        drawing.push_back({bar({6, 4.3F}, {7.7F, 4.6F}, 0.45F), lines});
        return drawing;
    }
    for (const float x : {-5.2F, -2.8F, 0.8F, 3.2F}) {
        drawing.push_back({bar({x, 1}, {x, 8.4F}, 1.4F), wool});
    }
    drawFleece(drawing, {-1.4F, -1.2F}, {5.2F, 3.2F}, wool);
    drawHead(drawing, {6, -4}, wool, lines);
    drawing.push_back({disc({6.9F, -4.4F}, 0.5F), lines});
    return drawing;
}

/// The figure again behind itself, shifted every way.
void drawOutline(Drawing& drawing, const Drawing& figure, const cv::Vec3b& colour) {
    constexpr int shifts = 16;
    constexpr float width = 0.9F;
    for (int shift = 0; shift < shifts; ++shift) {
        const double angle = 2 * CV_PI * shift / shifts;
        for (Patch patch : figure) {
            for (cv::Point2f& corner : patch.outline) {
                corner += cv::Point2f(std::cos(angle), std::sin(angle)) * width;
            }
            drawing.push_back({patch.outline, colour});
        }
    }
}

}  // namespace

Drawing matDrawing(const MatShape& shape) {
    Drawing drawing;
    drawRiver(drawing, shape);
    drawBank(drawing, shape.field(0), 0);
    drawBank(drawing, shape.field(shape.spaces + 1), 40);
    drawBridge(drawing, shape);
    for (int id = 0; shape.printed && id < std::ssize(markerPlaces); ++id) {
        drawMarker(drawing, id);
    }
    return drawing;
}

Drawing tokenDrawing(int kind, TokenEdition edition) {
    const bool whiteSheep = kind < 2;
    const bool sleeping = kind % 2 == 1;
    const bool first = edition == TokenEdition::first;
    // Warm by day and blue by night.
    const std::array<cv::Vec3b, 4> grounds{{{205, 245, 240}, {252, 234, 220}, {40, 72, 38}, {96, 50, 34}}};
    const std::array<cv::Vec3b, 4> firstGrounds{
        {{70, 122, 44}, {140, 78, 48}, {168, 240, 250}, {252, 226, 204}}};
    const cv::Vec3b& ground = (first ? firstGrounds : grounds).at(kind);
    const cv::Vec3b& wool = whiteSheep ? paper : ink;
    const cv::Vec3b& contrast = whiteSheep ? ink : paper;
    Drawing drawing{{disc({}, tokenRadius), ink}, {disc({}, tokenRadius - 0.9F), ground}};
    const Drawing figure = sheepFigure(sleeping, wool, first ? ground : contrast);
    if (!first) {
        drawOutline(drawing, figure, contrast);
    }
    drawing.insert(drawing.end(), figure.begin(), figure.end());
    if (sleeping) {
        drawSnore(drawing, {-4.8F, -9}, 5.2F, first ? wool : contrast);
        drawSnore(drawing, {2.4F, -5.6F}, 3.6F, first ? wool : contrast);
    }
    return drawing;
}

cv::Mat3b painted(const Drawing& drawing, const Grid& grid) {
    // OpenCV fills a polygon's edge pixels too, which would fatten every shape on a coarse grid.
    constexpr int fineness = 3;
    constexpr int fractionBits = 4;
    const Grid fine{grid.origin, grid.scale * fineness, grid.size * fineness};
    cv::Mat3b picture(fine.size, paper);
    for (const Patch& patch : drawing) {
        std::vector<cv::Point> corners(patch.outline.size());
        std::ranges::transform(patch.outline, corners.begin(), [&](cv::Point2f at) {
            return cv::Point(fine.toPixel(at) * (1 << fractionBits));
        });
        cv::fillPoly(picture, std::vector{corners}, cv::Scalar(patch.colour), cv::LINE_8, fractionBits);
    }
    cv::resize(picture, picture, grid.size, 0, 0, cv::INTER_AREA);
    return picture;
}

}  // namespace bellwether::bridge
