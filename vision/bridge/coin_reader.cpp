#include "vision/bridge/coin_reader.h"

#include <algorithm>
#include <cmath>

namespace bellwether::bridge {
namespace {

constexpr float unrelated = 0.18F;  ///< The likeness of faces that have nothing to do with each other.
constexpr float scorePerLikeness = 50;

}  // namespace

CoinReader::CoinReader(const PieceSet& set) : radii_(set.radii) {
    for (int kind = 0; kind < sheepKinds; ++kind) {
        faces_[kind] = std::vector<Face>(set.faces[kind].begin(), set.faces[kind].end());
    }
}

cv::Vec<float, sheepKinds> CoinReader::read(const Still& still, const Circle& rough, float nearness,
                                            const cv::Vec3f& paper) const {
    const float seenRadius = (rimNear(still, rough).radius + rough.radius) / 2;
    cv::Vec<float, sheepKinds> likeness;
    for (int side = 0; side < 2; ++side) {
        const float radius = radii_[side] * nearness;
        // A small coin on a large one may be measured by the other's rim, but no coin is larger than it
        // seems.
        const float excess = std::log(seenRadius / radius);
        const float wrongSize = std::max({0.F, -excess - 0.05F, std::min(excess - 0.05F, 0.02F)});
        if (wrongSize > 0.1F && radii_[side] > radii_[1 - side]) {
            continue;
        }
        // A rim's edge is a little vague, so the known size counts for more.
        const Face face(facePicture(still, {rimNear(still, {rough.middle, radius}).middle, radius}, paper));
        for (const int kind : {2 * side, 2 * side + 1}) {
            likeness[kind] =
                (faces_[kind].empty() ? unrelated + 0.1F : bestLikeness(face, faces_[kind])) - 4 * wrongSize;
        }
    }
    // A face that is like none of the known ones says little, whichever it is least unlike.
    const float trust = std::clamp((std::ranges::max(likeness.val) - unrelated) / 0.18F, 0.2F, 1.F);
    return likeness * (trust * scorePerLikeness);
}

}  // namespace bellwether::bridge
