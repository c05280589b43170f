#pragma once

#include <QElapsedTimer>
#include <QListWidget>
#include <QWidget>

#include "ui/window/board/board_diagram.h"
#include "ui/window/live/live_picture.h"
#include "ui/window/look/widgets.h"
#include "ui/window/play/banner.h"
#include "ui/window/play/rebuild_view.h"
#include "ui/window/play/table_actions.h"
#include "ui/window/play/table_model.h"

namespace bellwether {

/// The table while people play: the message, the live picture, the diagram, the moves and the corrections.
class TablePage final : public QWidget, private TableModel::Display {
public:
    /// The model must outlive the page.
    TablePage(TableModel& model, const std::vector<PanelMaker>& panels, const TableWishes& wishes);
    ~TablePage() override;

    /// Shows the message and the board alone, to be read from across the room.
    void setLarge(bool large);
    /// Of the diagram.
    [[nodiscard]] int quarterTurns() const { return diagram_->quarterTurns(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QWidget* makeToolbar();
    [[nodiscard]] QWidget* makeRecord();
    void addOffers();
    void turnDiagram();
    void arrange();
    void showRecord();

    void heard(const Event& event) override;
    void refresh(bool ruled) override;
    void present(const LiveView& view) override;

    TableModel& model_;
    Banner* banner_ = new Banner;
    LivePicture* picture_ = new LivePicture;
    QLabel* advice_ = makeLabel({});
    RebuildView* rebuild_ = new RebuildView;
    QWidget* call_;
    BoardDiagram* diagram_ = new BoardDiagram;
    TableActions actions_;
    QListWidget* record_ = new QListWidget;
    QWidget* side_ = new QWidget;
    QWidget* toolbar_ = nullptr;
    QWidget* belowDiagram_ = new QWidget;
    QPushButton* leaveLarge_ = nullptr;
    QList<QWidget*> whenWide_;
    QList<QWidget*> whenNarrow_;  ///< The same buttons without their words.
    std::vector<TablePanel*> panels_;

    QList<RecordLine> recordShown_;
    QElapsedTimer adviceLasts_;
    int tableTurns_ = 0;  ///< How the board lies in the picture.
    int ownTurns_ = 0;    ///< What the user has added to that.
    bool large_ = false;
};

}  // namespace bellwether
