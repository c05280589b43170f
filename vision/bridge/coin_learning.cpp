#include "vision/bridge/coin_learning.h"

#include <algorithm>

#include "vision/bridge/face.h"
#include "vision/bridge/view_check.h"

namespace bellwether::bridge {
namespace {

constexpr float readableFrom = 55;  ///< Pixels across a coin.

float median(std::vector<float> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return values.empty() ? 0 : *middle;
}

float medianRadius(const std::vector<Circle>& circles) {
    std::vector<float> radii(circles.size());
    std::ranges::transform(circles, radii.begin(), &Circle::radius);
    return median(radii);
}

std::vector<cv::Mat3b> facesOf(const Still& still, const std::vector<Circle>& circles, float radius) {
    const cv::Vec3f paper = paperColour(still);
    std::vector<cv::Mat3b> faces(circles.size());
    std::ranges::transform(circles, faces.begin(), [&](const Circle& circle) {
        return facePicture(still, {circle.middle, radius}, paper);
    });
    return faces;
}

/// How like the most alike of `others` a face of `faces` usually is, itself left aside.
float usualLikeness(const std::vector<cv::Mat3b>& faces, const std::vector<cv::Mat3b>& others) {
    std::vector<float> likenesses;
    for (const cv::Mat3b& face : faces) {
        std::vector<Face> rest;
        for (const cv::Mat3b& other : others) {
            if (other.data != face.data) {
                rest.emplace_back(other);
            }
        }
        likenesses.push_back(bestLikeness(Face(face), rest));
    }
    return median(likenesses);
}

int pixelsAcross(const Still& still, int bank, float radius) {
    return cvRound(2 * radius * still.pose.resolutionAt(middleOf(still.pose.shape().bank(bank))));
}

void checkFaces(const PieceSet& looks, const Still& photo) {
    const std::array pixels{pixelsAcross(photo, 0, looks.radii[0]), pixelsAcross(photo, 1, looks.radii[1])};
    for (std::size_t side = 0; side < 2; ++side) {
        const std::vector<cv::Mat3b>& heads = looks.faces[2 * side];
        const std::vector<cv::Mat3b>& tails = looks.faces[2 * side + 1];
        const float across = usualLikeness(heads, tails);
        // The heads of euros differ from coin to coin, so one face that is like its fellows is enough.
        const float lead = std::max(usualLikeness(heads, heads), usualLikeness(tails, tails)) - across;
        if (across > 0.7F && lead < 0.04F && pixels[side] >= readableFrom) {
            throw LearnError(LearnFault::photosAlike);
        }
        // The fewer the pixels, the plainer the difference has to be, or a video's noise will drown it.
        if (lead < std::clamp(0.02F * (readableFrom - pixels[side]), 0.F, 0.2F)) {
            throw LearnError(across > 0.93F ? LearnFault::photosAlike : LearnFault::statusUnclear, 0, pixels);
        }
    }
    const auto sameFace = [&](int status) {
        return usualLikeness(looks.faces[status], looks.faces[2 + status]) >
               usualLikeness(looks.faces[status], looks.faces[status]) - 0.04F;
    };
    if (std::abs(looks.radii[0] / looks.radii[1] - 1) < 0.05F && (sameFace(0) || sameFace(1))) {
        throw LearnError(LearnFault::sidesAlike);
    }
}

/// The bits of the faces that differ from the first, or 0 if they all seem alike.
unsigned secondGroup(const std::vector<cv::Mat3b>& pictures) {
    const std::vector<Face> faces(pictures.begin(), pictures.end());
    cv::Mat1f likeness(piecesPerBank, piecesPerBank);
    for (int one = 0; one < piecesPerBank; ++one) {
        for (int other = 0; other < one; ++other) {
            likeness(one, other) = bestLikeness(faces[one], {&faces[other], 1});
        }
    }
    unsigned best = 0;
    float widestGap = 0.08F;
    for (unsigned bits = 2; bits < 1U << piecesPerBank; bits += 2) {
        std::array<float, 2> sums{};  // Within the groups, and between them.
        std::array<int, 2> pairs{};
        for (int one = 0; one < piecesPerBank; ++one) {
            for (int other = 0; other < one; ++other) {
                const unsigned between = (bits >> one ^ bits >> other) & 1U;
                sums[between] += likeness(one, other);
                ++pairs[between];
            }
        }
        if (const float gap = sums[0] / pairs[0] - sums[1] / pairs[1]; gap > widestGap) {
            widestGap = gap;
            best = bits;
        }
    }
    return best;
}

}  // namespace

PieceSet learnCoins(const std::array<Still, 2>& photos, const std::array<BankCoins, 2>& coins) {
    PieceSet looks;
    for (std::size_t side = 0; side < 2; ++side) {
        const auto radius = [&](int photo, std::size_t bank) { return medianRadius(coins[photo][bank]); };
        const auto same = [](float one, float other) { return std::abs(one / other - 1) < 0.05F; };
        if (!same(radius(0, side), radius(1, side)) && same(radius(0, side), radius(1, 1 - side)) &&
            same(radius(1, side), radius(0, 1 - side))) {
            throw LearnError(LearnFault::sidesSwapped, 1);
        }
        looks.radii[side] = (radius(0, side) + radius(1, side)) / 2;
        for (std::size_t photo = 0; photo < 2; ++photo) {
            looks.faces[2 * side + photo] = facesOf(photos[photo], coins[photo][side], looks.radii[side]);
        }
    }
    checkFaces(looks, photos[0]);
    return looks;
}

GuessedSet guessCoins(const Still& still, const BankCoins& coins) {
    GuessedSet guess;
    PieceSet looks;
    for (int side = 0; side < 2; ++side) {
        looks.radii[side] = medianRadius(coins[side]);
        const std::vector<cv::Mat3b> faces = facesOf(still, coins[side], looks.radii[side]);
        const unsigned group = secondGroup(faces);
        for (std::size_t index = 0; index < faces.size(); ++index) {
            looks.faces[2 * side + (group >> index & 1U)].push_back(faces[index]);
        }
        guess.statusUnclear = guess.statusUnclear ||
                              (group == 0 && pixelsAcross(still, side, looks.radii[side]) < readableFrom);
    }
    guess.set = looks;
    return guess;
}

}  // namespace bellwether::bridge
