#pragma once

#include <QTimer>
#include <QWidget>

#include "ui/window/feature.h"
#include "ui/window/look/widgets.h"
#include "ui/window/practice/lessons/lesson_card.h"
#include "ui/window/practice/lessons/lesson_run.h"
#include "ui/window/practice/note.h"
#include "ui/words/explain.h"

namespace bellwether {

class MoveBoard;

/// One lesson on screen: first its explanation, and then its drills.
class LessonView : public QWidget {
public:
    /// `onLeave` hears whether the learner has come to the lesson's end.
    LessonView(Shell& shell, std::function<void(bool completed)> onLeave);

    void explain(const Lesson& lesson, BoardMarks example, std::string player, std::vector<Mastery> mastery);
    /// The one through which progress is stored, so that what is read through it is up to date.
    [[nodiscard]] BackgroundLog& log() { return run_.log(); }

private:
    enum class Stage { explaining, waiting, moving, erred, finished };

    void layOut();
    void showExplanation();
    void startDrill(std::size_t drill);
    void hear(const DrillNews& news);
    void showPosition();
    void goOn();
    void enter(Stage stage);
    [[nodiscard]] std::size_t firstToPractise() const;

    Shell& shell_;
    std::function<void(bool)> onLeave_;
    const Lesson* lesson_ = nullptr;
    BoardMarks example_;
    std::string player_;
    std::vector<Mastery> mastery_;
    std::size_t drill_ = 0;
    Stage stage_ = Stage::explaining;
    DrillNews news_;

    MoveBoard* board_;
    QLabel* title_ = makeLabel({}, TextRole::title);
    QLabel* step_ = makeLabel({}, TextRole::muted);
    DrillStars* stars_ = new DrillStars;
    QLabel* text_ = makeLabel({}, TextRole::large);
    Note* note_ = new Note;
    QLabel* trouble_ = makeLabel({}, TextRole::error);
    QPushButton* next_;
    QPushButton* atBoard_;
    QPushButton* hint_;
    QPushButton* again_;
    QPushButton* explanation_;
    QTimer pause_{this};  ///< Before the other side's reply, so that the eye can follow.
    LessonRun run_;
};

}  // namespace bellwether
