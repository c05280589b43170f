#include "ui/window/practice/lessons/lesson_view.h"

#include "ui/base/text.h"
#include "ui/window/practice/lessons/lesson_panel.h"
#include "ui/window/practice/move_board.h"
#include "ui/words/explain.h"
#include "ui/words/lesson_words.h"

namespace bellwether {
namespace {

constexpr int lessonSideWidth = 420;
constexpr std::chrono::milliseconds pauseBeforeAnswer{450};

}  // namespace

LessonView::LessonView(Shell& shell, std::function<void(bool)> onLeave)
    : shell_(shell),
      onLeave_(std::move(onLeave)),
      board_(new MoveBoard(
          [this](const Move& move) {
              enter(Stage::waiting);
              run_.play(move);
          },
          [this](const Remark& why) { note_->say(why); })),
      next_(makePrimaryButton({}, Icon::forward, [this] { goOn(); })),
      atBoard_(makeButton(
          Text::tr("Practise at the real board"), Icon::camera,
          [this] { shell_.startTable(lessonAtTheBoard(shell_, *lesson_, firstToPractise(), player_)); })),
      hint_(makeHintButton([this] {
          enter(Stage::waiting);
          run_.hint(news_.kind == DrillNews::Kind::hint);
      })),
      again_(makeButton(Text::tr("Start again"), Icon::undo, [this] { startDrill(drill_); })),
      explanation_(makeButton(
          Text::tr("Explanation"), Icon::info, [this] { showExplanation(); }, ButtonRole::quiet)),
      run_(
          shell.logPath(), [this](const DrillNews& news) { hear(news); },
          [this](const QString& failure) {
              trouble_->setText(Text::tr("Progress is not being saved.") + " " + failure);
              trouble_->show();
          }) {
    pause_.setObjectName("pause before reply");
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, [this] { showPosition(); });
    next_->setObjectName("next");
    atBoard_->setObjectName("at the board");

    trouble_->hide();
    layOut();
}

void LessonView::layOut() {
    QPushButton* back = makeButton(
        Text::tr("All lessons"), Icon::back,
        [this] {
            pause_.stop();
            run_.leave();
            onLeave_(false);
        },
        ButtonRole::quiet);
    back->setObjectName("all lessons");
    back->setShortcut(Qt::Key_Escape);
    QLayout* top = makeRow({back, Stretch(), explanation_});
    QLayout* progress = makeRow({{step_, 1}, stars_});
    QLayout* helps = makeRow({{hint_, 1}, {again_, 1}});
    setPageContent(this, {makeBoardWithSide(board_, lessonSideWidth,
                                            {top, title_, progress, text_, note_, trouble_, Stretch(), next_,
                                             atBoard_, helps})});
}

void LessonView::explain(const Lesson& lesson, BoardMarks example, std::string player,
                         std::vector<Mastery> mastery) {
    lesson_ = &lesson;
    example_ = std::move(example);
    player_ = std::move(player);
    mastery_ = std::move(mastery);
    drill_ = firstToPractise();
    title_->setText(wordsOf(lesson).title);
    showExplanation();
}

void LessonView::showExplanation() {
    pause_.stop();
    run_.leave();
    const std::shared_ptr<const Game>& game = run_.game();
    board_->present(game, drillOn(game->usualStart(), lesson_->drills.front()), {}, example_);
    step_->setText(lesson_->learner == game->firstToMove() ? Text::tr("You are the wolf.")
                                                           : Text::tr("You lead the sheep."));
    stars_->setMastery(mastery_);
    text_->setText(wordsOf(*lesson_).explanation);
    enter(Stage::explaining);
}

std::size_t LessonView::firstToPractise() const {
    return static_cast<std::size_t>(std::ranges::min_element(mastery_) - mastery_.begin());
}

