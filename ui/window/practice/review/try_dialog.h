#pragma once

#include <memory>

#include "referee/game.h"

class QWidget;

namespace bellwether {

/// A board on which the user moves both sides and sees what each move is worth. It changes no log.
void openTryDialog(QWidget* parent, std::shared_ptr<const Game> game, const Position& position, Side toMove);

}  // namespace bellwether
