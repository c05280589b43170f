#pragma once

#include "ui/window/feature.h"

class QComboBox;
class QScrollArea;

namespace bellwether {

struct GameEntry;
class SeatingEditor;

/// The games as large cards, and below them the players and the house rules of the chosen one.
class GameChooser final : public QWidget {
public:
    /// The seating of `start` may hold seats for any of the games.
    explicit GameChooser(TableRequest start);

    /// With the game, the rules and the seating filled in.
    [[nodiscard]] TableRequest request() const;

private:
    void choose(const GameEntry& entry);

    TableRequest start_;
    std::string game_;
    QScrollArea* players_;
    QScrollArea* rules_;
    SeatingEditor* seating_ = nullptr;
    std::vector<QComboBox*> choices_;
};

/// With the names of those who play a side of `from` alone on the same side of `to`, unless the computer has
/// it.
[[nodiscard]] Seating withNamesCarried(Seating seating, const Game& from, const Game& to);

}  // namespace bellwether
