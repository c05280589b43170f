#include "referee/bridge/field_evidence.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "referee/bridge/layout.h"

namespace bellwether::bridge {

using namespace tracking;

bool FieldEvidence::see(const FieldSighting& field, const BridgeSighting& sighting, Look& look) {
    const View view = sighting.set == SetKnowledge::none ? View::hidden : field.view;
    const bool wasResting = std::exchange(look.view, view) == View::resting;
    if (wasResting && view != View::resting) {
        look.lastUnrest.began = sighting.time;
    }
    if (!wasResting || view != View::resting) {
        look.lastUnrest.ended = sighting.time;
    }
    look.piecemeal = isBank_;
    look.partlyCovered = field.partlyCovered;
    const bool anyScreened = std::ranges::any_of(field.piles, &PileSighting::screened);
    look.screened =
        !isBank_ && (field.piles.empty() ? field.partlyCovered
                                         : std::ranges::all_of(field.piles, &PileSighting::screened));
    look.stacked = !isBank_ && !field.piles.empty() && !anyScreened;
    const bool handled = look.stacked && sighting.time - look.lastUnrest.ended <= settings_.togetherLead;
    look.unnoticed = anyScreened || field.partlyCovered ? settings_.behindSomething
                     : handled                          ? settings_.likeOnLike
                     : look.stacked                     ? settings_.unnoticedOnStack
                                                        : settings_.unnoticed;
    if (view != View::resting ||
        (field.piles == piles_ && sighting.set == set_ && look.screened == screened_)) {
        return false;
    }
    screened_ = look.screened;
    // A piece of the mat's own colour may only show at a second look. Later still, a pile that is found anew
    // is the same.
    const bool afterUnrest =
        sighting.photo || sighting.time - look.lastUnrest.ended <= settings_.togetherLead;
    if (afterUnrest
            ? !std::ranges::is_permutation(field.piles, piles_, {}, &PileSighting::id, &PileSighting::id)
            : field.piles.size() != piles_.size()) {
        look.lastChange = {afterUnrest ? look.lastUnrest.began : sighting.time, sighting.time};
        look.byHand = afterUnrest && field.byHand;
        look.astride = std::ranges::any_of(field.piles, [&](const PileSighting& pile) {
            return pile.astride && std::ranges::find(piles_, pile.id, &PileSighting::id) == piles_.end();
        });
        std::vector<PieceSighting> gone;
        for (const PileSighting& pile : piles_) {
            if (std::ranges::find(field.piles, pile.id, &PileSighting::id) == field.piles.end()) {
                gone.push_back({pile.pieces.back().as, 0});
            }
        }
        if (isBank_ && !gone.empty()) {
            gone_.insert(gone_.begin(), std::move(gone));
            gone_.resize(std::min<std::size_t>(gone_.size(), sheepPerSide));
        }
    }

    piles_ = field.piles;
    takeIn(sighting);
    return true;
}

void FieldEvidence::takeIn(const BridgeSighting& sighting) {
    set_ = sighting.set;
    fits_.clear();
    // Coins side by side on one space count as a stack, with the newest on top.
    std::vector<PileSighting> piles = piles_;
    std::ranges::sort(piles, {}, &PileSighting::id);
    whole_ = {.pieces = {}, .perUnseenPiece = piles.empty() ? 0 : piles.front().perUnseenPiece};
    for (const PileSighting& pile : piles) {
        for (PieceSighting piece : std::span(pile.pieces).last(isBank_ ? 1 : pile.pieces.size())) {
            piece.asNothing = pile.screened ? settings_.behindSomething : piece.asNothing;
            for (int kind = 0; kind < sheepKinds && set_ != SetKnowledge::complete; ++kind) {
                piece.as[kind] = std::min(piece.as[kind], piece.as[kind ^ 1] + settings_.guessedStatus);
            }
            whole_.pieces.push_back(piece);
        }
    }
}

int FieldEvidence::solidPieces() const {
    return static_cast<int>(std::ranges::count_if(
        pieces(), [&](const PieceSighting& piece) { return piece.asNothing >= settings_.plainSheep; }));
}

Fit FieldEvidence::fit(std::span<const int> kinds) const {
    const std::uint32_t key =
        std::accumulate(kinds.begin(), kinds.end(), 1U,
                        [](std::uint32_t sofar, int kind) { return sofar * sheepKinds + kind; });
    const auto [entry, isNew] = fits_.try_emplace(key);
    return entry->second = isNew ? workOut(kinds) : entry->second;
}

Fit FieldEvidence::workOut(std::span<const int> kinds) const {
    using enum Fit::Gap;
    if (isBank_) {
        KindCounts counts{};
        for (const int kind : kinds) {
            ++counts.at(kind);
        }
        return {misfitOfSingles(pieces(), counts, settings_.sheepUnseen),
                pieces().size() < kinds.size()      ? lacking
                : solidPieces() > std::ssize(kinds) ? surplus
                                                    : none};
    }
    // The taller a stack is, the less can hide it.
    const Misfit hidden = settings_.perStackedMeeple *
                          std::max<std::ptrdiff_t>(0, std::ssize(kinds) - 1 - std::ssize(pieces()));
    if (pieces().empty()) {
        return kinds.empty() ? Fit{}
               : screened_   ? Fit{settings_.behindSomething + hidden}
                             : Fit{settings_.sheepUnseen, lacking};
    }
    const Misfit misfit = std::min(misfitOfStack(whole_, kinds, settings_),
                                   screened_ ? settings_.faint + hidden : settings_.unnoticedOnStack);
    const Misfit allowed = kinds.empty() ? settings_.plainSheep
                                         : settings_.fits + settings_.perStackedMeeple *
                                                                (kinds.size() > 2 ? kinds.size() : 0) *
                                                                (whole_.perUnseenPiece > 0);
    return {misfit, misfit >= allowed ? surplus : none};
}

Misfit FieldEvidence::misfitOfGone(const KindCounts& sheep) const {
    std::vector<PieceSighting> gone;
    for (std::size_t change = 0;
         change < gone_.size() && std::ssize(gone) < std::reduce(sheep.begin(), sheep.end()); ++change) {
        gone.insert(gone.end(), gone_[change].begin(), gone_[change].end());
    }
    const Misfit misfit =
        misfitOfSingles(gone, sheep, certain) -
        certain * std::max<std::ptrdiff_t>(0, std::reduce(sheep.begin(), sheep.end()) - std::ssize(gone));
    return set_ == SetKnowledge::complete ? misfit : std::min(misfit, settings_.guessedStatus);
}

}  // namespace bellwether::bridge
