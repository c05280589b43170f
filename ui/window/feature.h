// How a part of the program adds to the window from its own files. All of it runs on the window's thread.
#pragma once

#include <QWidget>
#include <filesystem>
#include <functional>
#include <map>

#include "referee/opponents/seating.h"
#include "ui/base/announcement.h"
#include "ui/table/table.h"
#include "ui/window/board/board_marks.h"
#include "ui/window/look/icons.h"

namespace bellwether {

/// One table in the window, as its panels see it. It outlives them.
class TableAccess {
public:
    virtual ~TableAccess() = default;

    [[nodiscard]] virtual std::shared_ptr<const Game> game() const = 0;
    [[nodiscard]] virtual const TableSnapshot& snapshot() const = 0;
    /// Returns at once. A refusal is shown to the user, unless it only says that the game has gone on.
    virtual void correct(const Correction& correction) = 0;
    /// Draws on the diagram and the live picture, in place of the earlier marks of that layer.
    virtual void setMarks(const std::string& layer, const BoardMarks& marks) = 0;
};

/// Sits beside the live picture, under the diagram: 330 pixels wide, and as low as it can be. It may hide.
class TablePanel : public QWidget {
public:
    /// Every event in its order, after it has been stored.
    virtual void heard(const Event& /*event*/) {}
    /// Whenever the snapshot is another, after the events that led to it.
    virtual void changed(const TableSnapshot& /*table*/) {}

    /// For one that comes and goes, and would push the moves aside.
    [[nodiscard]] virtual bool liesOnPicture() const { return false; }
};

using PanelMaker = std::function<TablePanel*(TableAccess&)>;

/// A game to be played at the real board.
struct TableRequest {
    std::string game;
    std::vector<std::string> rules{};  ///< As NAME=VALUE.
    Seating seating{};
    /// Runs on the table's own thread, before the first picture.
    std::function<void(Table&)> prepare{};
    /// If set, it is the only panel.
    PanelMaker panel{};
    bool logged = true;
    /// The stored game that `prepare` takes up.
    std::optional<GameId> resumes{};
};

/// The main window, as its pages see it. It outlives them.
class Shell {
public:
    virtual ~Shell() = default;

    [[nodiscard]] virtual std::filesystem::path logPath() const = 0;
    /// By the numbers of the window's tables, the latest game in which something was ruled there.
    [[nodiscard]] virtual std::map<int, GameId> gamesOfTables() const { return {}; }
    /// For a panel, the number of its table.
    [[nodiscard]] virtual int tableNumber() const { return 0; }
    /// Brings a page to the front, making it if need be.
    virtual QWidget* showPage(const std::string& id) = 0;
    /// Goes to the table with the camera that was last used, or first lets the user choose one. A stored game
    /// goes to the table at which it was played, if that is free.
    virtual void startTable(const TableRequest& request) = 0;
    /// Obeys the user's sound settings.
    virtual void announce(const Announcement& announcement) = 0;
};

struct PageEntry {
    std::string id;
    QString title;  ///< One short word.
    Icon icon{};
    /// Called when the page is first shown. It has 1180 by 680 pixels in the smallest usual window.
    std::function<QWidget*(Shell&)> make;
};

/// Any member may be left empty.
struct Feature {
    std::vector<PageEntry> pages{};
    /// One for each table; it may return null.
    std::function<TablePanel*(Shell&, TableAccess&)> makePanel{};
    /// Stands above the table and its set-up, and hides itself while it has nothing to say.
    std::function<QWidget*(Shell&)> makeBanner{};
};

/// In the order of their pages, and in the current language.
[[nodiscard]] std::vector<Feature> features();

}  // namespace bellwether
