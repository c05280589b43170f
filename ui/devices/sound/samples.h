#pragma once

#include <cstdint>
#include <vector>

namespace bellwether {

/// Sound on one channel.
using Samples = std::vector<std::int16_t>;

/// That of espeak-ng's own voices.
inline constexpr int samplesPerSecond = 22050;

}  // namespace bellwether
