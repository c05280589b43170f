// How often a reader errs, counted on filmed games, so that a made-up camera can err as often.
#pragma once

#include <array>
#include <string>

#include "referee/any_sighting.h"
#include "tests/unruly/script.h"

namespace bellwether::unruly {

/// The log-odds for the truth at which the bins of a histogram meet. The first and last bin are open.
inline constexpr std::array<float, 5> binEdges{-7, -3, 0, 3, 7};
using Histogram = std::array<long, binEdges.size() + 1>;

struct ReaderErrors {
    Histogram arrived{};  ///< That a piece is where a hand has just put it.
    Histogram kind{};     ///< For its colour.
    Histogram left{};     ///< That a place is empty from which a hand has just taken all.
    Histogram stayed{};   ///< That a piece is still there, which showed clearly before a move of another.
    Histogram bare{};     ///< The same for an empty place.
    Histogram piled{};    ///< That a disc lies on another.
    Histogram beside{};   ///< That a piece has come to rest beside the board.
    Histogram hand{};     ///< That a hand made a change: the first bin for no, and the last for yes.
    Histogram held{};     ///< That a piece which is held still is not at rest, likewise.
    Histogram status{};   ///< For the status of a sheep that has just arrived on the bridge.

    /// As C++ initialisers.
    [[nodiscard]] std::string text() const;
};

/// What `unruly_run GAME pixels` counted.
[[nodiscard]] const ReaderErrors& measuredErrors(std::string_view game);

/// Adds what the sightings of one filmed game show.
class ErrorCounter {
public:
    ErrorCounter(const Script& script, ReaderErrors& errors) : script_(script), errors_(errors) {}

    void watch(const Sighting& sighting);

private:
    struct Seen {
        bool resting = false;
        float present = 0;  ///< Log-odds for as many pieces as the place has, or for one if it has none.
        float kind = 0;
        float piled = 0;
        bool byHand = true;
        float status = 0;
    };

    [[nodiscard]] Seen seenOn(const Sighting& sighting, const Position& board, Place place) const;
    void findBearing(const CheckerboardSighting& sighting);
    void count(const Sighting& sighting);

    const Script& script_;
    ReaderErrors& errors_;
    std::size_t act_ = 0;
    std::optional<Sighting> last_;
    std::optional<int> bearing_;
    std::array<bool, GridCell::count> clear_{};
};

}  // namespace bellwether::unruly
