#include "vision/simulation/board_prints.h"

#include <opencv2/imgproc.hpp>
#include <string>
#include <vector>

#include "calibration/board_pose.h"
#include "vision/simulation/palette.h"

namespace bellwether::simulation {
namespace {

/// Masks are drawn this wide for one square, and shrunk to the board's own texels.
constexpr int maskSide = 96;
const cv::Point2f maskMiddle(maskSide / 2.F, maskSide / 2.F);
const cv::Scalar inked(255);

Colour colourOf(const Surfaces& surfaces, cv::Point square) {
    const bool dark = ((square.x + square.y) % 2 == 0) == surfaces.firstCellDark;
    return dark ? surfaces.darkSquare : surfaces.lightSquare;
}

Colour otherColourOf(const Surfaces& surfaces, cv::Point square) {
    return colourOf(surfaces, square + cv::Point(1, 0));
}

/// Stretches the mask over a part of the board.
void stamp(Sheet& board, cv::Rect2f part, const cv::Mat1b& mask, const Colour& colour) {
    const cv::Rect area(cv::Point((part.tl() - board.origin) * board.texelsPerSquare),
                        cv::Point((part.br() - board.origin) * board.texelsPerSquare));
    if (area.empty()) {
        return;
    }
    cv::Mat1b fitted;
    cv::resize(mask, fitted, area.size(), 0, 0, cv::INTER_AREA);
    cv::Mat4b texels = board.texels(area);
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            cv::Vec4b& texel = texels(y, x);
            const cv::Vec4f ink(255 * colour[0], 255 * colour[1], 255 * colour[2],
                                texel[3] > 0 ? texel[3] : 160);
            texel = cv::Vec4f(texel) + (ink - cv::Vec4f(texel)) * (fitted(y, x) / 255.F);
        }
    }
}

void fill(Sheet& board, cv::Rect2f part, const Colour& colour) {
    stamp(board, part, cv::Mat1b(1, 1, 255), colour);
}

cv::Rect2f wholeOf(cv::Point square) {
    return {cv::Point2f(square), cv::Size2f(1, 1)};
}

/// Every other corner lies at `waist` of the radius, which makes a star.
std::vector<cv::Point> polygon(int corners, float radius, float turn, float waist = 1) {
    std::vector<cv::Point> points;
    for (int corner = 0; corner < corners; ++corner) {
        const float angle = turn + 2 * static_cast<float>(CV_PI) * corner / corners;
        points.emplace_back(maskMiddle + heading(angle) * radius * (corner % 2 == 0 ? 1 : waist));
    }
    return points;
}

void write(cv::Mat1b& mask, const std::string& text, float width, int stroke, const cv::Scalar& ink) {
    const cv::Size size = cv::getTextSize(text, cv::FONT_HERSHEY_TRIPLEX, 1, 1, nullptr);
    const float scale = width / static_cast<float>(size.width);
    cv::putText(mask, text, maskMiddle + cv::Point2f(-size.width, size.height) * (scale / 2),
                cv::FONT_HERSHEY_TRIPLEX, scale, ink, stroke);
}

/// It always has fine detail or corners, as a plain round one would be a paper counter.
cv::Mat1b randomLogo(Dice& dice) {
    cv::Mat1b mask(maskSide, maskSide, uchar{0});
    const float radius = maskSide * dice.between(0.22F, 0.46F);
    const int corners = dice.oneOf({3, 4, 4, 4, 6, 10, 16, 32});
    const float waist = (corners == 10 || corners == 16) ? dice.between(0.4F, 0.7F) : 1;
    const auto outline = polygon(corners, radius, dice.chance(0.5F) ? 0 : dice.angle(), waist);
    const bool solid = corners < 32 && dice.chance(0.35F);
    if (solid) {
        cv::fillPoly(mask, outline, inked);
    } else if (dice.chance(0.75F)) {
        cv::polylines(mask, outline, true, inked, 2 + dice.below(4));
    }
    const cv::Scalar ink = solid ? cv::Scalar(0) : inked;
    if (dice.chance(0.45F)) {
        std::string text;
        for (int letters = 1 + dice.below(4); letters > 0; --letters) {
            text += static_cast<char>('A' + dice.below(26));
        }
        write(mask, text, 1.3F * radius, 2 + dice.below(4), ink);
    } else if (dice.chance(0.4F)) {
        cv::Mat1b inside(maskSide, maskSide, uchar{0});
        cv::fillPoly(inside, outline, inked);
        const int across = 6 + dice.below(8);
        cv::Mat1b mosaic(across, across);
        dice.generator().fill(mosaic, cv::RNG::UNIFORM, 0, 2);
        cv::resize(mosaic, mosaic, mask.size(), 0, 0, cv::INTER_NEAREST);
        mask.setTo(ink, inside & mosaic);
    } else {
        for (int strokes = 5 + dice.below(14); strokes > 0; --strokes) {
            const cv::Point2f from = maskMiddle + dice.pointBetween(-0.55F, 0.55F) * radius;
            const cv::Point2f to = from + dice.offset(dice.between(0.03F, 0.25F) * radius);
            cv::line(mask, from, to, ink, 2 + dice.below(8));
        }
    }
    return dice.chance(0.5F) ? cv::Mat1b(mask.t()) : mask;
}

}  // namespace

