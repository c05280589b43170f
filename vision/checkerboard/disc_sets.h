#pragma once

#include <array>
#include <optional>
#include <vector>

#include "referee/checkerboard_sighting.h"
#include "vision/checkerboard/colour_split.h"
#include "vision/checkerboard/reader.h"
#include "vision/checkerboard/sets_in_use.h"

namespace bellwether {

/// Learns the two colours of disc from the table itself, and follows them as the light changes.
class DiscSets {
public:
    DiscSets(const std::optional<PieceLooks>& known, SetsInUse sets);

    /// From all the discs that are plain to see on the board now.
    void learn(std::vector<DiscReading> discs);

    /// How likely a disc of this colour is to be of the lighter set rather than the darker.
    [[nodiscard]] float lightShare(const DiscColour& colour) const;
    /// How likely a round thing of this colour is to be of either set at all.
    [[nodiscard]] float kinship(const DiscColour& colour) const;

    /// Log-odds against a doubtful disc, for differing in size, colour or colour of square from all
    /// the others. They are below 0 for one that is just like many others.
    [[nodiscard]] float strangeness(const DiscReading& disc) const;

    [[nodiscard]] bool hasBlackSet() const { return hasBlackSet_; }
    [[nodiscard]] std::optional<PieceLooks> looks() const;

private:
    void keepPieces(std::vector<DiscReading>& plainestFirst);
    [[nodiscard]] float distanceFromSets(const DiscColour& colour) const;

    std::optional<cv::Vec2f> radii_;  ///< The smallest and the largest.
    std::array<int, 2> onParity_{};   ///< How many discs stand on each colour of square.
    SetsInUse sets_;
    float faintestPiece_ = 0;  ///< Its odds when all pieces were seen best.
    std::optional<ColourSplit> split_;
    std::size_t discsInSplit_ = 0;
    bool borneOut_ = true;  ///< By the discs that are on the board now.
    bool hasBlackSet_ = false;
    /// What the discs are called while only one set has been seen.
    std::optional<DiscSet> onlySet_;
    DiscColour usualColour_;
};

}  // namespace bellwether
