#pragma once

#include "ui/window/club/club.h"

namespace bellwether {

class Banner;
class BoardDiagram;
class LivePicture;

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
    QLabel* players_;
    QPushButton* close_ = nullptr;
    Banner* banner_;
    QWidget* call_;
    LivePicture* picture_;
    BoardDiagram* diagram_;
    QSize room_;
};

}  // namespace bellwether
