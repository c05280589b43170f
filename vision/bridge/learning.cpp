#include "vision/bridge/learning.h"

#include <opencv2/imgproc.hpp>

#include "calibration/bridge/markers.h"
#include "vision/bridge/coin_learning.h"
#include "vision/bridge/footing.h"
#include "vision/bridge/pile_memory.h"
#include "vision/bridge/view_check.h"

namespace bellwether::bridge {
namespace {

MatPose sharpMatIn(const cv::Mat& picture, int photo, const std::optional<Corners>& corners, int spaces) {
    const std::optional<MatPose> pose = locateMat(picture, corners, spaces);
    if (!pose) {
        // A blur that hides the markers is the cause, and the missing mat only its effect.
        constexpr double longSide = 1000;
        constexpr float hidesMarkers = 2.5F;
        const double shrink = std::min(1.0, longSide / std::max(picture.cols, picture.rows));
        cv::Mat small;
        cv::resize(picture, small,
                   {std::max(1, cvRound(picture.cols * shrink)), std::max(1, cvRound(picture.rows * shrink))},
                   0, 0, cv::INTER_AREA);
        cv::Scalar spread;
        cv::meanStdDev(small, cv::noArray(), spread);
        throw LearnError(
            spread[1] > 15 && blurOf(small) > hidesMarkers ? LearnFault::blurred : LearnFault::noMat, photo);
    }
    if (isBlurred({picture, *pose})) {
        throw LearnError(LearnFault::blurred, photo);
    }
    return *pose;
}

using Banks = std::array<std::vector<PileReading>, 2>;

/// Throws unless each has five.
Banks piecesOnBanks(Reader& reader, const Still& still, const SlantView& view, int photo) {
    const MatShape& shape = still.pose.shape();
    const cv::Rect patches = view.boxRound(grown(shape.area(), 30));
    const cv::Vec3f paper = paperColour(still);
    const MatReading plain = reader.read(still, view, patches, paper, Facing::plain);
    std::vector<PileReading> piles = plain.piles;
    for (const PileReading& again : reader.read(still, view, patches, paper, Facing::mirrored).piles) {
        const auto same = std::ranges::find_if(
            piles, [&](const PileReading& pile) { return cv::norm(pile.top - again.top) < 1.3; });
        same != piles.end() ? same->blendIn(again, 0.5F) : piles.push_back(again);
    }
    std::ranges::sort(piles, std::greater(), &PileReading::odds);
    Banks banks;
    for (const PileReading& pile : piles) {
        const std::optional<int> field = fieldUnder(footOf(pile, plain, {}, view, still.pose), shape);
        std::vector<PileReading>& bank = banks[field == 0 ? 0 : 1];
        // Faint finds count only where they are needed to make up five.
        if (field && shape.isBank(*field) &&
            pile.odds >
                (bank.size() < piecesPerBank ? -1 : std::max(3.F, bank[piecesPerBank - 1].odds - 2))) {
            reader.lookCloser(bank.emplace_back(pile), still, view, paper);
        }
    }
    const std::array counts{static_cast<int>(banks[0].size()), static_cast<int>(banks[1].size())};
    if (counts != std::array{piecesPerBank, piecesPerBank}) {
        throw LearnError(LearnFault::pieceCount, photo, counts);
    }
    return banks;
}

/// For pieces whose kind the network knows.
void checkKinds(const std::array<Banks, 2>& photos, bool endsKnown) {
    std::array<int, 2> sleepers{};
    int strangers = 0;
    for (int photo = 0; photo < 2; ++photo) {
        for (int bank = 0; bank < 2; ++bank) {
            for (const PileReading& piece : photos[photo][bank]) {
                sleepers[photo] += piece.topKind() % 2;
                strangers += piece.topKind() / 2 != bank ? 1 : 0;
            }
        }
    }
    if (strangers > 2 * piecesPerBank && endsKnown) {
        throw LearnError(LearnFault::sidesSwapped);
    }
    const int difference = sleepers[1] - sleepers[0];
    if (difference < -piecesPerBank) {
        throw LearnError(LearnFault::photosSwapped);
    }
    if (std::abs(difference) <= 3) {
        throw LearnError(LearnFault::photosAlike);
    }
    if (difference < 2 * piecesPerBank - 3) {
        throw LearnError(LearnFault::meeplesUnclear);
    }
}

bool areMostly(const std::array<Banks, 2>& photos, PieceType type) {
    float votes = 0;
    for (const Banks& banks : photos) {
        for (const std::vector<PileReading>& bank : banks) {
            for (const PileReading& piece : bank) {
                votes += piece.likelihoodOf(type) - 0.5F;
            }
        }
    }
    return votes > 0;
}

}  // namespace

std::optional<MatPose> locateMat(const cv::Mat& picture, const std::optional<Corners>& corners, int spaces) {
    if (auto printed = spaces == printedSpaces ? findMat(picture) : std::nullopt) {
        return printed;
    }
    return corners ? std::optional(MatPose::fromCorners(*corners, spaces, picture.size())) : std::nullopt;
}

std::optional<PieceSet> learnSet(const cv::Mat& standing, const cv::Mat& sleeping,
                                 const std::optional<Corners>& corners, int spaces) {
    const std::array poses{sharpMatIn(standing, 0, corners, spaces),
                           sharpMatIn(sleeping, 1, corners, spaces)};
    const std::array photos{Still{standing, poses[0]}, Still{sleeping, poses[1]}};
    const std::array views{SlantView(poses[0]), SlantView(poses[1])};
    Reader reader;
    const std::array pieces{piecesOnBanks(reader, photos[0], views[0], 0),
                            piecesOnBanks(reader, photos[1], views[1], 1)};
    if (areMostly(pieces, PieceType::meeple)) {
        checkKinds(pieces, poses[0].shape().printed);
        return std::nullopt;
    }
    if (areMostly(pieces, PieceType::token)) {
        checkKinds(pieces, poses[0].shape().printed);
    }
    std::array<BankCoins, 2> coins;
    for (int photo = 0; photo < 2; ++photo) {
        for (int bank = 0; bank < 2; ++bank) {
            for (const PileReading& coin : pieces[photo][bank]) {
                coins[photo][bank].push_back(
                    rimNear(photos[photo], faceOf(coin, views[photo], poses[photo])));
            }
        }
    }
    return learnCoins(photos, coins);
}

}  // namespace bellwether::bridge
