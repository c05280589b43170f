#pragma once

#include <QPointer>
#include <QTimer>
#include <set>

#include "db/tournaments.h"
#include "ui/storage/background_log.h"
#include "ui/window/club/club.h"

namespace bellwether {

/// Keeps the window in step with the log's latest tournament and its players, whichever page is in front: it
/// seats each open pairing at the table with its number, if that has a camera. It holds nothing that the log
/// does not.
class Director final : public QObject {
public:
    using SeatedTables = std::set<std::tuple<std::string, int, int>>;  ///< By tournament, round and table.

    struct News {
        std::optional<TournamentState> state;
        bool goesOn = false;  ///< Another round can be paired.
        std::vector<std::string> listedPlayers;
    };

    /// The club must outlive it.
    Director(Club& club, const std::filesystem::path& log);

    /// Reads the players and the tournament anew.
    void refresh();
    /// Changes the log off the window's thread, and refreshes.
    void act(std::function<void(GameLog&)> deed, std::function<void()> done = {});

    /// For as long as the listener lives. It hears of changed news with an empty text, and of each failure.
    void listen(QObject* listener, std::function<void(const QString& failure)> hear);

    [[nodiscard]] const News& news() const { return news_; }
    /// The table at which that pairing of the open round is refereed; null for a board with no camera.
    [[nodiscard]] const TableArea* tableOf(int round, int table) const;
    [[nodiscard]] const Club& club() const { return club_; }

private:
    void followTournament();
    void seat(const std::map<int, GameRecord>& underWay);
    void tell(const QString& failure);

    Club& club_;
    std::filesystem::path file_;
    News news_;
    SeatedTables seated_;
    std::vector<std::pair<QPointer<QObject>, std::function<void(const QString&)>>> listeners_;
    QTimer looking_;
    BackgroundLog log_;
};

}  // namespace bellwether
