// The text of a profile file, as docs/development/formats.md describes it.
#pragma once

#include <string>

#include "calibration/camera/profile.h"

namespace bellwether {

inline constexpr std::size_t largestProfileBytes = std::size_t{2} << 20U;

[[nodiscard]] std::string profileToJson(const Profile& profile);

/// Throws a `Failure` that calls the profile `name`.
[[nodiscard]] Profile profileFromJson(const std::string& text, const std::string& name);

}  // namespace bellwether
