#pragma once

#include <QWidget>

#include "ui/window/tournament/director.h"

namespace bellwether {

/// A window of its own for the whole room: the pairings with their live diagrams and calls, and the
/// standings. What does not fit is shown in turns. It deletes itself when it closes.
[[nodiscard]] QWidget* makeProjector(Director& director, QWidget* parent);

}  // namespace bellwether
