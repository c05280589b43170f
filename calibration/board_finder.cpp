#include "calibration/board_finder.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <span>

#include "calibration/bend_fit.h"
#include "calibration/checker_pattern.h"
#include "calibration/lattice.h"

namespace bellwether {
namespace {

/// What is done to a picture so that its squares meet at their corners.
enum class Preparation { none, wipeLines, blurFields };

struct Try {
    int longSide;  ///< Small pictures are quick and forgive blur and lines, large ones see small boards.
    Preparation preparation = Preparation::none;
};
constexpr std::array<Try, 11> tries{{{640},
                                     {960},
                                     {420},
                                     {420, Preparation::wipeLines},
                                     {1440},
                                     {280, Preparation::wipeLines},
                                     {280},
                                     {200, Preparation::wipeLines},
                                     {140, Preparation::wipeLines},
                                     {280, Preparation::blurFields},
                                     {180, Preparation::blurFields}}};
constexpr std::size_t latticesPerTry = 6;
constexpr float leastClarity = 0.6F;
constexpr float leastClarityOfFields = 0.85F;
/// Arms and tall discs leave less; a board this clear needs no second opinion.
constexpr float fullClarity = 0.8F;
/// A board whose squares are smaller than this share of the picture may be a weave, so the search goes on.
constexpr float mostSquaresAcross = 40;
const cv::Size boardSize(boardSquares, boardSquares);

struct Candidate {
    BoardPose pose;
    CheckeredArea area;

