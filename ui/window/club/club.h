#pragma once

#include "ui/window/club/table_area.h"

namespace bellwether {

class TableTabs;

/// The tables of the window, of which one is in front. There is always at least one.
class Club final : public QWidget, private TableHost {
public:
    /// What the window does for its tables. All of it must outlive the club.
    struct Window {
        Shell& shell;
        const WindowOptions& options;
        const std::vector<Feature>& features;
        Preferences& preferences;
        std::function<void()> storePreferences;
        /// With the number of the table that speaks, or 0 while there is but one.
        std::function<void(const Announcement&, int table)> announce;
        /// `lasting` unless it may go by itself.
        std::function<void(const QString&, bool lasting)> remark;
        std::function<void()> bringToFront;
        std::function<void(bool)> setFullScreen;
    };

    /// Shows all tables at once.
    class Overview {
    public:
        virtual ~Overview() = default;
        /// A table has come or gone.
        virtual void tablesChanged() = 0;
        virtual void tableChanged(const TableArea& table) = 0;
    };

    explicit Club(Window window);
    ~Club() override;

    /// Goes to the tables of last time, or on the first start to a set-up.
    void begin();
    /// A stored game at its own table, and any other at the table in front, unless that would cut short one
    /// of several games.
    void startTable(const TableRequest& request);
    /// In place of what the table in front is doing.
    void openTable(const TableRequest& request, const SourceChoice& source);
    /// Puts a new table in front, to be set up. False if there are too many.
    bool addTable();
    /// Its game stays in the log. The only table cannot be closed.
    void closeTable(int number);
    void showTable(int number);

    void setLarge(bool large);
    /// In another language.
    void rebuild();
    void setOverview(Overview* overview) { overview_ = overview; }

    /// See `Shell`. It also knows the tables that `begin` has yet to make.
    [[nodiscard]] std::map<int, GameId> gamesOfTables() const;
    [[nodiscard]] bool anyInMidGame() const;

    /// By their numbers.
    [[nodiscard]] const std::map<int, std::unique_ptr<TableArea>>& tables() const { return tables_; }

private:
    [[nodiscard]] Shell& shell() const override { return window_.shell; }
    [[nodiscard]] const WindowOptions& options() const override { return window_.options; }
    [[nodiscard]] const std::vector<Feature>& features() const override { return window_.features; }
    [[nodiscard]] std::vector<std::string> sourcesBeside(const TableArea& table) const override;
    [[nodiscard]] QString addressed(const TableArea& table, const QString& sentence) const override;
    [[nodiscard]] Then wayOutOf(const TableArea& table) override;
    void announce(const TableArea& table, const Event& event, const Seating& seating) override;
    void announce(const TableArea& table, const Announcement& whole) override;
    void remark(const TableArea& table, const QString& text) override;
    void arranged(TableArea& table) override;
    void remember() override;
    void changed(const TableArea& table) override;
    void toggleFullScreen() override { window_.setFullScreen(!large_); }

    [[nodiscard]] bool several() const { return tables_.size() > 1; }
    [[nodiscard]] TableArea& front() const { return *tables_.at(front_); }
    TableArea& makeTable(const RememberedTable& last);
    void putInFront(int number);
    void showTables();
    void showTitle();

    Window window_;
    std::map<int, std::unique_ptr<TableArea>> tables_;
    int front_ = 0;
    TableTabs* tabs_;
    Overview* overview_ = nullptr;
    bool large_ = false;
};

}  // namespace bellwether
