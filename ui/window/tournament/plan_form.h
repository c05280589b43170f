#pragma once

#include <QWidget>

#include "ui/window/tournament/director.h"

namespace bellwether {

/// Asks for a new tournament's name, game, system and players. With no `back`, there is none to go back to.
[[nodiscard]] QWidget* makePlanForm(Director& director, const std::function<void()>& back,
                                    std::function<void()> begun);

}  // namespace bellwether