void LessonView::startDrill(std::size_t drill) {
    pause_.stop();
    drill_ = drill;
    step_->setText(Text::tr("Exercise %1 of %2").arg(drill + 1).arg(lesson_->drills.size()));
    stars_->setMastery(mastery_, drill);
    text_->setText(wordsOf(*lesson_).task);
    enter(Stage::waiting);
    run_.start(*lesson_, drill, player_, run_.game()->usualStart());
}

void LessonView::hear(const DrillNews& news) {
    news_ = news;
    if (news.kind == DrillNews::Kind::begun) {
        news_.remark = {Meaning::plain, Icon::people, Text::tr("Your move."),
                        Text::tr("Drag a piece to its new place, or click the piece and then the place."),
                        artFor(run_.game()->name())->emblem(run_.game()->sideName(lesson_->learner))};
    }
    if (news.kind == DrillNews::Kind::wrong) {
        board_->present(run_.game(), news.played, {}, news.refutation);
        note_->say(news.remark);
        shell_.announce({cueOf(news), news.speech});
        enter(Stage::erred);
    } else if (news.reply) {
        pause_.start(pauseBeforeAnswer);
    } else {
        showPosition();
    }
}

void LessonView::showPosition() {
    const std::shared_ptr<const Game>& game = run_.game();
    BoardMarks marks = news_.marks;
    if (news_.reply) {
        const Shift& shift = news_.reply->shift;
        marks.insert(marks.begin(), {BoardMark::Shape::frame,
                                     {game->placeName(shift.from), game->placeName(shift.to)},
                                     Meaning::plain});
    }
    board_->present(game, news_.position,
                    news_.finished ? std::vector<Move>() : game->legalMoves(news_.position, lesson_->learner),
                    marks);
    note_->say(news_.remark);
    if (news_.kind == DrillNews::Kind::right) {
        shell_.announce({cueOf(news_), news_.finished ? news_.speech : QString()});
    }
    if (news_.finished) {
        mastery_.at(drill_) = std::max(mastery_.at(drill_), news_.clean ? Mastery::clean : Mastery::solved);
        stars_->setMastery(mastery_, drill_);
    }
    enter(news_.finished ? Stage::finished : Stage::moving);
}

void LessonView::goOn() {
    if (stage_ == Stage::explaining) {
        startDrill(drill_);
    } else if (stage_ == Stage::erred) {
        news_.remark = {Meaning::plain, Icon::undo, Text::tr("Try another move."),
                        Text::tr("If you are stuck, ask for a hint.")};
        showPosition();
    } else if (drill_ + 1 < lesson_->drills.size()) {
        startDrill(drill_ + 1);
    } else {
        onLeave_(true);
    }
}

void LessonView::enter(Stage stage) {
    stage_ = stage;
    const bool explaining = stage == Stage::explaining;
    if (explaining) {
        next_->setText(" " + Text::tr("Practise on screen"));
    } else if (stage == Stage::erred) {
        next_->setText(" " + Text::tr("Try again"));
    } else {
        next_->setText(" " + (drill_ + 1 < lesson_->drills.size() ? Text::tr("Next exercise")
                                                                  : Text::tr("Finish the lesson")));
    }
    const bool inPlay = stage == Stage::moving || stage == Stage::waiting;
    if (stage == Stage::waiting) {
        board_->lock();
    }
    next_->setVisible(!inPlay);
    atBoard_->setVisible(explaining);
    for (QWidget* widget : std::initializer_list<QWidget*>{note_, hint_, again_, explanation_}) {
        widget->setVisible(!explaining);
    }
    hint_->setEnabled(stage == Stage::moving);
    hint_->setText(' ' +
                   (news_.kind == DrillNews::Kind::hint ? Text::tr("Show the move") : Text::tr("Hint")));
    hint_->setShortcut(QKeySequence(Text::tr("H", "the key for a hint")));
    (inPlay ? static_cast<QWidget*>(board_) : next_)->setFocus();
}

}  // namespace bellwether
