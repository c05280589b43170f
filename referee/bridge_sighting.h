// What a camera saw of a bridge and its banks.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "referee/sighting.h"

namespace bellwether {

/// How strongly a picture speaks against something: the natural logarithm of the odds. 0 is a perfect fit,
/// 3 is one in twenty, and no single look counts for more than `certain`.
using Misfit = float;
inline constexpr Misfit certain = 10;

/// White standing, white sleeping, black standing, black sleeping.
inline constexpr int sheepKinds = 4;

struct PieceSighting {
    std::array<Misfit, sheepKinds> as{};  ///< Against each kind; the best has 0.
    Misfit asNothing = certain;           ///< Against its being no piece at all.

    bool operator==(const PieceSighting&) const = default;
};

/// One piece, or several on top of each other.
struct PileSighting {
    std::uint64_t id = 0;               ///< Stays the same for as long as the pile is left alone.
    std::vector<PieceSighting> pieces;  ///< Those that show, bottom to top.
    Misfit perUnseenPiece = 0;          ///< Against each further piece under the top one. 0 for coins.
    bool astride = false;               ///< It lies across the edge of its field.
    bool screened = false;              ///< A stack in front of it hides it, so it is only remembered.

    bool operator==(const PileSighting&) const = default;
};

struct FieldSighting {
    View view = View::hidden;
    bool partlyCovered = false;       ///< Under an arm that lies still, pieces are only remembered.
    std::vector<PileSighting> piles;  ///< Unless the field is resting, these are what last rested there.
    bool byHand = true;               ///< A hand was seen at it when it was last not resting.
};

/// How much is known of the set of pieces.
enum class SetKnowledge {
    none,      ///< No piece can be read.
    unnamed,   ///< Learnt from the start position. Each side has two faces, but either may be the standing
               ///< one.
    guessed,   ///< Learnt from the start position, with a fair guess at the statuses.
    complete,  ///< From a profile, or the printed tokens.
};

struct BridgeSighting : BoardSighting {
    /// From the first corner's bank to the other.
    std::vector<FieldSighting> fields;
    std::vector<PileSighting> beside;   ///< Pieces that came to rest on the table, off the mat.
    std::vector<PileSighting> inRiver;  ///< On the mat, but on no field.
    bool calm = false;                  ///< Nothing moves on the mat.
    bool endsKnown = false;             ///< Markers say that the first bank is white's.
    SetKnowledge set = SetKnowledge::none;
    bool statusUnclear = false;           ///< The pieces are too small in the picture to read their status.
    std::array<int, 2> unknownOnBanks{};  ///< While no set is known: how many pieces each bank seems to hold.
};

}  // namespace bellwether
