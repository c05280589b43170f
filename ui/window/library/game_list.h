#pragma once

#include <QTableView>
#include <QWidget>

#include "ui/window/library/game_table_model.h"
#include "ui/window/library/message_line.h"
#include "ui/window/look/widgets.h"

namespace bellwether {

class FilterBar;
class Transfer;
class VideoQueue;

/// The library: all games, and what can be done with them.
class GameList final : public QWidget {
public:
    GameList(const std::filesystem::path& log, std::function<void(GameId, int event)> onOpen);
    ~GameList() override;

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] QLayout* makeHeader();
    [[nodiscard]] QLayout* makeFooter();
    [[nodiscard]] QPushButton* makeSortButton();
    void setUpTable();
    void load();
    void refresh();
    void showLoaded();
    void enableActions();
    [[nodiscard]] std::vector<GameId> selection() const;
    void openSelected();
    void editNote();
    void deleteSelected();

    std::function<void(GameId, int)> onOpen_;
    MessageLine* message_ = new MessageLine;
    Transfer* transfer_;
    VideoQueue* videos_;
    FilterBar* filters_;
    QTableView* table_ = new QTableView;
    QLabel* count_ = makeLabel({}, TextRole::muted);
    QLabel* nothing_ = makeLabel({}, TextRole::large);
    std::vector<QPushButton*> needOne_;
    std::vector<QPushButton*> needAny_;
    std::optional<GameId> current_;  ///< Stays chosen when the list is loaded again.
    GameTableModel model_{worker_};
    BackgroundLog worker_;
};

}  // namespace bellwether
