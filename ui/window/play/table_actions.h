#pragma once

#include <QAction>
#include <QPushButton>

#include "ui/window/board/board_diagram.h"
#include "ui/window/feature.h"
#include "ui/window/look/widgets.h"

namespace bellwether {

/// What a table's page asks of the window round it.
struct TableWishes {
    std::function<void()> newGame;
    std::function<void()> chooseCamera;
    std::function<void()> toggleFullScreen;
    std::function<void()> saveReport;
    std::function<void()> swapSides;
    std::function<void()> switchGame;
    std::function<void()> addScreen;
};

/// All that the person in charge can do at a table, each with its key. The page owns the actions.
struct TableActions {
    TableActions(QWidget* page, TableAccess& table, const BoardDiagram& diagram, const TableWishes& wishes,
                 const std::function<void()>& turnDiagram);

    /// Enables those that make sense now.
    void follow(const Game& game, const TableSnapshot& table) const;

    QAction* yes;
    QAction* no;
    QAction* pause;
    QAction* takeBack;
    QAction* cancelRuling;
    QAction* moveStands;
    QAction* playAgain;
    QAction* goOn;
    QAction* enterMove;
    QAction* setPosition;
    QAction* correctStart;
    QAction* end;
    QAction* report;
    QAction* turn;
    QAction* newGame;
    QAction* camera;
    QAction* fullScreen;
    QAction* swapSides;
    QAction* switchGame;
    QAction* screen;
};

/// A button that does what the action does, and follows it. With `text`, it keeps that text.
[[nodiscard]] QPushButton* buttonFor(QAction* action, ButtonRole role = ButtonRole::normal,
                                     const std::optional<QString>& text = std::nullopt);

}  // namespace bellwether
