#pragma once

#include <QWidget>

#include "ui/window/tournament/director.h"

namespace bellwether {

/// The latest tournament, or the form for a new one. The director must outlive it.
[[nodiscard]] QWidget* makeTournamentPage(Director& director);

}  // namespace bellwether
