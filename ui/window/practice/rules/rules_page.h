#pragma once

#include "ui/window/feature.h"

namespace bellwether {

/// Each game's rules as pictures, with moves to try out.
[[nodiscard]] QWidget* makeRulesPage(Shell& shell);

}  // namespace bellwether
