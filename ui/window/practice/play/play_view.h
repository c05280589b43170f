#pragma once

#include <QTimer>
#include <QWidget>

#include "referee/opponents/match.h"
#include "ui/base/worker.h"
#include "ui/window/feature.h"
#include "ui/window/look/widgets.h"
#include "ui/window/practice/note.h"
#include "ui/window/practice/play/screen_game.h"

namespace bellwether {

class MoveBoard;

/// A game on screen, from its first move to its last.
class PlayView : public QWidget {
public:
    PlayView(Shell& shell, std::function<void()> onLeave);
    ~PlayView() override;

    void start(const ScreenPlan& plan, MatchScore score = {});

private:
    using Slot = std::shared_ptr<std::optional<ScreenGame>>;

    void ask(const std::function<ScreenNews(ScreenGame&)>& step);
    void hear(const ScreenNews& news);
    void showMoveOfHint();
    void playNextOfMatch(bool swapSides);
    void endGame();
    void confirmLeaving(const std::function<void()>& then);
    [[nodiscard]] Remark remarkOn(const ScreenNews& news) const;
    [[nodiscard]] std::vector<Move> movesForPeople(const TableSnapshot& table) const;
    [[nodiscard]] bool computerMayBegin(const TableSnapshot& table) const;

    Shell& shell_;
    ScreenPlan plan_;
    bool underWay_ = false;
    MatchScore score_;  ///< Of the earlier games.
    std::optional<ScreenNews> latest_;
    bool showsMove_ = false;  ///< Of the hint, and not only its idea.
    MoveBoard* board_;
    QLabel* title_ = makeLabel({}, TextRole::title);
    QLabel* players_ = makeLabel({}, TextRole::muted);
    Note* note_ = new Note;
    QLabel* trouble_ = makeLabel({}, TextRole::error);
    QPushButton* hint_;
    QPushButton* takeBack_;
    QPushButton* begin_;
    QPushButton* swap_;
    QTimer pause_{this};  ///< Before the computer's move, so that the eye can follow.
    Slot game_;           ///< Only the thinker's thread looks into it.
    Worker thinker_;
};

}  // namespace bellwether
