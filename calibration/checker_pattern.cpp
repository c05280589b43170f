#include "calibration/checker_pattern.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <opencv2/calib3d.hpp>
#include <opencv2/imgproc.hpp>

#include "calibration/saddles.h"

namespace bellwether {
namespace {

/// Of the board's contrast, what each of a crossing's four edges must show.
constexpr float faintestCrossing = 0.2F;
constexpr std::size_t fewestCrossings = 10;

/// How clearly the edges between neighbouring squares show, from -1 to 1, where the camera sees them.
class EdgeEvidence {
public:
    explicit EdgeEvidence(cv::Rect squares)
        : squares_(squares), sums_(squares.size(), {0, 0}), counts_(squares.size(), {0, 0}) {}

    enum Neighbour { right, below };

    void add(cv::Point square, Neighbour neighbour, float contrast) {
        // Half the usual contrast is full evidence: glare takes that much.
        sums_(square - squares_.tl())[neighbour] += std::clamp(2 * contrast, -1.F, 1.F);
        counts_(square - squares_.tl())[neighbour] += 1;
    }

    /// The mean over the edges inside `area`, if enough of them are in view.
    [[nodiscard]] std::optional<float> within(cv::Rect area) const {
        const auto [sum, seen, all] = totals(area);
        return seen > 0.2F * all ? std::optional(sum / seen) : std::nullopt;
    }

    /// What is out of view counts a little, so that a board is rather taken as cut off than as shifted.
    [[nodiscard]] float score(cv::Rect area) const {
        const auto [sum, seen, all] = totals(area);
        return (sum + 0.25F * (all - seen)) / all;
    }

private:
    [[nodiscard]] std::array<float, 3> totals(cv::Rect area) const {
        std::array<float, 3> total{};
        for (int y = area.y; y < area.br().y; ++y) {
            for (int x = area.x; x < area.br().x; ++x) {
                for (const Neighbour neighbour : {right, below}) {
                    if (neighbour == right ? x + 1 == area.br().x : y + 1 == area.br().y) {
                        continue;
                    }
                    total[2] += 2;
                    if (squares_.contains(cv::Point(x, y))) {
                        total[0] += sums_(y - squares_.y, x - squares_.x)[neighbour];
                        total[1] += counts_(y - squares_.y, x - squares_.x)[neighbour];
                    }
                }
            }
        }
        return total;
    }

