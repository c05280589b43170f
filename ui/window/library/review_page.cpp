#include "ui/window/library/review_page.h"

#include <QApplication>
#include <QCheckBox>
#include <QMenu>
#include <QScopedValueRollback>
#include <QShortcut>

#include "ui/base/text.h"
#include "ui/table/afterwards/correct_game.h"
#include "ui/table/chosen_play.h"
#include "ui/window/library/correction_bar.h"
#include "ui/window/library/dialogs.h"
#include "ui/window/library/evidence_view.h"
#include "ui/window/library/film/film_player.h"
#include "ui/window/library/transfer.h"
#include "ui/window/practice/review/review_coach.h"
#include "ui/words/phrases.h"
#include "ui/words/records.h"

namespace bellwether {

ReviewPage::ReviewPage(const std::filesystem::path& log, std::function<void()> onBack,
                       std::function<void(const GameRecord&)> onResume)
    : onBack_(std::move(onBack)),
      onResume_(std::move(onResume)),
      resume_(makeButton(Text::tr("Resume the game"), Icon::board, [this] { resume(); })),
      play_(makePrimaryButton({}, Icon::play, [this] { play(!playing()); })),
      nextFoul_(makeButton(
          Text::tr("Next foul"), Icon::foul, [this] { goToNextFoul(); }, ButtonRole::quiet)),
      enlarge_(
          makeIconButton(Text::tr("Enlarge the pictures"), Icon::fullScreen, [this] { arrangeViews(); })),
      everything_(new QCheckBox(Text::tr("Show all events"))),
      evidence_(new EvidenceView([this] { enlarge_->click(); })),
      course_(new ReviewCoach([this](int event) { listSteps(event); },
                              [this](MoveRemarks remarks) { showRemarks(std::move(remarks)); })),
      transfer_(new Transfer(log, *message_, [this] { open(wanted_, currentEvent()); })),
      corrections_(new CorrectionBar(*transfer_)),
      film_(new FilmPlayer([this](Seconds time) { followFilm(time); }, [this] { showFilmState(); })),
      findFilm_(makeButton(Text::tr("Find the film…"), Icon::film, [this] { corrections_->askForFilm(); })),
      worker_(log, [this](const QString& failure) { message_->complain(failure); }) {
    note_->setMaximumSize(350, 64);
    note_->setAlignment(Qt::AlignTop);
    list_->setFixedWidth(350);
    course_->setFixedWidth(350);
    everything_->setToolTip(Text::tr("Also what was taken back or cancelled, and the referee's reminders"));
    body_ = makePane(makeRow({{makeStage(), 1}, makeColumn({note_, {list_, 1}, everything_, course_})}, 14));
    setPageContent(this, {makeHeader(), message_, transfer_, {body_, 1}});

    connect(timeline_, &QSlider::valueChanged, this, [this] { showStep(); });
    connect(list_, &QTreeWidget::currentItemChanged, this, [this] { goTo(list_->currentIndex().row()); });
    connect(everything_, &QCheckBox::toggled, this, [this] { listSteps(currentEvent()); });
    connect(player_, &QTimer::timeout, this, [this] {
        timeline_->triggerAction(QSlider::SliderSingleStepAdd);
        play(timeline_->value() < timeline_->maximum());
    });
    addKeys();
    play(false);
}

ReviewPage::~ReviewPage() {
    list_->disconnect(this);
}

QLayout* ReviewPage::makeHeader() {
    QPushButton* correct = makeButton(Text::tr("Correct"), Icon::edit, {});
    correct->setMenu(new QMenu(correct));
    correct->menu()->addAction(Text::tr("The result…"), this, [this] { corrections_->askForResult(); });
    correct->menu()->addAction(Text::tr("Names and date"), this, [this] { corrections_->askForHeading(); });
    QPushButton* note = makeButton(Text::tr("Note"), Icon::edit, [this] {
        askForNote(this, worker_, wanted_, [this] { open(wanted_, currentEvent()); });
    });
    QPushButton* save =
        makeButton(Text::tr("Export"), Icon::save, [this] { transfer_->askForExport(std::vector{wanted_}); });
    QPushButton* back = makeIconButton(Text::tr("Back to the library"), Icon::back, onBack_);
    return makeRow({back, {makeColumn({title_, details_}, 0), 1}, resume_, findFilm_, correct, note, save});
}

QWidget* ReviewPage::makeStage() {
    diagram_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    sentence_->setAlignment(Qt::AlignTop);
    sentence_->setMinimumHeight(48);
    QLayout* views = makeRow({{diagram_, 3}, {evidence_, 3}, {film_, 5}});
    QLayout* words = makeRow({{sentence_, 1}, {corrections_, 0, Qt::AlignTop}});
    return makeCard(makeColumn({{views, 1}, moment_, words, timeline_, makeControls()}, 4));
}

QLayout* ReviewPage::makeControls() {
    enlarge_->setCheckable(true);
    play_->setMinimumWidth(136);
    return makeRow(
        {makeIconButton(Text::tr("Start", "of a game"), Icon::first, [this] { goTo(0); }),
         makeIconButton(Text::tr("Back"), Icon::previous, [this] { goTo(timeline_->value() - 1); }), play_,
         makeIconButton(Text::tr("Forward"), Icon::next, [this] { goTo(timeline_->value() + 1); }),
         makeIconButton(Text::tr("End", "of a game"), Icon::last, [this] { goTo(timeline_->maximum()); }),
         Stretch(), nextFoul_, enlarge_,
         makeIconButton(Text::tr("Turn the diagram"), Icon::turn, [this] { diagram_->turn(); })});
}

void ReviewPage::addKeys() {
    const auto add = [this](Qt::Key key, const std::function<void()>& action) {
        new QShortcut(key, this, this, action, Qt::WidgetWithChildrenShortcut);
    };
    add(Qt::Key_Left, [this] { goTo(timeline_->value() - 1); });
    add(Qt::Key_Right, [this] { goTo(timeline_->value() + 1); });
    add(Qt::Key_Home, [this] { goTo(0); });
    add(Qt::Key_End, [this] { goTo(timeline_->maximum()); });
    add(Qt::Key_F, [this] { goToNextFoul(); });
    add(Qt::Key_Escape, onBack_);
    add(Qt::Key_Comma, [this] { film_->stepBy(-1); });
    add(Qt::Key_Period, [this] { film_->stepBy(1); });
    add(Qt::Key_Space, [this] {
        auto* button = qobject_cast<QAbstractButton*>(QApplication::focusWidget());
        (button != nullptr ? button : play_)->click();
    });
}

void ReviewPage::open(GameId game, int event) {
    if (std::exchange(wanted_, game) != game) {
        showGame({}, 0);
    }
    message_->tell({});
    const auto read = [game](const GameLog& log) {
        std::optional<GameRecord> record = log.record(game);
        const bool withFilm = record && record->summary.film && isAtHand(*record->summary.film);
        return std::pair(std::move(record), withFilm);
    };
    worker_.run(read, [this, game, event](std::pair<std::optional<GameRecord>, bool> found) {
        auto& [record, withFilm] = found;
        if (!record) {
            message_->complain(Text::tr("This game is no longer in the log."));
        } else if (game == wanted_) {
            showGame(std::move(*record), event, withFilm);
            // Solving would take both cores from the first painting.
            QTimer::singleShot(std::chrono::milliseconds(100), this, [this] { askCoach(); });
        }
    });
}

void ReviewPage::followFilm(Seconds time) {
    constexpr Seconds rounding{0.002};
    const QScopedValueRollback leads(filmLeads_, true);
    int latest = 0;
    for (int index = 0; index < std::ssize(steps_); ++index) {
        const Event& event = steps_[index].event;
        latest = event.time <= time + rounding && event.number <= lastOnFilm_ ? index : latest;
    }
    timeline_->setValue(latest);
}

void ReviewPage::showFilmState() {
    const BoardArt* art = artFor(game_.summary.game);
    if (art != nullptr && !film_->places().empty()) {
        const int before =
            std::exchange(filmTurns_, turnsToMatch(*art, diagram_->position(), film_->places(), filmTurns_));
        diagram_->setQuarterTurns(diagram_->quarterTurns() + filmTurns_ - before);
    }
    play_->setText(' ' + (playing() ? Text::tr("Pause") : Text::tr("Play", "a replay")));
    play_->setIcon(iconOnAccent(playing() ? Icon::pause : Icon::play));
}

bool ReviewPage::playing() const {
    return player_->isActive() || film_->playing();
}

void ReviewPage::showGame(GameRecord game, int event, bool withFilm) {
    game_ = std::move(game);
    withFilm ? film_->open(game_) : film_->eject();
    lastOnFilm_ = withFilm ? lastEventOnFilm(game_.events) : 0;
    findFilm_->setVisible(game_.summary.film && !withFilm);
    diagram_->setQuarterTurns(diagram_->quarterTurns() - std::exchange(filmTurns_, 0));
    remarks_.clear();
    const GameSummary& summary = game_.summary;
    const bool any = !game_.events.empty();
    QStringList heading{wording::phrase(wording::Topic::title, summary.game),
                        records::playersText(summary.seating)};
    heading.removeAll(QString());
    title_->setText(heading.join(QStringLiteral(" · ")));
    details_->setText(any ? records::detailsText(summary) : QString());
    note_->setText(qt(summary.note));
    note_->setHidden(summary.note.empty());
    resume_->setVisible(any && !summary.end);
    body_->setEnabled(any);
    course_->setGame(nullptr, {});
    play(false);
    listSteps(event);
    timeline_->setFocus();
}

void ReviewPage::askCoach() {
    course_->setGame(gameOf(game_.summary), game_.events);
    course_->setCurrent(currentEvent());
}

void ReviewPage::showRemarks(MoveRemarks remarks) {
    remarks_ = std::move(remarks);
    if (!remarks_.empty()) {
        const QScopedValueRollback leads(filmLeads_, true);
        listSteps(currentEvent());
    }
}

void ReviewPage::listSteps(int event) {
    steps_ = stepsOf(game_.events);
    std::erase_if(steps_, [this](const Step& step) { return !step.mainLine && !everything_->isChecked(); });
    std::vector<StepLook> looks;
    looks.reserve(steps_.size());
    for (const Step& step : steps_) {
        looks.push_back(lookOf(step, remarkOn(step)));
    }
    nextFoul_->setEnabled(std::ranges::count(looks, Meaning::foul, &StepLook::meaning) > 0);
    list_->setSteps(steps_, looks, game_.summary.timing);
    const QSignalBlocker quiet(timeline_);
    timeline_->setSteps(std::move(looks));
    const auto found =
        std::ranges::find_if(steps_, [&](const Step& step) { return step.event.number >= event; });
    timeline_->setValue(static_cast<int>(found - steps_.begin()));
    showStep();
}

void ReviewPage::showStep() {
    arrangeViews();
    if (steps_.empty()) {
        moment_->clear();
        sentence_->clear();
        return;
    }
    const Step& step = steps_.at(timeline_->value());
    const MoveRemark* remark = remarkOn(step);
    diagram_->setPosition(game_.summary.game, step.shown);
    course_->setCurrent(step.event.number);
    BoardMarks marks = course_->marks();
    std::ranges::copy(marksOf(step, remark), std::back_inserter(marks));
    diagram_->setMarks(marks);
    list_->showStep(timeline_->value());
    moment_->setText(records::momentText(step, game_.summary.timing));
    sentence_->setText(wording::joined({records::sentenceFor(step.event, game_.summary.seating),
                                        remark != nullptr ? qt(remark->text) : QString()}));
    corrections_->present(game_, step, diagram_->quarterTurns());
    film_->setMarks(marksOf(step, nullptr));
    if (step.event.number > lastOnFilm_) {
        evidence_->showPictures(game_.pictures, step.event.number, worker_);
    } else if (!filmLeads_) {
        film_->jumpTo(step.event.time);
    }
}

void ReviewPage::arrangeViews() {
    const bool onFilm = !steps_.empty() && currentEvent() <= lastOnFilm_;
    const bool illustrated = onFilm || !game_.pictures.empty();
    film_->setVisible(onFilm);
    enlarge_->setVisible(illustrated);
    evidence_->setVisible(illustrated && !onFilm);
    evidence_->setSideBySide(enlarge_->isChecked());
    diagram_->setHidden(steps_.empty() || (illustrated && enlarge_->isChecked()));
}

void ReviewPage::goTo(int step) {
    play(false);
    timeline_->setValue(step);
}

void ReviewPage::goToNextFoul() {
    const int count = static_cast<int>(steps_.size());
    for (int ahead = 1; ahead <= count; ++ahead) {
        const int step = (timeline_->value() + ahead) % count;
        if (steps_[step].event.is<ViolationEvent>()) {
            goTo(step);
            return;
        }
    }
}

void ReviewPage::play(bool on) {
    constexpr std::chrono::milliseconds stepTime(1200);
    if (on && !playing() && timeline_->value() == timeline_->maximum()) {
        timeline_->setValue(0);
    }
    film_->play(on && !film_->isHidden());
    on && film_->isHidden() ? player_->start(stepTime) : player_->stop();
    showFilmState();
}

void ReviewPage::resume() {
    // Read again, as a table may have gone on with it meanwhile.
    worker_.run([game = game_.summary.id](const GameLog& log) { return resumable(log, game); },
                [this](const std::optional<Resumable>& found) {
                    found ? onResume_(found->record)
                          : message_->complain(Text::tr("This game cannot be resumed any more."));
                });
}

void ReviewPage::hideEvent(QHideEvent* /*event*/) {
    play(false);
}

int ReviewPage::currentEvent() const {
    return steps_.empty() ? 1 : steps_.at(timeline_->value()).event.number;
}

const MoveRemark* ReviewPage::remarkOn(const Step& step) const {
    const auto found = remarks_.find(step.event.number);
    return found == remarks_.end() ? nullptr : &found->second;
}

}  // namespace bellwether
