#pragma once

#include <array>
#include <optional>
#include <string>

#include "referee/checkerboard_sighting.h"

namespace bellwether {

/// A board as eight lines: `.` empty, `w` a lighter disc, `b` a darker disc, `?` cannot tell.
using Rows = std::array<std::string, GridCell::perSide>;

[[nodiscard]] Rows rowsOf(const CheckerboardSighting& sighting);

/// Picks the resting positions out of a stream of sightings, with no rules.
class PositionLog {
public:
    /// The position, if it has come to rest and differs from the last one returned.
    [[nodiscard]] std::optional<Rows> next(const CheckerboardSighting& sighting);

private:
    std::optional<Rows> last_;
};

}  // namespace bellwether
