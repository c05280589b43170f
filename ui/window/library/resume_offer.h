#pragma once

#include <QWidget>
#include <map>
#include <set>

#include "ui/storage/background_log.h"
#include "ui/window/feature.h"
#include "ui/window/look/widgets.h"

namespace bellwether {

/// Shows itself if games were left unfinished at the tables, until the user decides or plays others there.
class ResumeOffer final : public QWidget {
public:
    explicit ResumeOffer(Shell& shell);

    /// For when play has begun at that table.
    void withdraw(int table);

private:
    void present();
    void resume();

    Shell& shell_;
    QLabel* heading_ = makeLabel({}, TextRole::heading);
    QLabel* details_ = makeLabel({}, TextRole::muted);
    QPushButton* resume_;
    std::map<int, GameRecord> games_;  ///< By table; 0 for a game whose table is not known.
    std::set<int> inPlay_;
    BackgroundLog worker_;
};

/// What a table needs to go on with a stored game.
[[nodiscard]] TableRequest requestToResume(const GameRecord& game);

}  // namespace bellwether
