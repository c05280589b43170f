#pragma once

#include <QWidget>

#include "ui/window/library/game_table_model.h"

class QLabel;
class QPushButton;
class QTableView;

namespace bellwether {

class FilterBar;
class MessageLine;
class Transfer;
class VideoQueue;

/// The library: all games, and what can be done with them.
class GameList final : public QWidget {
public:
    GameList(const std::filesystem::path& log, std::function<void(GameId, int event)> onOpen);
    GameList(const GameList&) = delete;
    GameList& operator=(const GameList&) = delete;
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
    MessageLine* message_;
    Transfer* transfer_;
    VideoQueue* videos_;
    FilterBar* filters_;
    QTableView* table_;
    QLabel* count_;
    QLabel* nothing_;
    std::vector<QPushButton*> needOne_;
    std::vector<QPushButton*> needAny_;
    std::optional<GameId> current_;  ///< Stays chosen when the list is loaded again.
    GameTableModel model_{worker_};
    BackgroundLog worker_;
};

}  // namespace bellwether
