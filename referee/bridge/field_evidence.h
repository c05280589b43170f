// What has been seen on one field, in the camera's own terms.
#pragma once

#include <map>

#include "referee/bridge/misfit.h"
#include "referee/follower/perception.h"

namespace bellwether::bridge {

class FieldEvidence {
public:
    FieldEvidence(bool isBank, const WeighingSettings& settings) : isBank_(isBank), settings_(settings) {}

    /// Brings the look up to date too. Returns whether the evidence is not what it was.
    bool see(const FieldSighting& field, const BridgeSighting& sighting, tracking::Look& look);

    /// Of the kinds of some sheep: bottom to top on the bridge, and sorted on a bank.
    [[nodiscard]] tracking::Fit fit(std::span<const int> kinds) const;
    /// Against these sheep's being the ones that went from a bank last.
    [[nodiscard]] Misfit misfitOfGone(const KindCounts& sheep) const;
    /// Each that shows: on a bank the top of every pile, and on the bridge the stack, bottom to top.
    [[nodiscard]] const std::vector<PieceSighting>& pieces() const { return whole_.pieces; }
    [[nodiscard]] int solidPieces() const;

private:
    void takeIn(const BridgeSighting& sighting);
    [[nodiscard]] tracking::Fit workOut(std::span<const int> kinds) const;

    bool isBank_;
    const WeighingSettings& settings_;
    std::vector<PileSighting> piles_;
    SetKnowledge set_{};
    bool screened_ = false;
    PileSighting whole_;
    std::vector<std::vector<PieceSighting>> gone_;  ///< At each of the last changes, the latest first.
    mutable std::map<std::uint32_t, tracking::Fit> fits_;
};

}  // namespace bellwether::bridge
