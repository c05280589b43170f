#pragma once

#include <QWidget>

#include "ui/base/table_snapshot.h"
#include "ui/window/board/board_art.h"

namespace bellwether {

/// For each place that is not as it should be, what is there beside what belongs there. It hides while there
/// is nothing to rebuild.
class RebuildView final : public QWidget {
public:
    RebuildView();

    void present(const Game& game, const TableSnapshot& table, int quarterTurns);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Difference {
        QString title;
        std::array<std::vector<DrawnPiece>, 2> pieces;  ///< As it is and as it should be, from the bottom.
    };

    std::vector<Difference> differences_;
};

}  // namespace bellwether