    [[nodiscard]] float weight() const { return area.clarity * area.squares.area(); }
    [[nodiscard]] bool isBoard() const { return area.squares.size() == boardSize; }
};

cv::Mat scaledBy(const cv::Mat& picture, double scale) {
    cv::Mat scaled = picture;
    // Halving is much quicker than averaging by any other factor.
    while (scale <= 0.5) {
        scale *= 2;
        cv::resize(scaled(cv::Rect({}, scaled.size() / 2 * 2)), scaled, scaled.size() / 2, 0, 0,
                   cv::INTER_AREA);
    }
    cv::Mat result;
    cv::resize(scaled, result, {}, scale, scale, cv::INTER_LINEAR);
    return result;
}

/// Wiping rounds the squares' corners off, which shows less if it is done at twice the size.
cv::Mat withoutLines(const cv::Mat& twiceTheSize, cv::Size size) {
    const cv::Mat disc = cv::getStructuringElement(cv::MORPH_ELLIPSE, {7, 7});
    cv::Mat result;
    cv::morphologyEx(twiceTheSize, result, cv::MORPH_OPEN, disc);
    cv::morphologyEx(result, result, cv::MORPH_CLOSE, disc);
    cv::resize(result, result, size, 0, 0, cv::INTER_AREA);
    return result;
}

cv::Mat prepared(const cv::Mat& picture, const cv::Mat& scaled, double scale, Preparation preparation) {
    if (preparation == Preparation::wipeLines) {
        return withoutLines(scaledBy(picture, 2 * scale), scaled.size());
    }
    if (preparation == Preparation::blurFields) {
        cv::Mat blurred;
        cv::GaussianBlur(scaled, blurred, {}, 2.8);
        return blurred;
    }
    return scaled;
}

CheckeredArea areaAround(const cv::Mat& picture, const BoardPose& pose, cv::Rect sites) {
    const TopView view =
        rectify(picture, pose, boardWithMargin(6), CheckerPattern::squarePixels, Sampling::quick);
    return CheckerPattern(view, CheckerPattern::contrastIn(view, sites & innerSites))
        .area(pose, picture.size());
}

std::optional<BoardPose> refined(const cv::Mat& picture, BoardPose pose, std::vector<Crossing>& crossings) {
    constexpr int finePixels = 20;
    for (const float reach : {0.3F, 0.15F}) {
        const TopView view = rectify(picture, pose, boardWithMargin(0), finePixels, Sampling::careful);
        crossings = CheckerPattern(view, CheckerPattern::contrastIn(view, innerSites)).crossings(pose, reach);
        const auto better = poseThrough(crossings, pose.squarePixels(),
                                        bendOf(crossings, pose.squarePixels(), picture.size()));
        if (!better) {
            return std::nullopt;
        }
        pose = *better;
    }
    return pose;
}

std::optional<Candidate> candidateFrom(const cv::Mat& picture, const Lattice& lattice) {
    const cv::Point origin = (lattice.sites.tl() + lattice.sites.br()) / 2 - cv::Point(4, 4);
    const BoardPose rough = BoardPose(lattice.toPicture).shifted(origin);
    if (!areClockwise(rough.corners())) {
        return std::nullopt;
    }
    // A lattice from one part of the board strays further out, so the size is judged again on a better fit.
    const cv::Rect first = areaAround(picture, rough, lattice.sites - origin).squares;
    std::vector<Crossing> crossings;
    const auto pose =
        refined(picture, rough.shifted((first.tl() + first.br()) / 2 - cv::Point(4, 4)), crossings);
    if (!pose) {
        return std::nullopt;
    }
    const CheckeredArea area = areaAround(picture, *pose, innerSites);
    if (area.clarity < leastClarity || std::min(area.squares.width, area.squares.height) < 4) {
        return std::nullopt;
    }
    // Seen cornerwise, a gingham cloth is a pattern of fields too.
    if (area.inFields && (area.squares.size() != boardSize || area.clarity < leastClarityOfFields)) {
        return std::nullopt;
    }
    return Candidate{pose->shifted(area.squares.tl()), area};
}

/// A checkered cloth may be larger than the board on it, but part of a larger board is not a board.
bool beats(const Candidate& one, const Candidate& other) {
    const double sizes = one.pose.squarePixels() / other.pose.squarePixels();
    const cv::Point2f onOther = project(other.pose.homography().inv(), one.pose.toPicture({4, 4}));
    const bool samePlace =
        sizes > 0.85 && sizes < 1.18 && cv::Rect2f({}, other.area.squares.size()).contains(onOther);
    // A patch of a fine weave can pass for a clear little board.
    if (one.isBoard() && other.isBoard() && (sizes > 2 || sizes < 0.5)) {
        return sizes > 1;
    }
    return samePlace || one.isBoard() == other.isBoard() ? one.weight() > other.weight() : one.isBoard();
}

BoardPose farLeftFirst(const BoardPose& pose) {
    return pose.turnedLike(BoardPose(Corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}));
}

BoardSearch searchWith(const cv::Mat& picture, std::span<const Try> ways) {
    std::optional<Candidate> best;
    const int longSide = std::max(picture.cols, picture.rows);
    for (const auto [size, preparation] : ways) {
        const double scale = static_cast<double>(size) / longSide;
        if (scale > 2.1 || std::min(picture.cols, picture.rows) * scale < 48) {
            continue;
        }
        const cv::Mat scaled = scaledBy(picture, scale);
        std::vector<Lattice> lattices =
            growLattices(findSaddles(prepared(picture, scaled, scale, preparation)));
        lattices.resize(std::min(lattices.size(), latticesPerTry));
        for (const Lattice& lattice : lattices) {
            if (auto candidate = candidateFrom(scaled, lattice)) {
                candidate->pose = candidate->pose.enlarged(1 / scale);
                if (!best || beats(*candidate, *best)) {
                    best = candidate;
                }
            }
        }
        if (best && best->isBoard() && best->area.clarity >= fullClarity &&
            best->pose.squarePixels() >= longSide / mostSquaresAcross) {
            break;
        }
    }

    BoardSearch search;
    if (best) {
        search.squares = best->area.squares.size();
        search.cutOff = best->area.cutOff && !best->isBoard();
        if (best->isBoard()) {
            const BoardPose upright = farLeftFirst(best->pose);
            search.pose = refined(picture, upright, search.crossings).value_or(upright);
        }
    }
    return search;
}

}  // namespace

BoardSearch findBoard(const cv::Mat& picture) {
    return searchWith(picture, tries);
}

BoardSearch findBoardOneWay(const cv::Mat& picture, std::size_t way) {
    // The first way finds most boards, so it gets every other turn.
    return searchWith(picture,
                      std::span(tries).subspan(way % 2 == 0 ? 0 : 1 + way / 2 % (tries.size() - 1), 1));
}

}  // namespace bellwether
