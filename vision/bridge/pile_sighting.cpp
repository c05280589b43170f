#include "vision/bridge/pile_sighting.h"

#include <algorithm>

#include "vision/bridge/footing.h"

namespace bellwether::bridge {
namespace {

/// The inside of a stack is read from little, so the network is believed less than it would like.
constexpr float trustBelow = 0.4F;
constexpr float trustInCount = 0.7F;

std::array<Misfit, sheepKinds> misfitsOf(const cv::Vec<float, sheepKinds>& scores, float trust, Misfit most) {
    std::array<Misfit, sheepKinds> misfits{};
    std::ranges::transform(scores.val, misfits.begin(), [&](float score) {
        return std::min(most, trust * (std::ranges::max(scores.val) - score));
    });
    return misfits;
}

}  // namespace

PileSighting sightingOf(const Pile& pile, PieceType type, const MatShape& shape) {
    const PileReading& reading = pile.reading;
    PileSighting seen{
        .id = pile.id, .pieces = {}, .astride = isAstride(pile.foot, shape), .screened = pile.screened};
    if (type == PieceType::meeple) {
        const int count = reading.pieceCount();
        const auto against = [&](int other) {
            const float lead =
                other < 1 || other > tallestPile ? 0 : reading.count[count - 1] - reading.count[other - 1];
            return std::clamp(trustInCount * lead, 0.2F, certain / 4);
        };
        seen.perUnseenPiece = against(count + 1);
        for (int level = count - 1; level > 0; --level) {
            const auto scores = level < Plane::levelsRead ? reading.kinds[level] : cv::Vec4f();
            seen.pieces.push_back({misfitsOf(scores, trustBelow, certain / 4), against(count - 1)});
        }
    }
    seen.pieces.push_back({misfitsOf(reading.kind, 1, certain), std::min(certain, 1 + 1.5F * reading.odds)});
    return seen;
}

}  // namespace bellwether::bridge
