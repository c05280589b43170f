#include "vision/bridge/watcher.h"

#include <utility>

#include "vision/bridge/coin_learning.h"
#include "vision/bridge/mat_follower.h"
#include "vision/bridge/mat_memory.h"
#include "vision/bridge/pile_sighting.h"
#include "vision/bridge/view_check.h"
#include "vision/reading/frame_intake.h"
#include "vision/reading/hand_trace.h"

namespace bellwether::bridge {
namespace {

constexpr Seconds adviseEvery{2};

class BridgeWatcher final : public Watcher {
public:
    BridgeWatcher(int spaces, const WatcherOptions& options)
        : stages_(options.stages),
          mat_(spaces, options.corners),
          memory_(options.stages),
          hands_(spaces + 2) {
        seen_.sighting = BridgeSighting();
        sighting().fields.resize(spaces + 2);
        if (options.pieceSet) {
            memory_.teach(*options.pieceSet);
            coins_ = SetKnowledge::complete;
        }
    }

    const Observation& observe(const Frame& filmed) override {
        BridgeSighting& now = sighting();
        const Frame& frame = intake_.take(filmed, now);
        now.boardInView = locate(frame);
        now.boardMoves = mat_.bumps();
        const std::optional<MatPose>& pose = mat_.pose();
        seen_.pose = now.boardInView && pose ? std::optional(pose->boardPose()) : std::nullopt;
        if (now.boardInView && pose && !mat_.sliding()) {
            now.endsKnown = pose->shape().printed;
            watch(frame, {frame.picture, *pose});
        } else {
            now.calm = false;
            for (FieldSighting& field : now.fields) {
                field.view = View::hidden;
            }
            wasBlind_ = true;
        }
        return seen_;
    }

private:
    BridgeSighting& sighting() { return std::get<BridgeSighting>(seen_.sighting); }

    bool locate(const Frame& frame) {
        const std::optional<MatPose>& pose = mat_.pose();
        const bool followed =
            mat_.inView() && !frame.photo && pose && pose->picture() == frame.picture.size();
        if (const StageTimer timer(stages_, "find the mat"); (!followed && !mat_.search(frame)) || !pose) {
            return false;
        }
        const auto look = [&] {
            const StageTimer timer(stages_, "look for change");
            memory_.surface()->look({frame.picture, *pose}, frame.time, mat_.drifting(frame.time));
        };
        if (memory_.surface() != nullptr) {
            const cv::Matx33d before = pose->homography();
            look();
            if (const StageTimer timer(stages_, "follow the mat");
                followed && !mat_.follow(frame, *memory_.surface())) {
                return false;
            }
            if (pose->homography() != before) {
                look();
            }
        }
        // A hand-held camera gets far without any bump.
        constexpr float farthestDrift = 40;
        if (!laidOutFor_ || bumps_ != mat_.bumps() || pose->picture() != laidOutFor_->picture() ||
            (!mat_.sliding() && cv::norm(pose->underEye() - laidOutFor_->underEye()) > 2 * farthestDrift)) {
            memory_.layOut({frame.picture, *pose}, frame.time);
            laidOutFor_ = pose;
            lastAdvice_ = longAgo;
            bumps_ = mat_.bumps();
            wasBlind_ = false;
        }
        return true;
    }

    void watch(const Frame& frame, const Still& still) {
        if (std::exchange(wasBlind_, false)) {
            memory_.interrupt(frame.time - stillTime);
        }
        {
            const StageTimer timer(stages_, "keep the memory");
            memory_.update(frame, still.pose);
        }
        BridgeSighting& now = sighting();
        now.calm = true;
        for (int number = 0; number < still.pose.shape().fieldCount(); ++number) {
            FieldSighting& field = now.fields[number];
            field.view = memory_.viewOf(number);
            field.partlyCovered = memory_.isPartlyHidden(number);
            hands_[number].follow(field.view == View::resting, memory_.lastMotionOn(number), frame.time);
            field.byHand = hands_[number].sawHand();
            now.calm = now.calm && field.view == View::resting;
        }
        describePiles(still.pose.shape());
        if (now.calm && now.set == SetKnowledge::none) {
            guess(frame, still);
        }
        // The camera's place only changes with a bump, but light and focus are mended with none.
        const bool mendable = !seen_.advice.empty() && seen_.advice.front().fault != SetupFault::alongBridge;
        if (now.calm && frame.time - lastAdvice_ >= (mendable ? 1 : 10) * adviseEvery) {
            const StageTimer timer(stages_, "check the set-up");
            lastAdvice_ = frame.time;
            seen_.advice = adviceOn(qualityOf(still));
            if (memory_.piles().type() == PieceType::meeple && !seen_.pieces.empty() &&
                stacksHideSpaces(still.pose)) {
                seen_.advice.push_back({SetupFault::alongBridge, {}});
            }
        }
    }

    void describePiles(const MatShape& shape) {
        BridgeSighting& now = sighting();
        const PieceType type = memory_.piles().type();
        now.set = type == PieceType::coin ? coins_ : SetKnowledge::complete;
        for (FieldSighting& field : now.fields) {
            field.piles.clear();
        }
        now.beside.clear();
        now.inRiver.clear();
        seen_.pieces.clear();
        for (const Pile& pile : memory_.piles().piles()) {
            if (pile.shows()) {
                auto& piles = pile.field                         ? now.fields.at(*pile.field).piles
                              : shape.area().contains(pile.foot) ? now.inRiver
                                                                 : now.beside;
                piles.push_back(sightingOf(pile, type, shape));
                const cv::Point2f top = memory_.surface()->view().toMat(pile.reading.top);
                seen_.pieces.push_back({shape.toBoard(grown({top, cv::Size2f()}, pile.reading.radius)),
                                        pile.reading.topKind() >= 2});
            }
        }
        now.unknownOnBanks = {static_cast<int>(now.fields.front().piles.size()),
                              static_cast<int>(now.fields.back().piles.size())};
    }

    /// Learns coins that nobody has taught from their start position.
    void guess(const Frame& frame, const Still& still) {
        if (sighting().unknownOnBanks != std::array{piecesPerBank, piecesPerBank}) {
            return;
        }
        BankCoins coins;
        for (const Pile& pile : memory_.piles().piles()) {
            if (pile.shows() && pile.field && still.pose.shape().isBank(*pile.field)) {
                coins[pile.field == 0 ? 0 : 1].push_back(
                    rimNear(still, faceOf(pile.reading, memory_.surface()->view(), still.pose)));
            }
        }
        const GuessedSet guessed = guessCoins(still, coins);
        memory_.teach(guessed.set);
        coins_ = SetKnowledge::unnamed;
        sighting().statusUnclear = guessed.statusUnclear;
        memory_.update(frame, still.pose);
        describePiles(still.pose.shape());
    }

    StageLog* stages_;
    FrameIntake intake_;
    MatFollower mat_;
    MatMemory memory_;
    std::vector<HandTrace> hands_;
    std::optional<MatPose> laidOutFor_;
    Observation seen_;
    SetKnowledge coins_ = SetKnowledge::none;
    bool wasBlind_ = false;
    int bumps_ = 0;
    static constexpr Seconds longAgo{-1e9};
    Seconds lastAdvice_ = longAgo;
};

}  // namespace

std::unique_ptr<Watcher> makeBridgeWatcher(int spaces, const WatcherOptions& options) {
    return std::make_unique<BridgeWatcher>(spaces, options);
}

}  // namespace bellwether::bridge
