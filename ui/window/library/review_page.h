#pragma once

#include <QWidget>

#include "db/exchange/export.h"
#include "db/replay.h"
#include "ui/storage/background_log.h"

class QCheckBox;
class QLabel;
class QPushButton;
class QTimer;

namespace bellwether {

class BoardDiagram;
class CorrectionBar;
class EvidenceView;
class FilmPlayer;
class MessageLine;
class ReviewCoach;
class StepList;
class Timeline;
class Transfer;

/// One game, step by step: the diagram beside its film, or beside the pictures that were kept.
class ReviewPage final : public QWidget {
public:
    ReviewPage(const std::filesystem::path& log, std::function<void()> onBack,
               std::function<void(const GameRecord&)> onResume);
    ReviewPage(const ReviewPage&) = delete;
    ReviewPage& operator=(const ReviewPage&) = delete;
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

    QLabel* title_;
    QLabel* details_;
    QLabel* note_;
    QLabel* moment_;
    QLabel* sentence_;
    QPushButton* resume_;
    QPushButton* play_;
    QPushButton* nextFoul_;
    QPushButton* enlarge_;
    QCheckBox* everything_;
    BoardDiagram* diagram_;
    EvidenceView* evidence_;
    Timeline* timeline_;
    StepList* list_;
    ReviewCoach* course_;
    MessageLine* message_;
    Transfer* transfer_;
    CorrectionBar* corrections_;
    FilmPlayer* film_;
    QPushButton* findFilm_;
    int lastOnFilm_ = 0;  ///< The number of an event; 0 while there is no film.
    bool filmLeads_ = false;
    int filmTurns_ = 0;
    QTimer* player_;
    QWidget* body_;

    GameId wanted_{};  ///< The game that is shown, or is being read.
    BackgroundLog worker_;
};

}  // namespace bellwether