    cv::Rect squares_;
    cv::Mat2f sums_;
    cv::Mat2f counts_;
};

/// The row or column along one side of an area: 0 is its last one, 1 the first beyond it.
cv::Rect lineAlong(cv::Rect area, int side, int outward) {
    switch (side) {
        case 0:
            return {area.x, area.y - outward, area.width, 1};
        case 1:
            return {area.x - outward, area.y, 1, area.height};
        case 2:
            return {area.x, area.br().y - 1 + outward, area.width, 1};
        default:
            return {area.br().x - 1 + outward, area.y, 1, area.height};
    }
}

/// Each edge has two ends: the first at the left or at the top, and the second.
using EdgeEnds = std::array<EdgeEvidence, 2>;

/// The lettered strip of a border may go on with the chequers, but only for a part of a square's depth.
bool isStrip(const EdgeEnds& ends, cv::Rect line, int side) {
    constexpr float faintestEnds = 0.2F;
    constexpr float plainEnds = 0.6F;
    return std::abs(ends.at(side / 2).within(line).value_or(1)) < faintestEnds &&
           ends.at(1 - side / 2).within(line).value_or(0) > plainEnds;
}

/// Big discs can blur one outer row, and a cloth can go on like one row more. Boards come in 8x8 or 10x10, so
/// one weak row is no reason for another size.
bool isBoardAllTheSame(const EdgeEvidence& edges, const EdgeEnds& ends, cv::Rect window, cv::Rect fitted) {
    constexpr float faintestRow = 0.2F;
    const float clarity = edges.within(window).value_or(0);
    const auto evidence = [&](int side, int outward) {
        const cv::Rect line = lineAlong(window, side, outward);
        return outward > 0 && isStrip(ends, line, side) ? 0 : edges.within(line);
    };
    int blurredRows = 0;
    for (int side = 0; side < 4; ++side) {
        const auto last = evidence(side, 0);
        const auto beyond = evidence(side, 1);
        if (!last || !beyond || *last < faintestRow || *beyond > 0.7F * clarity ||
            !(lineAlong(window, side, 2) & fitted).empty()) {
            return false;
        }
        if ((lineAlong(window, side, 0) & fitted).empty()) {
            // The board may just as well lie one row further the other way, with an arm on this side.
            blurredRows += *last < evidence((side + 2) % 4, 1).value_or(1) + faintestRow ? 2 : 1;
        }
    }
    return blurredRows <= 1 && std::max(fitted.width, fitted.height) <= boardSquares + 1;
}

/// Whatever shows at the outer ends counts extra, or a strip would beat a row that is full of big discs.
float scoreOf(const EdgeEvidence& edges, const EdgeEnds& ends, cv::Rect window) {
    float score = edges.score(window);
    for (int side = 0; side < 4; ++side) {
        score += 0.08F * std::abs(ends.at(side / 2).within(lineAlong(window, side, 0)).value_or(0.25F));
    }
    return score;
}

CheckeredArea fitSides(const EdgeEvidence& edges, const EdgeEnds& ends, cv::Rect window) {
    // A frame scores about 0 and a row full of tall discs about 0.6.
    constexpr float checkered = 0.36F;
    CheckeredArea area{window};
    cv::Rect& squares = area.squares;
    for (int side = 0; side < 4; ++side) {
        while (std::min(squares.width, squares.height) > 3 &&
               edges.within(lineAlong(squares, side, 0)).value_or(0) < checkered) {
            const int across = side % 2;
            squares -= cv::Size(across, 1 - across);
            squares += side < 2 ? cv::Point(across, 1 - across) : cv::Point();
        }
    }
    for (int side = 0; side < 4; ++side) {
        while (edges.within(lineAlong(squares, side, 1)).value_or(0) > checkered + 0.08F &&
               !isStrip(ends, lineAlong(squares, side, 1), side)) {
            squares |= lineAlong(squares, side, 1);
        }
        area.cutOff |= !edges.within(lineAlong(squares, side, 1));
    }
    if (squares != window && isBoardAllTheSame(edges, ends, window, squares)) {
        area = {window};
    }
    area.clarity = edges.within(squares).value_or(0);
    return area;
}

/// Measured `reach` pixels into the squares from their corners.
cv::Vec3f contrastAt(const TopView& view, cv::Rect sites, int reach) {
    std::vector<cv::Vec3b> samples;
    for (int y = sites.y; y < sites.br().y; ++y) {
        for (int x = sites.x; x < sites.br().x; ++x) {
            const cv::Point corner = view.pixelsOf({x, y}).tl();
            const int side = (x + y) % 2 == 0 ? reach : -reach - 1;
            for (const cv::Point offset : {cv::Point(side, reach), cv::Point(-side - 1, -reach - 1),
                                           cv::Point(-side - 1, reach), cv::Point(side, -reach - 1)}) {
                samples.push_back(view.picture.at<cv::Vec3b>(corner + offset));
            }
        }
    }
    const cv::Mat3f levels = logarithmOf(cv::Mat3b(sites.area(), 4, samples.data()));
    std::vector<cv::Vec3f> contrasts;
    contrasts.reserve(levels.rows);
    for (int site = 0; site < levels.rows; ++site) {
        contrasts.push_back((levels(site, 0) + levels(site, 1) - levels(site, 2) - levels(site, 3)) / 2);
    }
    return medianColour(std::move(contrasts));
}

}  // namespace

CheckerPattern::CheckerPattern(const TopView& view, const Contrast& contrast)
    : squares_(view.squares), scale_(view.squarePixels), inFields_(contrast.inFields) {
    const cv::Vec3f& levels = contrast.levels;
    cv::Mat1f likeness;
    cv::transform(logarithmOf(view.picture), likeness, levels.t() * (1 / (levels.dot(levels) + 1e-6F)));
    if (inFields_) {
        // The ground between the fields would leave a crossing's place open.
        cv::GaussianBlur(likeness, likeness, {}, scale_ / 5.);
        likeness *= 1.5;  // What the blur and the ground take from the contrast.
    }
    likeness -= cv::mean(likeness);  // Keeps the sums small enough for floats.
    cv::integral(likeness, sums_, CV_32F);
}

Contrast CheckerPattern::contrastIn(const TopView& view, cv::Rect sites) {
    const cv::Vec3f atCorners = contrastAt(view, sites, std::max(1, view.squarePixels / 8));
    const cv::Vec3f furtherIn = contrastAt(view, sites, view.squarePixels / 3);
    const bool inFields = cv::norm(furtherIn) > 2.5 * cv::norm(atCorners);
    return {inFields ? furtherIn : atCorners, inFields};
}

cv::Vec4f CheckerPattern::quadrants(cv::Point site, cv::Point offset) const {
    const int side = scale_ / (inFields_ ? 2 : 4);
    const cv::Point middle = (site - squares_.tl()) * scale_ + offset;
    const float weight = ((site.x + site.y) % 2 == 0 ? 1.F : -1.F) / (side * side);
    const auto box = [&](int x, int y) {
        return weight * (sums_(y + side, x + side) - sums_(y, x + side) - sums_(y + side, x) + sums_(y, x));
    };
    return {box(middle.x - side, middle.y - side), box(middle.x, middle.y - side),
            box(middle.x - side, middle.y), box(middle.x, middle.y)};
}

std::vector<Crossing> CheckerPattern::crossings(const BoardPose& pose, float reach) const {
    const int steps = cvRound(reach * scale_);
    std::vector<Crossing> found;
    for (int index = 0; index < (boardSquares - 1) * (boardSquares - 1); ++index) {
        const cv::Point site(1 + index % (boardSquares - 1), 1 + index / (boardSquares - 1));
        const auto response = [&](cv::Point offset) { return quadrants(site, offset).dot({1, -1, -1, 1}); };
        cv::Point best;
        float peak = response(best);
        for (int y = -steps; y <= steps; ++y) {
            for (int x = -steps; x <= steps; ++x) {
                if (const float own = response({x, y}); own > peak) {
                    peak = own;
                    best = {x, y};
                }
            }
        }
        const cv::Vec4f means = quadrants(site, best);
        if (std::min(means[0], means[3]) - std::max(means[1], means[2]) < faintestCrossing) {
            continue;
        }
        const auto refine = [&](cv::Point step) {
            const float before = response(best - step);
            const float after = response(best + step);
            return std::clamp((after - before) / (2 * (peak - std::min(before, after)) + 1e-6F), -0.5F, 0.5F);
        };
        const cv::Point2f offset = cv::Point2f(best) + cv::Point2f(refine({1, 0}), refine({0, 1}));
        found.push_back({site, pose.toPicture(cv::Point2f(site) + offset / scale_)});
    }
    return found;
}

CheckeredArea CheckerPattern::area(const BoardPose& pose, cv::Size picture) const {
    // Edges are judged at their ends, as discs leave the corners of their squares free.
    EdgeEvidence edges(squares_);
    EdgeEnds ends{EdgeEvidence(squares_), EdgeEvidence(squares_)};
    for (int y = squares_.y + 1; y < squares_.br().y; ++y) {
        for (int x = squares_.x + 1; x < squares_.br().x; ++x) {
            const cv::Vec4f means = quadrants({x, y}, {});
            std::array<bool, 4> inView{};
            for (int corner = 0; corner < 4; ++corner) {
                inView[corner] = pose.shows(
                    {x + (corner % 2 == 0 ? -0.2F : 0.2F), y + (corner < 2 ? -0.2F : 0.2F)}, picture);
            }
            const auto add = [&](cv::Point square, EdgeEvidence::Neighbour neighbour, int higher, int lower) {
                if (inView[higher] && inView[lower]) {
                    edges.add(square, neighbour, means[higher] - means[lower]);
                    ends.at(higher == 0 ? 1 : 0).add(square, neighbour, means[higher] - means[lower]);
                }
            };
            add({x - 1, y - 1}, EdgeEvidence::right, 0, 1);
            add({x - 1, y - 1}, EdgeEvidence::below, 0, 2);
            add({x - 1, y}, EdgeEvidence::right, 3, 2);
            add({x, y - 1}, EdgeEvidence::below, 3, 1);
        }
    }
    cv::Rect best = boardWithMargin(0);
    float bestScore = scoreOf(edges, ends, best);
    for (int y = squares_.y; y + boardSquares <= squares_.br().y; ++y) {
        for (int x = squares_.x; x + boardSquares <= squares_.br().x; ++x) {
            const cv::Rect window(x, y, boardSquares, boardSquares);
            if (const float score = scoreOf(edges, ends, window); score > bestScore) {
                bestScore = score;
                best = window;
            }
        }
    }
    CheckeredArea area = fitSides(edges, ends, best);
    area.inFields = inFields_;
    return area;
}

std::optional<BoardPose> poseThrough(std::vector<Crossing>& crossings, float squarePixels, const Bend& bend) {
    if (crossings.size() < fewestCrossings) {
        return std::nullopt;
    }
    std::vector<cv::Point2f> sites;
    std::vector<cv::Point2f> seen;
    for (const Crossing& crossing : crossings) {
        sites.emplace_back(crossing.onBoard);
        seen.push_back(bend.straightened(crossing.inPicture));
    }
    // Wide enough for a warped board, and for a wide lens whose bend is not known yet.
    const float tolerance = 0.11F * squarePixels;
    const cv::Mat homography = cv::findHomography(sites, seen, cv::RANSAC, tolerance, cv::noArray(), 150);
    if (homography.empty()) {
        return std::nullopt;
    }
    const BoardPose pose(cv::Matx33d(homography), bend);
    const std::size_t measured = crossings.size();
    std::erase_if(crossings, [&](const Crossing& crossing) {
        return cv::norm(pose.toPicture(crossing.onBoard) - crossing.inPicture) > 1.3F * tolerance;
    });
    const bool agreed = crossings.size() >= std::max(fewestCrossings, measured * 6 / 10);
    return agreed && areClockwise(pose.corners()) ? std::optional(pose) : std::nullopt;
}

}  // namespace bellwether
