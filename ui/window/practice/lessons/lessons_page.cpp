#include "ui/window/practice/lessons/lessons_page.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QStackedWidget>

#include "db/record.h"
#include "ui/base/text.h"
#include "ui/window/look/name_field.h"
#include "ui/window/look/widgets.h"
#include "ui/window/practice/lessons/lesson_view.h"

namespace bellwether {
namespace {

constexpr int cardsInARow = 4;

struct Learners {
    std::vector<std::string> names;
    std::string latest;  ///< Who practised last.
};

Learners learnersIn(const GameLog& log) {
    Learners learners{log.players(), {}};
    std::string lastAt;
    for (const DrillProgress& progress : progressOfAll(log)) {
        if (progress.lastAt > lastAt) {
            lastAt = progress.lastAt;
            learners.latest = progress.player;
        }
    }
    return learners;
}

class LessonsPage final : public QStackedWidget {
public:
    explicit LessonsPage(Shell& shell)
        : examples_(lessons().size()),
          view_(new LessonView(shell, [this](bool completed) { showOverview(completed); })) {
        addWidget(makeOverview());
        addWidget(view_);
        showProgress({});
        for (std::size_t index = 0; index < lessons().size(); ++index) {
            thinker_.run([index] { return exampleMarks(lessons()[index]); },
                         [this, index](const BoardMarks& marks) {
                             examples_[index] = marks;
                             cards_[index]->setMarks(marks);
                             cards_[index]->setEnabled(true);
                         });
        }
    }

protected:
    void showEvent(QShowEvent* /*event*/) override {
        view_->log().run(learnersIn, [this](const Learners& learners) {
            const QSignalBlocker quiet(learner_);
            const QString typed = learnerIsChosen_ ? learner_->currentText() : qt(learners.latest);
            learner_->clear();
            for (const std::string& name : learners.names) {
                learner_->addItem(qt(name));
            }
            learner_->setCurrentIndex(learner_->findText(typed));
            learner_->setEditText(typed);
            readProgress();
        });
    }

private:
    QWidget* makeOverview() {
        learner_->setObjectName("learner");
        learner_->setEditable(true);
        learner_->setInsertPolicy(QComboBox::NoInsert);
        learner_->setCompleter(nullptr);
        learner_->setFixedWidth(240);
        makeNameFieldOf(learner_->lineEdit());
        learner_->lineEdit()->setPlaceholderText(Text::tr("Name (optional)"));
        learner_->setAccessibleName(Text::tr("Who is learning?"));
        connect(learner_, &QComboBox::editTextChanged, this, [this] {
            learnerIsChosen_ = true;
            readProgress();
        });
        total_->setObjectName("total");
        QLabel* title = makeLabel(Text::tr("Learn Wolf and Sheep"), TextRole::title);
        QLabel* who = makeLabel(learner_->accessibleName());
        for (QLabel* label : {title, total_, who}) {
            label->setWordWrap(false);
        }

        auto* grid = new QGridLayout;
        grid->setSpacing(12);
        for (const Lesson& lesson : lessons()) {
            const int index = static_cast<int>(cards_.size());
            auto* card = new LessonCard(lesson, index + 1);
            card->setEnabled(false);  // Until its picture is worked out.
            connect(card, &QAbstractButton::clicked, this,
                    [this, index] { open(static_cast<std::size_t>(index)); });
            grid->addWidget(card, index / cardsInARow, index % cardsInARow);
            grid->setColumnStretch(index % cardsInARow, 1);
            grid->setRowStretch(index / cardsInARow, 1);
            cards_.push_back(card);
        }
        auto* overview = new QWidget;
        setPageContent(overview, {makeRow({title, {total_, 1}, who, learner_}), {grid, 1}});
        return overview;
    }

    [[nodiscard]] std::string learner() const { return learner_->currentText().simplified().toStdString(); }

    void readProgress() {
        view_->log().run([player = learner()](GameLog& log) { return progressOf(log, player); },
                         [this](const std::vector<DrillProgress>& progress) { showProgress(progress); });
    }

    void showProgress(const std::vector<DrillProgress>& progress) {
        progress_ = progress;
        std::size_t drills = 0;
        std::ptrdiff_t stars = 0;
        for (std::size_t index = 0; index < cards_.size(); ++index) {
            const std::vector<Mastery> mastery = masteryOf(lessons()[index], progress);
            cards_[index]->setMastery(mastery);
            drills += mastery.size();
            stars += std::ranges::count(mastery, Mastery::clean);
        }
        total_->setText(Text::tr("Stars: %1 of %2").arg(stars).arg(drills));
    }

    void open(std::size_t index) {
        opened_ = index;
        learnerIsChosen_ = true;
        setCurrentWidget(view_);
        view_->explain(lessons()[index], examples_[index], learner(), masteryOf(lessons()[index], progress_));
    }

    void showOverview(bool completed) {
        setCurrentIndex(0);
        cards_.at(completed ? (opened_ + 1) % cards_.size() : opened_)->setFocus();
        readProgress();
    }

    QComboBox* learner_ = new QComboBox;
    bool learnerIsChosen_ = false;
    QLabel* total_ = makeLabel({}, TextRole::muted);
    std::vector<LessonCard*> cards_;
    std::vector<BoardMarks> examples_;
    std::vector<DrillProgress> progress_;
    std::size_t opened_ = 0;
    LessonView* view_;
    Worker thinker_;
};

}  // namespace

QWidget* makeLessonsPage(Shell& shell) {
    return new LessonsPage(shell);
}

}  // namespace bellwether
