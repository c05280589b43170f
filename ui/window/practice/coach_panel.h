#pragma once

#include "ui/window/feature.h"

namespace bellwether {

/// Beside the live picture: it gives hints, plays the computer's seats, and shows whose sheep is whose.
[[nodiscard]] TablePanel* makeCoachPanel(Shell& shell, TableAccess& table);

}  // namespace bellwether
