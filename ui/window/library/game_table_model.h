#pragma once

#include <QAbstractTableModel>
#include <atomic>
#include <map>
#include <set>

#include "ui/storage/background_log.h"

namespace bellwether {

/// The games that a filter admits. It holds all their numbers, and fetches the rows that come into view.
class GameTableModel final : public QAbstractTableModel {
public:
    enum Column { date, game, players, result, moves, fouls, duration, note, columns };

    /// The worker must be destroyed first.
    explicit GameTableModel(BackgroundLog& worker) : worker_(worker) {}

    /// The model is reset once the games have been found.
    void load(const GameFilter& filter);
    [[nodiscard]] const std::vector<GameId>& games() const { return games_; }
    /// Null until that row has been fetched.
    [[nodiscard]] const GameSummary* summaryAt(int row) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// Takes effect with the next `load`.
    void sort(int column, Qt::SortOrder order) override;

private:
    void fetch(int page);
    void keep(std::vector<GameSummary> summaries);

    BackgroundLog& worker_;
    GameOrder order_{GameOrder::Key::date, true};
    std::vector<GameId> games_;
    std::map<GameId, GameSummary> fetched_;
    std::set<int> pagesAskedFor_;
    std::atomic<int> latestLoad_ = 0;  ///< Lets the worker pass over searches that the user has typed past.
};

}  // namespace bellwether
