#pragma once

#include <functional>
#include <optional>

#include "vision/bridge/coin_reader.h"
#include "vision/bridge/pile_look.h"
#include "vision/bridge/reader.h"

namespace bellwether::bridge {

struct Pile {
    PileReading reading;  ///< The mean of those since it was put there.
    std::uint64_t id = 0;
    cv::Point2f foot;  ///< On the mat.
    std::optional<int> field;
    std::optional<PileLook> look;  ///< Unset after a bump.
    int readings = 1;
    Seconds lastRead{};
    int closeLooks = 1;
    Seconds lastCloseLook{};
    bool crowded = false;   ///< A stack in front of it reaches over it.
    bool screened = false;  ///< So far that it is only remembered.

    [[nodiscard]] bool shows() const { return reading.odds > 0; }
    /// Whether another reading may tell better if it is there.
    [[nodiscard]] bool isFaint() const;
    /// Whether another close look may tell its kind better.
    [[nodiscard]] bool isUnclear() const;
    /// From a place in the view to the line from its foot to its top, in millimetres.
    [[nodiscard]] float distanceTo(const SlantView& view, cv::Point2f place) const;
};

/// What the picture was like when it was read.
struct Circumstances {
    Reader& reader;
    const Still& still;
    const SlantView& view;
    cv::Vec3f paper;
    Seconds time;
    cv::Rect settled;   ///< The patches that have been read with enough context round them.
    cv::Mat1b changed;  ///< The patches that were not as they had been read before.
    /// Whether a piece with this top is at rest, in plain view, and let go.
    std::function<bool(const PileReading&)> isFree;
    /// Whether anything has moved at it since that time.
    std::function<bool(const PileReading&, Seconds)> wasApproached;
};

/// The piles on the table, each as it was last seen.
class PileMemory {
public:
    void teach(const PieceSet& coins) { coins_.emplace(coins); }
    /// Forgets all piles, so that they are read anew.
    void clear() { piles_.clear(); }
    void absorb(const MatReading& reading, const Circumstances& now);
    /// Takes another close look at a pile that has not changed.
    void lookAgain(std::size_t index, const Circumstances& now);
    /// The mat or the camera was bumped. What lay beside the mat is forgotten.
    void carryOver(const SlantView& view, const MatPose& pose);

    [[nodiscard]] const std::vector<Pile>& piles() const { return piles_; }
    /// Of most that is on the mat. All discs count as coins once some have been taught.
    [[nodiscard]] PieceType type() const { return type_; }
    [[nodiscard]] bool isBehindStack(const Pile& pile, const SlantView& view) const;
    /// Whether a pile that something has passed over looks the same. That also tells of the camera's noise.
    [[nodiscard]] bool checkAfterMotion(const Pile& pile, const Still& still, const SlantView& view);

private:
    [[nodiscard]] float leastLikenessOf(const Pile& pile, const MatShape& shape) const;
    [[nodiscard]] bool looksTheSame(const Pile& pile, const Still& still, const SlantView& view) const;
    void noteType(const MatReading& reading, const Circumstances& now);
    void lookCloser(PileReading& found, const Circumstances& now) const;
    [[nodiscard]] bool isSamePile(const Pile& pile, PileReading found, const Circumstances& now) const;
    [[nodiscard]] Pile newPile(PileReading found, const MatReading& reading, const Circumstances& now);
    [[nodiscard]] bool outlasts(Pile& pile, const MatReading& reading, const Circumstances& now) const;
    [[nodiscard]] float gapToStacksBefore(const Pile& pile, const SlantView& view) const;

    std::vector<Pile> piles_;
    std::optional<CoinReader> coins_;
    LookNoise noise_;
    PieceType type_ = PieceType::meeple;
    std::uint64_t lastId_ = 0;
};

/// Where a disc's face is seen on the mat.
[[nodiscard]] Circle faceOf(const PileReading& disc, const SlantView& view, const MatPose& pose);

}  // namespace bellwether::bridge
