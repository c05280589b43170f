#pragma once

#include "ui/window/feature.h"

namespace bellwether {

/// Either game on screen, against the computer or between people.
[[nodiscard]] QWidget* makePlayPage(Shell& shell);

}  // namespace bellwether
