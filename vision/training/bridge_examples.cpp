#include <opencv2/imgproc.hpp>
#include "calibration/rectify.h"
#include "vision/training/bridge_shot.h"
#include "vision/training/examples.h"

namespace bellwether::simulation {
namespace {

using namespace bridge;

const cv::Size patchesShown(24, 30);
/// What is wanted of a patch, in the order in which bridge.py reads it. Classes are given by their numbers.
struct Label {
    float top = 0;
    float cover = 0;
    float body = 0;
    cv::Point2f way;
    float height = 0;
    float radius = 0;
    float type = 0;
    std::array<float, Plane::levelsRead> kinds{unlabelled, unlabelled, unlabelled};
    float count = 0;
};

std::vector<Label> maskLabels(const Shot& shot) {
    const auto shares = [&](const cv::Mat1b& mask) {
        constexpr int pixels = 4;
        cv::Mat1b patches;
        cv::resize(
            resample(mask, shot.view.toPicture(shot.pose, shot.patches, pixels), patchesShown * pixels, 1),
            patches, patchesShown, 0, 0, cv::INTER_AREA);
        return patches;
    };
    const cv::Mat1b covered = shares(shot.cover);
    const cv::Mat1b filled = shares(shot.bodies);
    std::vector<Label> labels(patchesShown.area());
    for (int patch = 0; patch < patchesShown.area(); ++patch) {
        labels[patch].cover = covered(patch) / 255.F;
        labels[patch].body = filled(patch) / 255.F;
    }
    return labels;
}

void addPile(std::vector<Label>& labels, const Shot& shot, const Shot::Pile& seen) {
    const auto& [pile, type, seenAt, height, visible] = seen;
    const PosedPiece& top = pile.pieces.back();
    const cv::Point2f middle = shot.view.toView(seenAt) - cv::Point2f(shot.patches.tl());
    for (int patch = 0; patch < patchesShown.area() && visible > 0.15F; ++patch) {
        Label& label = labels[patch];
        const cv::Point2f way =
            middle - cv::Point2f(cv::Point(patch % patchesShown.width, patch / patchesShown.width)) -
            cv::Point2f(0.5F, 0.5F);
        if (cv::norm(way) < 0.8 && visible > 0.45F && !pile.held &&
            (label.top < 1 || cv::norm(way) < cv::norm(label.way))) {
            label = {.top = 1,
                     .cover = label.cover,
                     .body = label.body,
                     .way = way,
                     .height = std::log(height / 10),
                     .radius = std::max(top.model->shape->half()[0], top.model->shape->half()[1]) / 10,
                     .type = static_cast<float>(type),
                     .count = static_cast<float>(pile.pieces.size() - 1)};
            // A coin's kind depends on what was taught, and a disc hides those below it.
            const std::size_t levels = type == PieceType::meeple  ? Plane::levelsRead
                                       : type == PieceType::token ? 1
                                                                  : 0;
            std::copy_n(pile.kinds.rbegin(), std::min(levels, pile.kinds.size()), label.kinds.begin());
        } else if (cv::norm(way) < 1.3 && label.top == 0) {
            label.top = unlabelled;
        }
    }
}

template <typename Value>
void writeWanted(std::span<const Value> values, std::ostream& file) {
    file.write(reinterpret_cast<const char*>(values.data()),
               static_cast<std::streamsize>(values.size_bytes()));
}

}  // namespace

void writeBridgeViews(Dice& dice, std::ostream& file) {
    using enum PieceStyle;
    const float pixelsPerMillimetre = dice.scaleBetween(1.05F, 2.7F);
    MatTable table = randomExampleMat(dice, pixelsPerMillimetre);
    for (const PieceStyle style :
         {tokens, tokens, coins, stickeredCoins, sheepMeeples, sheepMeeples, sheepMeeples, peopleMeeples,
          peopleMeeples, otherMeeples, otherMeeples, otherMeeples, otherMeeples, otherMeeples}) {
        if (const std::optional<Shot> shot =
                randomShot(dice, table, style, pixelsPerMillimetre, patchesShown)) {
            writeInput(inputFor({shot->picture, shot->pose}, shot->view, shot->patches, shot->paper), file);
            std::vector<Label> labels = maskLabels(*shot);
            for (const Shot::Pile& pile : shot->piles) {
                addPile(labels, *shot, pile);
            }
            writeWanted<Label>(labels, file);
        }
    }
}

void writeBridgeCloseUps(Dice& dice, std::ostream& file) {
    using enum PieceStyle;
    const float pixelsPerMillimetre = dice.scaleBetween(1.15F, 2.7F);
    MatTable table = randomExampleMat(dice, pixelsPerMillimetre);
    for (int shots = 0; shots < 24; ++shots) {
        const PieceStyle style = dice.oneOf({tokens, tokens, tokens, sheepMeeples, sheepMeeples, sheepMeeples,
                                             sheepMeeples, sheepMeeples, sheepMeeples, peopleMeeples,
                                             peopleMeeples, otherMeeples, otherMeeples, otherMeeples});
        const std::optional<Shot> shot = randomShot(dice, table, style, pixelsPerMillimetre, {31, 30});
        for (std::size_t index = 0; shot && index < shot->piles.size(); ++index) {
            const Shot::Pile& seen = shot->piles[index];
            const cv::Point2f at = seen.seenAt + dice.offset(0.8F);
            if (seen.visible > 0.55F && shot->pose.shows(at) &&
                grown(shot->patches, -2.5F).contains(shot->view.toView(at))) {
                writeInput(closeUpOf({shot->picture, shot->pose}, at, seen.height, shot->paper), file);
                writeWanted<float>(std::array{static_cast<float>(seen.pile.kinds.back())}, file);
            }
        }
    }
}

}  // namespace bellwether::simulation
