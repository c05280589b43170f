#include "vision/bridge/pile_memory.h"

#include <algorithm>

#include "vision/bridge/footing.h"
#include "vision/reading/change_detector.h"
#include "vision/reading/regions.h"

namespace bellwether::bridge {
namespace {

constexpr int mostReadings = 4;
constexpr float plainScore = 6;    ///< A lead that needs no second opinion.
constexpr float samePlace = 0.9F;  ///< In patches.

}  // namespace

bool Pile::isFaint() const {
    return !screened && reading.odds < plainScore / 2 && readings < (field ? mostReadings : 2);
}

bool Pile::isUnclear() const {
    // The first look is often in the shadow of the hand.
    return shows() && !screened && closeLooks < (reading.lead() < plainScore ? mostReadings : 2);
}

float Pile::distanceTo(const SlantView& view, cv::Point2f place) const {
    return distanceFromSegment(view.toView(foot), reading.top, place) * SlantView::patchMillimetres;
}

Circle faceOf(const PileReading& disc, const SlantView& view, const MatPose& pose) {
    return {view.toMat(disc.top), disc.radius * pose.enlargementAt(disc.height)};
}

float PileMemory::leastLikenessOf(const Pile& pile, const MatShape& shape) const {
    // Coins are so alike that the least difference beyond the camera's noise counts, where they are stacked.
    const bool stackedCoins = type_ == PieceType::coin && pile.field && !shape.isBank(*pile.field);
    return stackedCoins ? noise_.leastLikeness() : LookNoise::plainlyAlike;
}

bool PileMemory::looksTheSame(const Pile& pile, const Still& still, const SlantView& view) const {
    return pile.look && pile.look->likenessIn(still, view) > leastLikenessOf(pile, still.pose.shape());
}

bool PileMemory::checkAfterMotion(const Pile& pile, const Still& still, const SlantView& view) {
    const float likeness = pile.look ? pile.look->likenessIn(still, view) : 0;
    const bool same = likeness > leastLikenessOf(pile, still.pose.shape());
    if (type_ == PieceType::coin) {
        noise_.note(likeness);
    }
    return same;
}

void PileMemory::noteType(const MatReading& reading, const Circumstances& now) {
    std::array<float, pieceTypes> votes{};
    const auto vote = [&](const PileReading& pile) {
        const bool onMat = now.still.pose.shape().area().contains(now.view.toMat(pile.top));
        for (int type = 0; type < pieceTypes && onMat; ++type) {
            votes[type] += probabilityOf(pile.odds) * pile.likelihoodOf(static_cast<PieceType>(type));
        }
    };
    std::ranges::for_each(reading.piles, vote);
    std::ranges::for_each(piles_, vote, &Pile::reading);
    votes[static_cast<int>(type_)] += 0.5F;
    const auto most = static_cast<PieceType>(std::ranges::max_element(votes) - votes.begin());
    type_ = most == PieceType::token && coins_ ? PieceType::coin : most;
}

void PileMemory::lookCloser(PileReading& found, const Circumstances& now) const {
    const MatPose& pose = now.still.pose;
    constexpr float oneCoin = 2;  // Its height is in what was taught.
    if (type_ != PieceType::coin) {
        now.reader.lookCloser(found, now.still, now.view, now.paper);
    } else if (coins_) {
        found.kind = coins_->read(now.still, faceOf(found, now.view, pose),
                                  pose.enlargementAt(found.height - oneCoin), now.paper);
    } else {
        found.kind = {};
    }
}

void PileMemory::lookAgain(std::size_t index, const Circumstances& now) {
    Pile& pile = piles_.at(index);
    PileReading again = pile.reading;
    // The network's mistakes differ with every small shift, so they average out.
    constexpr float goldenAngle = 2.4F;
    again.top +=
        cv::Point2f(std::cos(goldenAngle * pile.closeLooks), std::sin(goldenAngle * pile.closeLooks)) *
        (type_ == PieceType::coin ? 0 : 0.15F);
    lookCloser(again, now);
    pile.reading.kind += (again.kind - pile.reading.kind) / static_cast<float>(++pile.closeLooks);
    pile.lastCloseLook = now.time;
}

bool PileMemory::isSamePile(const Pile& pile, PileReading found, const Circumstances& now) const {
    if (cv::norm(pile.reading.top - found.top) > (pile.look ? 1 : 2) * samePlace) {
        return false;
    }
    const auto leadOfNew = [](const auto& scores, int known) {
        return std::ranges::max(scores.val) - scores[known];
    };
    if (pile.look && !now.wasApproached(pile.reading, pile.lastRead)) {
        return true;
    }
    // A coin with a sticker looks the same at any turn, but does not land exactly on the one below.
    const bool shifted = type_ == PieceType::coin && cv::norm(pile.reading.top - found.top) > samePlace / 4;
    if (!shifted && looksTheSame(pile, now.still, now.view)) {
        // A pale piece on a pale one adds little detail, so the networks may still overrule the look.
        if (type_ == PieceType::coin || leadOfNew(found.kind, pile.reading.topKind()) == 0) {
            return true;
        }
        lookCloser(found, now);
        return leadOfNew(found.kind, pile.reading.topKind()) < plainScore / 2;
    }
    if (pile.look && !pile.crowded && gapToStacksBefore(pile, now.view) > 2 * pile.reading.radius) {
        // Nothing is stacked on a bank, so a like piece in the very place is the same one in other light.
        if (!pile.field || !now.still.pose.shape().isBank(*pile.field) ||
            cv::norm(pile.reading.top - found.top) > samePlace / 2) {
            return false;
        }
        lookCloser(found, now);
        return found.topKind() == pile.reading.topKind();
    }
    // Its look says nothing, so it has to be plainly another.
    lookCloser(found, now);
    return leadOfNew(found.kind, pile.reading.topKind()) < plainScore / 2 &&
           leadOfNew(found.count, pile.reading.pieceCount() - 1) < plainScore / 2;
}

Pile PileMemory::newPile(PileReading found, const MatReading& reading, const Circumstances& now) {
    if (found.odds > 0) {
        lookCloser(found, now);
    }
    std::vector<int> taken;
    for (const Pile& other : piles_) {
        if (other.shows() && other.field &&
            (other.lastRead == now.time || !now.settled.contains(cv::Point(other.reading.top)))) {
            taken.push_back(*other.field);
        }
    }
    const cv::Point2f foot = footOf(found, reading, taken, now.view, now.still.pose);
    return {.reading = found,
            .id = ++lastId_,
            .foot = foot,
            .field = fieldUnder(foot, now.still.pose.shape()),
            .look = {},
            .lastRead = now.time,
            .closeLooks = found.odds > 0 ? 1 : 0,
            .lastCloseLook = now.time};
}

float PileMemory::gapToStacksBefore(const Pile& pile, const SlantView& view) const {
    float least = 1e9F;
    for (const Pile& other : piles_) {
        if (other.shows() && other.field != pile.field && other.reading.height > pile.reading.height + 4) {
            least = std::min(least, other.distanceTo(view, pile.reading.top));
        }
    }
    return least;
}

bool PileMemory::isBehindStack(const Pile& pile, const SlantView& view) const {
    return gapToStacksBefore(pile, view) < 1.3F * pile.reading.radius;
}

/// For a pile that was not found again.
bool PileMemory::outlasts(Pile& pile, const MatReading& reading, const Circumstances& now) const {
    const bool onSpace = pile.field && !now.still.pose.shape().isBank(*pile.field);
    const bool buried = std::ranges::any_of(piles_, [&](const Pile& other) {
        return other.lastRead == now.time && other.readings == 1 && other.shows() &&
               ((onSpace && other.field == pile.field) ||
                cv::norm(other.foot - pile.foot) < 1.2F * pile.reading.radius);
    });
    if (buried) {
        return false;
    }
    pile.screened = pile.shows() && isBehindStack(pile, now.view);
    if (pile.screened) {
        return true;
    }
    const float odds = reading.top(cv::Point(cvFloor(pile.reading.top.x), cvFloor(pile.reading.top.y)) -
                                   reading.patches.tl());
    // The look of a pale piece may be that of the print round it.
    if (pile.look && now.wasApproached(pile.reading, pile.lastRead) &&
        (odds < -plainScore || !looksTheSame(pile, now.still, now.view))) {
        return false;
    }
    pile.readings = std::min(pile.readings + 1, mostReadings);
    pile.reading.odds += (odds - pile.reading.odds) / pile.readings;
    pile.lastRead = now.time;
    return pile.reading.odds > -2;
}

void PileMemory::absorb(const MatReading& reading, const Circumstances& now) {
    const auto isReadable = [&](const PileReading& pile) {
        return cv::Rect2f(now.settled).contains(pile.top) && now.isFree(pile);
    };
    noteType(reading, now);
    const std::size_t known = piles_.size();
    std::vector<PileReading> arrivals;
    std::vector<bool> foundAgain(known);
    for (PileReading found : reading.piles) {
        if (!isReadable(found)) {
            continue;
        }
        found = withHeightOfColumn(found, reading, now.view, now.still.pose);
        // Among meeples a disc is no piece, and the other way round.
        const float meeple = found.likelihoodOf(PieceType::meeple);
        found.odds += std::log(0.003F + (type_ == PieceType::meeple ? meeple : 1 - meeple));
        const auto same =
            std::ranges::find_if(piles_, [&](const Pile& pile) { return isSamePile(pile, found, now); });
        if (same == piles_.end()) {
            // What has always lain off the fields is no piece of this game.
            const cv::Point2f foot = footOf(found, reading, {}, now.view, now.still.pose);
            if (fieldUnder(foot, now.still.pose.shape()) ||
                countIn(now.changed, widened({cv::Point(found.top), cv::Size(1, 1)})) > 1) {
                arrivals.push_back(found);
            }
            continue;
        }
        foundAgain[same - piles_.begin()] = true;
        same->readings = std::min(same->readings + 1, mostReadings);
        same->reading.blendIn(found, 1.F / same->readings);
        same->reading.top = found.top;
        same->screened = false;
        same->lastRead = now.time;
        if (same->shows() && same->closeLooks == 0) {
            lookAgain(same - piles_.begin(), now);
        }
    }
    for (const PileReading& found : arrivals) {
        piles_.push_back(newPile(found, reading, now));
    }
    for (std::size_t index = 0; index < known; ++index) {
        Pile& pile = piles_[index];
        // What a hand may have taken from beside the mat is no evidence any more.
        const bool taken = !pile.field && cv::Rect2f(now.settled).contains(pile.reading.top) &&
                           !now.isFree(pile.reading) && !looksTheSame(pile, now.still, now.view);
        if (!foundAgain[index] && (taken || (isReadable(pile.reading) && !outlasts(pile, reading, now)))) {
            pile.readings = 0;
            pile.reading.odds = -1;
        }
    }
    std::erase_if(piles_, [](const Pile& pile) { return pile.readings == 0; });
    for (Pile& pile : piles_) {
        if (pile.lastRead == now.time) {
            const bool disc = type_ != PieceType::meeple;
            pile.look.emplace(now.still, now.view, pile.reading.top, pile.reading.radius * (disc ? 0.75F : 1),
                              disc ? now.view.squeeze() : 1);
            pile.crowded = gapToStacksBefore(pile, now.view) < 2 * pile.reading.radius;
        }
    }
}

void PileMemory::carryOver(const SlantView& view, const MatPose& pose) {
    std::erase_if(piles_, [](const Pile& pile) { return !pile.field || !pile.shows(); });
    for (Pile& pile : piles_) {
        pile.reading.top = view.seenAt(pose, pile.foot, pile.reading.height);
        pile.look.reset();
        pile.readings = pile.closeLooks = 1;
    }
}

}  // namespace bellwether::bridge
