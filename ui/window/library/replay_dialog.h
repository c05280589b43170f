#pragma once

#include "ui/window/feature.h"

namespace bellwether {

/// Loops the seconds that led to a foul at a table, with the two ways to cancel it. It does not block.
void showReplay(QWidget* parent, const std::filesystem::path& log, TableAccess& table, int foul,
                const std::function<void()>& review);

}  // namespace bellwether
