#pragma once

#include "ui/window/board/board_diagram.h"
#include "ui/window/club/club.h"
#include "ui/window/live/live_picture.h"
#include "ui/window/look/widgets.h"
#include "ui/window/play/banner.h"

namespace bellwether {

/// One table in the overview: who plays, how it stands, and the answer to its question.
class TableTile final : public QFrame {
public:
    /// It must go when that table does.
    TableTile(Club& club, int number);

    void refresh();

private:
    /// Null if the table has not been set up, or has just gone.
    [[nodiscard]] TableModel* model() const;
    [[nodiscard]] QLayout* makeHeading();
    void addAnswers();
    void askToClose();

    Club& club_;
    int number_;
    QLabel* title_;
    QLabel* players_ = makeLabel({}, TextRole::muted);
    QPushButton* close_ = nullptr;
    Banner* banner_ = new Banner;
    QWidget* call_;
    LivePicture* picture_ = new LivePicture;
    BoardDiagram* diagram_ = new BoardDiagram;
    QSize room_;
};

}  // namespace bellwether
