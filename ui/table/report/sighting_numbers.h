// A sighting as a row of numbers, of which few change from one frame to the next.
#pragma once

#include <optional>
#include <vector>

#include "referee/any_sighting.h"

namespace bellwether {

struct SightingNumber {
    std::optional<double> value;  ///< Unset for a time that is the sighting's own.
    bool narrow = false;          ///< It came from a `float`, and needs fewer digits.

    bool operator==(const SightingNumber&) const = default;
};

using SightingNumbers = std::vector<SightingNumber>;

/// All of the sighting but its time.
void writeNumbers(const Sighting& sighting, SightingNumbers& numbers);

/// Throws `ReportError` unless they are those of a sighting.
[[nodiscard]] Sighting sightingOf(const SightingNumbers& numbers, Seconds time);

}  // namespace bellwether
