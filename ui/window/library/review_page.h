#pragma once

#include <QTimer>
#include <QWidget>

#include "db/exchange/export.h"
#include "db/replay.h"
#include "ui/storage/background_log.h"
#include "ui/window/board/board_diagram.h"
#include "ui/window/library/message_line.h"
#include "ui/window/library/step_list.h"
#include "ui/window/library/timeline.h"
#include "ui/window/look/widgets.h"

class QCheckBox;

namespace bellwether {

class CorrectionBar;
class EvidenceView;
class FilmPlayer;
class ReviewCoach;
class Transfer;

/// One game, step by step: the diagram beside its film, or beside the pictures that were kept.
class ReviewPage final : public QWidget {
public:
    ReviewPage(const std::filesystem::path& log, std::function<void()> onBack,
               std::function<void(const GameRecord&)> onResume);
    ~ReviewPage() override;

    /// At the event with that number.
    void open(GameId game, int event);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] QLayout* makeHeader();
    [[nodiscard]] QWidget* makeStage();
    [[nodiscard]] QLayout* makeControls();
    void addKeys();

    void showGame(GameRecord game, int event, bool withFilm = false);
    void followFilm(Seconds time);
    void showFilmState();
    [[nodiscard]] bool playing() const;
    void askCoach();
    void showRemarks(MoveRemarks remarks);
    /// Goes to that event, or to the first one after it that is listed.
    void listSteps(int event);
    void showStep();
    void arrangeViews();
    void goTo(int step);
    void goToNextFoul();
    void play(bool on);
    void resume();
    [[nodiscard]] int currentEvent() const;
    [[nodiscard]] const MoveRemark* remarkOn(const Step& step) const;

    std::function<void()> onBack_;
    std::function<void(const GameRecord&)> onResume_;
    GameRecord game_;
    std::vector<Step> steps_;  ///< Those that are listed.
    MoveRemarks remarks_;

    QLabel* title_ = makeLabel({}, TextRole::heading);
    QLabel* details_ = makeLabel({}, TextRole::muted);
    QLabel* note_ = makeLabel({});
    QLabel* moment_ = makeLabel({}, TextRole::muted);
    QLabel* sentence_ = makeLabel({}, TextRole::large);
    QPushButton* resume_;
    QPushButton* play_;
    QPushButton* nextFoul_;
    QPushButton* enlarge_;
    QCheckBox* everything_;
    BoardDiagram* diagram_ = new BoardDiagram;
    EvidenceView* evidence_;
    Timeline* timeline_ = new Timeline;
    StepList* list_ = new StepList;
    ReviewCoach* course_;
    MessageLine* message_ = new MessageLine;
    Transfer* transfer_;
    CorrectionBar* corrections_;
    FilmPlayer* film_;
    QPushButton* findFilm_;
    int lastOnFilm_ = 0;  ///< The number of an event; 0 while there is no film.
    bool filmLeads_ = false;
    int filmTurns_ = 0;
    QTimer* player_ = new QTimer(this);
    QWidget* body_ = nullptr;

    GameId wanted_{};  ///< The game that is shown, or is being read.
    BackgroundLog worker_;
};

}  // namespace bellwether
