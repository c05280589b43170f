#include "vision/checkerboard/beside_discs.h"

#include <algorithm>

#include "vision/checkerboard/settings.h"

namespace bellwether {
namespace {

constexpr float samePlace = 0.45F;
/// No change of light or noise moves the odds of one disc by this much.
constexpr float plainArrival = 6;
constexpr float longestBump = 2.5F;
/// A disc that still overlaps the playing area this much has not clearly left it.
const cv::Rect2f nearlyOnBoard(-0.15F, -0.15F, boardSquares + 0.3F, boardSquares + 0.3F);

}  // namespace

bool BesideDiscs::mayReceiveSpare(cv::Point square) const {
    return !boardWithMargin(BoardTracker::margin - 1).contains(square) ||
           std::ranges::any_of(known_, [&](const Known& spare) {
               return cv::norm(spare.foot - middleOf(square)) < longestBump;
           });
}

std::vector<BesideDisc> BesideDiscs::update(const TableMemory& table, const DiscSets& sets, Seconds time,
                                            bool shifting) {
    std::vector<BesideDisc> resting;
    std::vector<cv::Point> free;
    forEachSquare(watchedSquares, [&](cv::Point square) {
        if (isOnBoard(square)) {
            return;
        }
        if (table.viewOf(square) != View::resting) {
            if (shifting && mayReceiveSpare(square)) {
                freeOdds_[square].reset();
            }
            return;
        }
        const DiscReading& disc = table.discOn(square);
        if (disc.odds <= 0) {
            free.push_back(square);
        }
        if (disc.odds <= 0 || nearlyOnBoard.contains(disc.foot)) {
            return;
        }
        auto known = std::ranges::find_if(
            known_, [&](const Known& one) { return cv::norm(one.foot - disc.foot) < samePlace; });
        if (known == known_.end()) {
            // A dark spare fades in a shadow, and is back where it was when the shadow has passed.
            const bool spare = std::ranges::any_of(
                fadedSpares_, [&](cv::Point2f foot) { return cv::norm(foot - disc.foot) < samePlace / 2; });
            known = known_.insert(
                known, {disc.foot, square, {}, spare ? disc.odds : freeOdds_[square].value_or(disc.odds)});
        }
        // A disc is new only if its place was seen without it. On a patterned table no place looks quite
        // free.
        const bool arrived =
            known->odds < -watcherSettings.doubtfulOdds ||
            (known->odds < watcherSettings.doubtfulOdds && disc.odds > known->odds + plainArrival);
        *known = {disc.foot, square, arrived ? time : known->since, std::max(known->odds, disc.odds)};
        freeOdds_[square].reset();
        // Fingers that are as dark as the table may not show at the disc, but the hand does, further out.
        if (table.isHandNear(square)) {
            return;
        }
        const float present = probabilityOf(disc.odds) * sets.kinship(disc.colour);
        const float light = present * sets.lightShare(disc.colour);
        resting.push_back({{1 - present, light, present - light}, known->since});
    });
    for (const cv::Point square : free) {
        const float odds = table.discOn(square).odds;
        freeOdds_[square] = odds;
        std::erase_if(known_, [&](const Known& one) {
            const bool gone = one.square == square &&
                              (odds < -watcherSettings.doubtfulOdds || odds < one.odds - plainArrival);
            if (gone && one.since == Seconds() && std::ranges::none_of(fadedSpares_, [&](cv::Point2f foot) {
                    return cv::norm(foot - one.foot) < samePlace / 4;
                })) {
                fadedSpares_.push_back(one.foot);
            }
            return gone;
        });
    }
    return resting;
}

}  // namespace bellwether
