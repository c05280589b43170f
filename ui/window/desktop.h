#pragma once

#include "ui/base/choices.h"

namespace bellwether {

/// Makes the application, opens the window, and returns once it is closed.
void runDesktop(const WindowChoices& choices);

}  // namespace bellwether
