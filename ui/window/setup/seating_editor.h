#pragma once

#include <QWidget>

#include "referee/game.h"
#include "referee/opponents/seating.h"

namespace bellwether {

/// Asks who plays each side: a person, a team with a piece each, or the computer. Every name may stay empty.
class SeatingEditor : public QWidget {
public:
    /// Seats of sides that the game does not have are passed over.
    SeatingEditor(const Game& game, const Seating& seating);

    [[nodiscard]] Seating seating() const;

private:
    class SideEditor;

    std::vector<SideEditor*> sides_;
};

}  // namespace bellwether
