#pragma once

#include "ui/window/feature.h"

namespace bellwether {

/// All lessons with one learner's stars, and behind each its explanation and drills.
[[nodiscard]] QWidget* makeLessonsPage(Shell& shell);

}  // namespace bellwether
