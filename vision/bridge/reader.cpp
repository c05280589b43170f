#include "vision/bridge/reader.h"

#include <algorithm>
#include <numeric>
#include <opencv2/imgproc.hpp>

namespace bellwether {
std::span<const unsigned char> bridgeModel();
std::span<const unsigned char> pieceModel();
}  // namespace bellwether

namespace bellwether::bridge {
namespace {

constexpr float faintestPile = -3;
constexpr float closestTops = 1.3F;  ///< In patches.

template <int Count>
int bestOf(const cv::Vec<float, Count>& scores) {
    return static_cast<int>(std::ranges::max_element(scores.val) - scores.val);
}

cv::Mat1f planeOf(cv::Mat& blob, int plane) {
    return {blob.size[2], blob.size[3], blob.ptr<float>(0, plane)};
}

PileReading pileAt(cv::Mat& answer, cv::Point patch) {
    const auto value = [&](int plane) { return answer.ptr<float>(0, plane, patch.y)[patch.x]; };
    const auto fill = [&]<int Count>(cv::Vec<float, Count>& scores, int first) {
        for (int index = 0; index < Count; ++index) {
            scores[index] = value(first + index);
        }
    };
    PileReading pile;
    pile.odds = value(Plane::top);
    pile.top = cv::Point2f(patch) + cv::Point2f(0.5F + value(Plane::wayX), 0.5F + value(Plane::wayY));
    pile.height = 10 * std::exp(std::min(value(Plane::height), 3.F));
    pile.heightDoubt = std::exp(std::clamp(value(Plane::heightDoubt), -3.F, 0.F));
    pile.radius = std::clamp(10 * value(Plane::radius), 4.F, 25.F);
    fill(pile.type, Plane::type);
    for (int level = 0; level < Plane::levelsRead; ++level) {
        fill(pile.kinds[level], Plane::kinds + sheepKinds * level);
    }
    fill(pile.count, Plane::count);
    pile.kind = pile.kinds[0];
    return pile;
}

/// Each patch near a top tells of it, and they are averaged by how sure they are.
std::vector<PileReading> pilesIn(cv::Mat& answer) {
    std::vector<cv::Point> patches;
    cv::findNonZero(planeOf(answer, Plane::top) > faintestPile, patches);
    std::vector<PileReading> votes(patches.size());
    std::ranges::transform(patches, votes.begin(), [&](cv::Point patch) { return pileAt(answer, patch); });
    std::ranges::sort(votes, std::greater(), &PileReading::odds);
    std::vector<PileReading> piles;
    std::vector<float> weights;
    for (PileReading vote : votes) {
        const float weight = probabilityOf(vote.odds - 3);
        const auto same = std::ranges::find_if(piles, [&](const PileReading& pile) {
            return cv::norm(pile.top - vote.top) < (vote.odds > 0 ? 1 : 1.6F) * closestTops;
        });
        if (same == piles.end()) {
            piles.push_back(vote);
            weights.push_back(weight);
        } else if (vote.odds > same->odds - 5) {
            vote.odds = same->odds;
            same->blendIn(vote, weight / (weights[same - piles.begin()] += weight));
        }
    }
    return piles;
}

}  // namespace

void PileReading::blendIn(const PileReading& other, float share) {
    const auto blend = [share](auto& own, const auto& others) { own += (others - own) * share; };
    blend(odds, other.odds);
    blend(top, other.top);
    blend(height, other.height);
    blend(heightDoubt, other.heightDoubt);
    blend(radius, other.radius);
    blend(type, other.type);
    for (std::size_t level = 0; level < kinds.size(); ++level) {
        blend(kinds[level], other.kinds[level]);
    }
    blend(count, other.count);
}

float PileReading::likelihoodOf(PieceType which) const {
    const float own = type[static_cast<int>(which)];
    return 1 / std::accumulate(type.val, type.val + pieceTypes, 0.F,
                               [&](float sum, float score) { return sum + std::exp(score - own); });
}

int PileReading::topKind() const {
    return bestOf(kind);
}

float PileReading::lead() const {
    auto scores = kind;
    std::ranges::sort(scores.val, std::greater());
    return scores[0] - scores[1];
}

int PileReading::pieceCount() const {
    return bestOf(count) + 1;
}

Reader::Reader() : finder_(bridgeModel()), closeUp_(pieceModel()) {}

MatReading Reader::read(const Still& still, const SlantView& view, cv::Rect patches, const cv::Vec3f& paper,
                        Facing facing) {
    cv::Mat input = inputFor(still, view, patches, paper);
    cv::Mat answer;
    if (facing == Facing::mirrored) {
        planeOf(input, leanXPlane) *= -1;
        answer = mirrored(finder_.forward(mirrored(input)));
        planeOf(answer, Plane::wayX) *= -1;
    } else {
        answer = finder_.forward(input);
    }
    const auto likelihoods = [&](int plane) {
        cv::Mat1f values = planeOf(answer, plane).clone();
        std::ranges::transform(values, values.begin(), probabilityOf);
        return values;
    };
    MatReading reading{patches, planeOf(answer, Plane::top).clone(), likelihoods(Plane::cover),
                       likelihoods(Plane::body), pilesIn(answer)};
    for (PileReading& pile : reading.piles) {
        pile.top += cv::Point2f(patches.tl());
    }
    return reading;
}

void Reader::lookCloser(PileReading& pile, const Still& still, const SlantView& view,
                        const cv::Vec3f& paper) {
    // The finder sees less of the piece, but more of the light round it.
    constexpr float shareOfFinder = 0.4F;
    constexpr float shareOfEach = 0.38F;
    const cv::Mat closeUp = closeUpOf(still, view.toMat(pile.top), pile.height, paper);
    pile.kind = pile.kinds[0] * shareOfFinder;
    for (const cv::Mat& input : {closeUp, mirrored(closeUp)}) {
        pile.kind += cv::Vec4f(closeUp_.forward(input).ptr<float>()) * shareOfEach;
    }
}

}  // namespace bellwether::bridge
