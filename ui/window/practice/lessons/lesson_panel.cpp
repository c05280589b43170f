#include "ui/window/practice/lessons/lesson_panel.h"

#include <utility>

#include "referee/opponents/computer.h"
#include "ui/base/text.h"
#include "ui/window/look/widgets.h"
#include "ui/window/practice/lessons/lesson_run.h"
#include "ui/words/lesson_words.h"

namespace bellwether {
namespace {

/// The drill says how the pieces should stand, and this steers the table there whenever it is at rest.
class LessonPanel final : public TablePanel {
public:
    LessonPanel(Shell& shell, TableAccess& table, const Lesson& lesson, std::size_t drill, std::string player)
        : shell_(shell),
          table_(table),
          lesson_(lesson),
          drill_(drill),
          player_(std::move(player)),
          title_(makeLabel(wordsOf(lesson).title, TextRole::heading)),
          run_(
              shell.logPath(), [this](const DrillNews& news) { hear(news); },
              [this](const QString& failure) {
                  text_->setText(Text::tr("Progress is not being saved.") + " " + failure);
              }) {
        text_->setObjectName("lesson says");

        next_->setObjectName("next");
        setContent(this, makeColumn({title_, text_, hint_, next_}, 6));
        LessonPanel::changed(table.snapshot());
    }

    ~LessonPanel() override { run_.leave(); }

    void heard(const Event& event) override {
        if (event.is(CorrectionKind::setPosition)) {
            steering_ = false;
        }
        // The table's own words on what it was told come first.
        if (event.is<CorrectionEvent, CallEvent>() && unsaid_) {
            shell_.announce(*std::exchange(unsaid_, std::nullopt));
        }
    }

    void changed(const TableSnapshot& table) override {
        if (!news_ && !run_.busy() && table.phase != Phase::settingUp) {
            run_.start(lesson_, drill_, player_, table.confirmed);
        }
        follow();
    }

private:
    [[nodiscard]] const Game& game() const { return *run_.game(); }

    void hear(const DrillNews& news) {
        news_ = news;
        replyIsOwed_ = news.reply.has_value();
        title_->setText(QStringLiteral("%1 (%2/%3)")
                            .arg(wordsOf(lesson_).title, QString::number(drill_ + 1),
                                 QString::number(lesson_.drills.size())));
        text_->setText(news.speech);
        const Announcement words{news.finished ? Cue::end : Cue::none, news.speech, false};
        if (news.kind == DrillNews::Kind::begun || news.kind == DrillNews::Kind::wrong) {
            unsaid_ = words;
            setPosition(news.position);
        } else if (news.finished && news.reply) {
            unsaid_ = words;
        } else if (!news.reply) {
            shell_.announce(words);
        }
        follow();
    }

    void follow() {
        const TableSnapshot& table = table_.snapshot();
        const bool atRest =
            news_ && !run_.busy() && !steering_ && !table.paused && table.phase != Phase::restoring;
        if (atRest) {
            steer(*news_, table);
        }
        const bool learnersTurn = atRest && !run_.busy() && !steering_ && !replyIsOwed_;
        const bool finished = news_ && news_->finished && !replyIsOwed_;
        hint_->setEnabled(learnersTurn);
        hint_->setVisible(!finished);
        next_->setVisible(finished);
        next_->setText(drill_ + 1 < lesson_.drills.size() ? Text::tr("Next exercise")
                                                          : Text::tr("Finish the lesson"));
        table_.setMarks("lesson", learnersTurn ? news_->marks : BoardMarks());
    }

    void steer(const DrillNews& news, const TableSnapshot& table) {
        if (replyIsOwed_ && news.reply && table.position == game().text(news.played)) {
            if (!table.called) {
                table_.correct(callOf(game(), news.played, *news.reply));
            }
            return;
        }
        replyIsOwed_ = false;
        if (news.finished || table.position == game().text(news.position)) {
            return;
        }
        for (const Move& move : game().legalMoves(news.position, lesson_.learner)) {
            if (game().text(move.after) == table.position) {
                run_.play(move);
                return;
            }
        }
        setPosition(news.position);
    }

    void setPosition(const Position& position) {
        steering_ = true;
        table_.correct(SetPosition{game().text(position), lesson_.learner});
    }

    void askForHint() {
        run_.hint();
        follow();
    }

    void goOn() {
        if (drill_ + 1 == lesson_.drills.size()) {
            shell_.showPage("lessons");
            return;
        }
        news_.reset();
        run_.start(lesson_, ++drill_, player_, table_.snapshot().confirmed);
        follow();
    }

    Shell& shell_;
    TableAccess& table_;
    const Lesson& lesson_;
    std::size_t drill_;
    std::string player_;
    std::optional<DrillNews> news_;
    std::optional<Announcement> unsaid_;
    bool steering_ = false;  ///< A position has been sent to the table, which has yet to take it.
    bool replyIsOwed_ = false;
    QLabel* title_;
    QLabel* text_ =
        makeLabel(Text::tr("First set up the start position, so that the camera learns the board."));
    QPushButton* hint_ = makeHintButton([this] { askForHint(); });
    QPushButton* next_ = makePrimaryButton({}, Icon::none, [this] { goOn(); });
    LessonRun run_;
};

}  // namespace

TableRequest lessonAtTheBoard(Shell& shell, const Lesson& lesson, std::size_t firstDrill,
                              const std::string& player) {
    const std::shared_ptr<const Game> game = lessonGame();
    TableRequest request{
        .game = std::string(game->name()), .rules = choicesOf(game->rules()), .logged = false};
    if (!player.empty()) {
        request.seating = {{.side = std::string(game->sideName(lesson.learner)), .name = player}};
    }
    request.panel = [&shell, &lesson, firstDrill, player](TableAccess& table) {
        return new LessonPanel(shell, table, lesson, firstDrill, player);
    };
    return request;
}

}  // namespace bellwether
