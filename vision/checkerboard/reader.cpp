#include "vision/checkerboard/reader.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <span>

#include "vision/checkerboard/disc_colour.h"
#include "vision/checkerboard/reader_format.h"
#include "vision/checkerboard/table_grid.h"

namespace bellwether {

// The two .network files, compiled in by the build.
std::span<const unsigned char> comparerModel();
std::span<const unsigned char> readerModel();

namespace {

using reader::Plane;

constexpr float faintestOdds = -5;
/// Votes that lie closer than this, in radii, are for the same piece.
constexpr float samePiece = 1.2F;

/// The network's answer, one picture for each Plane.
struct Answer {
    std::array<cv::Mat1f, reader::outputPlanes> planes;

    const cv::Mat1f& operator[](Plane plane) const { return planes[static_cast<int>(plane)]; }
};

/// How many quarter turns of the pose put the camera at the bottom, so that discs lean upwards.
int turnsToFace(const BoardPose& pose) {
    const double deeperRight = pose.homography()(2, 0);
    const double deeperDown = pose.homography()(2, 1);
    if (std::abs(deeperDown) >= std::abs(deeperRight)) {
        return deeperDown <= 0 ? 0 : 2;
    }
    return deeperRight > 0 ? 1 : 3;
}

/// From the coordinates of `pose.turned(quarters)` to those of `pose`.
cv::Point2f unturned(cv::Point2f point, int quarters) {
    for (; quarters > 0; --quarters) {
        point = {boardSquares - point.y, point.x};
    }
    return point;
}

DiscReading discAt(const Answer& answer, cv::Point patch, cv::Point2f origin) {
    const auto at = [&](Plane plane) { return answer[plane](patch); };
    const cv::Point2f middle =
        origin + (cv::Point2f(patch) + cv::Point2f(0.5F, 0.5F)) / reader::patchesPerSquare;
    const cv::Point2f foot = middle + cv::Point2f(at(Plane::footX), at(Plane::footY));
    const cv::Point2f top = foot + cv::Point2f(at(Plane::leanX), at(Plane::leanY));
    return {.odds = at(Plane::disc),
            .foot = foot,
            .top = top,
            .head = top + cv::Point2f(at(Plane::headX), at(Plane::headY)),
            .radius = at(Plane::radius),
            .colour = {},
            .topColour = {}};
}

/// A king's collar and crown look like a pawn that stands behind it.
bool liesOnBodyOf(const DiscReading& man, cv::Point2f place) {
    return distanceFromSegment(man.top, man.head, place) < 0.6F * man.radius;
}

/// Several patches answer for each disc. The surest gives the odds, and all of them the rest.
std::vector<DiscReading> discsIn(const Answer& answer, cv::Point2f origin) {
    std::vector<DiscReading> votes;
    for (int y = 0; y < answer[Plane::disc].rows; ++y) {
        for (int x = 0; x < answer[Plane::disc].cols; ++x) {
            if (answer[Plane::disc](y, x) > faintestOdds) {
                votes.push_back(discAt(answer, {x, y}, origin));
            }
        }
    }
    std::ranges::stable_sort(votes, std::greater{}, &DiscReading::odds);
    std::vector<DiscReading> discs;
    std::vector<float> weights;
    for (const DiscReading& vote : votes) {
        const auto same = std::ranges::find_if(discs, [&](const DiscReading& disc) {
            return cv::norm(disc.foot - vote.foot) < samePiece * disc.radius;
        });
        if (same == discs.end()) {
            discs.push_back(vote);
            weights.push_back(1);
            continue;
        }
        const float weight = std::exp((vote.odds - same->odds) / 2);
        const float share = weight / (weights[same - discs.begin()] += weight);
        same->foot += (vote.foot - same->foot) * share;
        same->top += (vote.top - same->top) * share;
        same->head += (vote.head - same->head) * share;
    }
    // The top of a tall disc lies where another's foot might, but two discs share neither room nor a top.
    for (auto surer = discs.begin(); surer != discs.end(); ++surer) {
        for (auto other = surer + 1; other != discs.end() && surer->odds > 0; ++other) {
            const double reach = surer->radius + other->radius;
            if (cv::norm(surer->foot - other->foot) < 0.7 * reach ||
                cv::norm(surer->top - other->top) < 0.5 * reach) {
                other->odds = faintestOdds;
            } else if (cv::norm(surer->top - other->foot) < surer->radius) {
                other->odds -= 3;
            } else if (liesOnBodyOf(*surer, other->foot)) {
                other->odds -= 2.5F;
            }
        }
    }
    std::erase_if(discs, [](const DiscReading& disc) { return disc.odds <= faintestOdds; });
    return discs;
}

cv::Mat drawn(const TopView& view, const Answer& answer, const std::vector<DiscReading>& discs) {
    cv::Mat picture = view.picture.clone();
    cv::Mat covered;
    cv::resize(answer[Plane::cover] > 0, covered, picture.size(), 0, 0, cv::INTER_NEAREST);
    cv::add(picture, cv::Scalar(90, 0, 90), picture, covered);
    for (const DiscReading& disc : discs) {
        const float likely = probabilityOf(disc.odds);
        if (likely > 0.05F) {
            const cv::Scalar colour(0, 255 * likely, 255 * (1 - likely));
            cv::circle(picture, view.toPixel(disc.top), cvRound(std::abs(disc.radius) * view.squarePixels),
                       colour);
            cv::line(picture, view.toPixel(disc.foot), view.toPixel(disc.head), colour);
        }
    }
    return picture;
}

cv::Mat mirrorImageOf(const cv::Mat& input) {
    cv::Mat image = mirrored(input);
    cv::Mat1f leanX(image.size[2], image.size[3], image.ptr<float>(0, reader::leanXPlane));
    leanX *= -1;
    return image;
}

Answer answerOf(Network& network, const cv::Mat& input, ReadingEffort effort) {
    cv::Mat output = network.forward(input);
    cv::Mat second =
        effort == ReadingEffort::twice ? mirrored(network.forward(mirrorImageOf(input))) : cv::Mat();
    Answer result;
    for (int index = 0; index < reader::outputPlanes; ++index) {
        const auto planeOf = [&](cv::Mat& blob) {
            return cv::Mat1f(blob.size[2], blob.size[3], blob.ptr<float>(0, index));
        };
        const auto plane = static_cast<Plane>(index);
        const bool sideways = plane == Plane::footX || plane == Plane::leanX || plane == Plane::headX;
        if (second.empty()) {
            result.planes[index] = planeOf(output).clone();
        } else {
            cv::addWeighted(planeOf(output), 0.5, planeOf(second), sideways ? -0.5 : 0.5, 0,
                            result.planes[index]);
        }
    }
    return result;
}

}  // namespace

Reader::Reader(const BareSquares& bare, StageLog* log)
    : bare_(bare), finder_(readerModel()), comparer_(comparerModel()), log_(log) {}

Reading Reader::read(const BoardPicture& board, cv::Rect squares, ReadingEffort effort) {
    const cv::Rect shown = squares - cv::Point(1, 1) + cv::Size(2, 2);
    const int quarters = turnsToFace(board.pose);
    const cv::Rect facing(cv::Point(unturned(shown.tl(), (4 - quarters) % 4)),
                          cv::Point(unturned(shown.br(), (4 - quarters) % 4)));
    const SquareColours facingColours{
        {board.colours.ofParity[quarters % 2], board.colours.ofParity[1 - quarters % 2]}};
    const TopView view = [&] {
        const StageTimer timer(log_, "rectify");
        return rectify(board.picture, board.pose.turned(quarters), facing, reader::squarePixels,
                       Sampling::careful);
    }();
    const Answer answer = [&] {
        const StageTimer timer(log_, "read");
        return answerOf(
            finder_,
            reader::inputFor(view, facingColours, leanOf(board.pose.turned(quarters), board.picture.size())),
            effort);
    }();

    Reading reading{shown, {}, answer[Plane::cover].clone()};
    std::vector<DiscReading> found = discsIn(answer, facing.tl());
    if (log_ != nullptr && log_->onPicture) {
        log_->onPicture("read", drawn(view, answer, found));
    }
    for (DiscReading& asFacing : found) {
        const cv::Point2f foot = unturned(asFacing.foot, quarters);
        if ((squares & boardWithMargin(0)).contains(squareAt(foot))) {
            asFacing.odds = afterCloseLook(asFacing.odds, foot, board);
        }
    }
    for (const DiscReading& asFacing : found) {
        DiscReading disc = asFacing;
        disc.foot = unturned(disc.foot, quarters);
        disc.top = unturned(disc.top, quarters);
        disc.head = unturned(disc.head, quarters);
        if (squares.contains(squareAt(disc.foot)) && disc.odds > faintestOdds) {
            const auto [whole, top] = coloursOf(asFacing, found, view, facingColours);
            disc.colour = whole;
            disc.topColour = top;
            reading.discs.push_back(disc);
        }
    }
    std::ranges::stable_sort(reading.discs, std::greater{}, &DiscReading::odds);
    std::ranges::transform(reading.cover, reading.cover.begin(), probabilityOf);
    for (int turn = 0; turn < quarters; ++turn) {
        cv::Mat1f turned;
        cv::rotate(reading.cover, turned, cv::ROTATE_90_CLOCKWISE);
        reading.cover = turned;
    }
    return reading;
}

float Reader::afterCloseLook(float odds, cv::Point2f foot, const BoardPicture& board) {
    const StageTimer timer(log_, "look closer");
    const CloseUp seen = closeUpAt(board, BareSquares::onPixelGrid(foot));
    const std::optional<CloseUp> bare = bare_.closeUpAt(seen.place);
    const CloseUp reference = bare ? *bare : emptyCloseUp(board.colours, seen.place);
    float close = compare(seen, reference, CloseUpAnswer::disc);
    // Against a square that was never seen bare, a close look only tells that something is there. Where that
    // is plain anyway, it may be a print or part of a neighbour, which only the first network can judge.
    constexpr float plainMarks = 0.2F;
    if (!bare && odds < 0 && boldnessOf(seen) > plainMarks) {
        close = std::min(close, 0.F);
    }
    // The two networks see the same pixels, so their evidence does not quite add up; and the close look
    // knows less of what stands around.
    const float both = 0.9F * odds + 0.55F * close;
    return odds >= plainOdds ? std::max(both, plainOdds) : both;
}

CloseUp Reader::closeUpAt(const BoardPicture& board, cv::Point2f foot) {
    return closeUpOf(board.picture, board.pose, board.colours, {foot, turnsToFace(board.pose)});
}

float Reader::piledSince(const CloseUp& before, const BoardPicture& board) {
    const StageTimer timer(log_, "look for piles");
    // About three in ten of the pairs that it learnt from were piles, and evidence has no such leaning.
    constexpr float leaningOfTraining = -0.9F;
    return -leaningOfTraining + compare(closeUpOf(board.picture, board.pose, board.colours, before.place),
                                        before, CloseUpAnswer::piled);
}

float Reader::compare(const CloseUp& now, const CloseUp& reference, CloseUpAnswer answer) {
    const cv::Mat input = comparisonInput(now, reference);
    const auto oddsFor = [&](const cv::Mat& blob) {
        return comparer_.forward(blob).ptr<float>()[static_cast<int>(answer)];
    };
    const float odds = oddsFor(input);
    return std::abs(odds) > plainOdds ? odds : (odds + oddsFor(mirrored(input))) / 2;
}

}  // namespace bellwether