void printLogos(Dice& dice, Surfaces& surfaces, int count) {
    for (; count > 0; --count) {
        const cv::Point square{dice.below(boardSquares), dice.below(boardSquares)};
        const Colour ink = dice.chance(0.7F) ? otherColourOf(surfaces, square) : anyColour(dice);
        stamp(surfaces.board, wholeOf(square), randomLogo(dice), ink);
    }
}

void printFields(Dice& dice, Surfaces& surfaces) {
    cv::Mat1b field(maskSide, maskSide, uchar{0});
    const int corners = dice.oneOf({8, 40});
    cv::fillPoly(field, polygon(corners, maskSide * dice.between(0.4F, 0.5F), CV_PI / 8), inked);
    const bool onOneGround = dice.chance(0.65F);
    const Colour ground = dice.oneOf({surfaces.darkSquare * 0.5F, darkColour(dice), paleColour(dice)});
    const int parity = dice.below(2);
    if (!onOneGround) {
        // A ring, as a filled one on every other square is a board full of counters.
        cv::circle(field, maskMiddle, cvRound(maskSide * dice.between(0.3F, 0.37F)), 0, cv::FILLED);
    }
    for (int index = 0; index < boardSquares * boardSquares; ++index) {
        const cv::Point square(index % boardSquares, index / boardSquares);
        if (onOneGround) {
            stamp(surfaces.board, wholeOf(square), ~field, ground);
        } else if ((square.x + square.y) % 2 == parity) {
            stamp(surfaces.board, wholeOf(square), field, otherColourOf(surfaces, square));
        }
    }
}

void printChequeredBorder(Dice& dice, Surfaces& surfaces) {
    const float gap = dice.between(0.03F, 0.12F);
    const float depth = dice.between(0.25F, 0.5F);
    const float rim = gap + depth + dice.between(0.1F, 0.3F);
    for (const bool upright : {false, true}) {
        const auto part = [&](float along, float length, float across, float width) {
            return upright ? cv::Rect2f(across, along, width, length)
                           : cv::Rect2f(along, across, length, width);
        };
        for (const bool near : {false, true}) {
            fill(surfaces.board, part(-rim, boardSquares + 2 * rim, near ? boardSquares : -rim, rim),
                 surfaces.lightSquare);
            for (int line = 0; line < boardSquares; ++line) {
                const cv::Point square(line, near ? boardSquares : -1);
                const float across = near ? boardSquares + gap : -gap - depth;
                cv::Mat1b letter(maskSide, maskSide, uchar{0});
                write(letter, std::string(1, static_cast<char>((upright ? '1' : 'A') + line)), 60, 8, inked);
                fill(surfaces.board, part(line, 1, across, depth), colourOf(surfaces, square));
                stamp(surfaces.board, part(line + (1 - depth) / 2, depth, across, depth), letter,
                      otherColourOf(surfaces, square));
            }
        }
    }
}

void printHinge(Dice& dice, Surfaces& surfaces) {
    const bool upright = dice.chance(0.5F);
    const auto strip = [&](float width, const Colour& colour) {
        const float from = (boardSquares - width) / 2;
        fill(surfaces.board,
             upright ? cv::Rect2f(from, 0, width, boardSquares) : cv::Rect2f(0, from, boardSquares, width),
             colour);
    };
    const float width = dice.between(0.08F, 0.25F);
    strip(width, dice.oneOf({surfaces.lightSquare, surfaces.darkSquare, woodColour(dice, 0.6F)}));
    strip(width * dice.between(0.1F, 0.5F), darkColour(dice));
}

}  // namespace bellwether::simulation
