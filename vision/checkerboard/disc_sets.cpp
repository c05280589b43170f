#include "vision/checkerboard/disc_sets.h"

#include <algorithm>
#include <span>

#include "calibration/rectify.h"
#include "vision/checkerboard/settings.h"
#include "vision/reading/network.h"

namespace bellwether {
namespace {

constexpr std::size_t piecesInGame = 5;

int parityOf(const DiscReading& disc) {
    return (cvFloor(disc.foot.x) + cvFloor(disc.foot.y)) & 1;
}

}  // namespace

DiscSets::DiscSets(const std::optional<PieceLooks>& known, SetsInUse sets) : sets_(sets) {
    if (known) {
        split_ = ColourSplit{*known};
    }
}

void DiscSets::learn(std::vector<DiscReading> discs) {
    const bool oneAndFour = sets_ == SetsInUse::oneAndFour;
    const auto isFaint = [](const DiscReading& disc) { return disc.odds <= watcherSettings.doubtfulOdds; };
    // Without its faint wolf, a start position would have one colour, and no game would begin.
    if (!oneAndFour || split_ || discs.size() != piecesInGame || std::ranges::count_if(discs, isFaint) > 1) {
        std::erase_if(discs, isFaint);
    }
    if (discs.empty()) {
        return;
    }
    // Stains that pass for discs are fainter than the real ones.
    std::ranges::sort(discs, std::greater{}, &DiscReading::odds);
    if (oneAndFour) {
        keepPieces(discs);
    }
    if (discs.size() >= 4) {
        const auto plainer = std::span(discs).first(discs.size() / 2 + 1);
        const auto [smallest, largest] = std::ranges::minmax(plainer, {}, &DiscReading::radius);
        radii_ = {smallest.radius, largest.radius};
    }
    onParity_ = {};
    std::vector<DiscColour> colours;
    for (const DiscReading& disc : discs) {
        ++onParity_.at(parityOf(disc));
        colours.push_back(disc.colour);
    }
    usualColour_ = medianColour(colours);
    if (!onlySet_) {
        onlySet_ = brightnessOf(usualColour_) > 0.5F ? DiscSet::light : DiscSet::dark;
    }
    auto fresh = oneAndFour ? splitOffOne(colours) : splitInTwo(colours);
    borneOut_ = false;
    if (!fresh) {
        return;
    }
    if (split_) {
        // Light changes the looks, but does not split the discs another way. With one set off the board or
        // under a hand, the other is not to be split in two.
        const float agreement = split_->along(fresh->looks.light) - split_->along(fresh->looks.dark);
        constexpr std::size_t enoughToStandAlone = 7;
        const float gain = fresh->separation() / split_->separation();
        const bool wasWeak = split_->separation() < plainSeparation && discs.size() >= discsInSplit_;
        if (!wasWeak && discs.size() < enoughToStandAlone &&
            gain < (std::abs(agreement) < 0.5F ? 1.5F : 0.6F)) {
            return;
        }
        // Sets that differ in hue alone keep their names, whichever looks lighter just now.
        if (agreement < -0.2F) {
            std::swap(fresh->looks.light, fresh->looks.dark);
        }
    }
    split_ = fresh;
    borneOut_ = true;
    hasBlackSet_ = hasBlackSet_ || isBlack(fresh->looks.dark);
    discsInSplit_ = discs.size();
}

void DiscSets::keepPieces(std::vector<DiscReading>& plainestFirst) {
    constexpr float fainterBy = 3;
    if (plainestFirst.size() >= piecesInGame) {
        plainestFirst.resize(piecesInGame);
        faintestPiece_ = std::max(faintestPiece_, std::min(plainestFirst.back().odds, 2 * Reader::plainOdds));
    }
    // While a hand hides a piece, a round shadow is the fifth plainest.
    while (plainestFirst.size() > 1 && plainestFirst.back().odds < faintestPiece_ - fainterBy) {
        plainestFirst.pop_back();
    }
}

float DiscSets::lightShare(const DiscColour& colour) const {
    if (!split_) {
        // The other set may so far have been too faint to learn from.
        const bool ofOtherSet = onlySet_ && distanceBetween(colour, usualColour_) > plainSeparation;
        return (ofOtherSet ? brightnessOf(colour) > brightnessOf(usualColour_) : onlySet_ == DiscSet::light)
                   ? 1
                   : 0;
    }
    // Looks from another light leave a wider band of colours untold.
    const float odds = split_->lightOdds(colour);
    const float doubt = borneOut_ ? 0 : 3;
    return probabilityOf(odds - std::clamp(odds, -doubt, doubt));
}

float DiscSets::kinship(const DiscColour& colour) const {
    if (!split_) {
        return 1;
    }
    // Beside the board the light is not known, so this only rules out what is plainly another colour.
    return probabilityOf(1.5F * (std::max(8.F, 0.6F * split_->separation()) - distanceFromSets(colour)));
}

float DiscSets::strangeness(const DiscReading& disc) const {
    constexpr float mostForEach = 2.5F;
    // A black wolf shows too little of its rim to be measured, and has no fellows to be like.
    const bool mayBeWolf = sets_ == SetsInUse::oneAndFour && isBlack(disc.colour);
    const float inSize =
        radii_ && !mayBeWolf ? std::max((*radii_)[0] - disc.radius, disc.radius - (*radii_)[1]) : 0;
    const float inColour = split_ ? distanceFromSets(disc.colour) : 0;
    // Board games keep to one colour of square. A referee has to see the disc that does not.
    // Among many, a lone one there may be this very disc.
    const bool offColour = sets_ == SetsInUse::oneOrBoth &&
                           10 * onParity_.at(parityOf(disc)) <= onParity_.at(1 - parityOf(disc));
    const float inPlace = offColour ? 1.5F * std::log(1.F + onParity_.at(1 - parityOf(disc))) : 0;
    const float against = std::clamp(40 * (inSize - 0.04F), 0.F, mostForEach) +
                          std::clamp(inColour - 3.5F, 0.F, mostForEach) + inPlace;
    // On a board full of discs, one more of the same kind is likelier than the networks have learnt.
    constexpr int crowd = 12;
    return against == 0 && split_ && onParity_.at(parityOf(disc)) >= crowd &&
                   onParity_.at(1 - parityOf(disc)) == 0
               ? -1
               : against;
}

float DiscSets::distanceFromSets(const DiscColour& colour) const {
    return std::min(distanceBetween(colour, split_->looks.light),
                    distanceBetween(colour, split_->looks.dark));
}

std::optional<PieceLooks> DiscSets::looks() const {
    return split_ ? std::optional(split_->looks) : std::nullopt;
}

}  // namespace bellwether
