#include "ui/window/library/film/video_queue.h"

#include <QFileInfo>
#include <QLabel>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

#include "ui/base/text.h"
#include "ui/devices/keep_awake.h"
#include "ui/table/afterwards/correct_game.h"
#include "ui/table/afterwards/referee_film.h"
#include "ui/window/look/file_dialogs.h"
#include "ui/window/look/form_dialog.h"
#include "ui/window/look/theme.h"
#include "ui/window/look/widgets.h"
#include "ui/words/records.h"
#include "ui/words/ruling.h"

namespace bellwether {

namespace {

constexpr int videoRowHeight = 46;

struct VideoRow : QWidget {
    explicit VideoRow(const QString& file) {
        QLabel* name = makeLabel(fontMetrics().elidedText(QFileInfo(file).fileName(), Qt::ElideMiddle, 210));
        name->setWordWrap(false);
        name->setFixedWidth(220);
        bar->setTextVisible(false);
        bar->setValue(0);
        bar->setFixedWidth(200);
        setMinimumHeight(videoRowHeight);
        setContent(this, makeRow({name, bar, {state, 1}}));
    }

    QProgressBar* bar = new QProgressBar;
    QLabel* state = makeLabel(Text::tr("Waiting…"), TextRole::muted);
};

}  // namespace

VideoQueue::VideoQueue(std::filesystem::path log, std::function<void()> onLogged,
                       std::function<void(GameId, int)> onOpen)
    : log_(std::move(log)), onLogged_(std::move(onLogged)) {
    setObjectName("videos");
    videos_->setSpacing(0);
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setWidget(makePane(videos_));
    scrolling_ = area;
    questions_->setAccessibleName(Text::tr("Open questions"));
    const auto open = [onOpen = std::move(onOpen)](const QListWidgetItem* item) {
        onOpen(GameId{item->data(Qt::UserRole).toLongLong()}, item->data(Qt::UserRole + 1).toInt());
    };
    connect(questions_, &QListWidget::itemClicked, this, open);
    connect(questions_, &QListWidget::itemActivated, this, open);
    setContent(this, makeColumn({scrolling_, questions_}));
    fit();
}

VideoQueue::~VideoQueue() {
    for (const auto& stop : stops_) {
        *stop = true;
    }
}

void VideoQueue::fit() {
    constexpr int mostInView = 3;
    scrolling_->setFixedHeight(std::min(videos_->count(), mostInView) * videoRowHeight + 2);
    scrolling_->setVisible(videos_->count() > 0);
    questions_->setFixedHeight(
        std::min(questions_->count(), mostInView) * std::max(0, questions_->sizeHintForRow(0)) + 6);
    questions_->setVisible(questions_->count() > 0);
    setVisible(videos_->count() + questions_->count() > 0);
}

void VideoQueue::askForVideos() {
    QFileDialog* dialog = makeFileDialog(parentWidget(), Text::tr("Open a video"));
    dialog->setFileMode(QFileDialog::ExistingFiles);
    const QString endings = " (*.mp4 *.MP4 *.mov *.MOV *.m4v *.mkv *.webm *.avi *.AVI *.3gp *.mts *.MTS)";
    const QString timeLapses = Text::tr("Time-lapses") + endings;
    dialog->setNameFilters({Text::tr("Videos") + endings, timeLapses, Text::tr("All files") + " (*)"});
    connect(dialog, &QFileDialog::filesSelected, this, [this, dialog, timeLapses](const QStringList& files) {
        const auto addAll = [this, files](int spedUp) {
            for (const QString& file : files) {
                add(file, spedUp);
            }
        };
        if (dialog->selectedNameFilter() != timeLapses) {
            addAll(1);
            return;
        }
        const FormDialog box(parentWidget(), Text::tr("How many times too fast does it run?"),
                             Text::tr("Cancel"), Text::tr("Open a video"));
        auto* times = new QSpinBox;
        times->setRange(2, 1000);
        box.form->addRow(times);
        box.open(times, [addAll, times] { addAll(times->value()); });
    });
    dialog->open();
}

void VideoQueue::add(const QString& file, int spedUp) {
    const QPointer row(new VideoRow(file));
    const auto stop = stops_.emplace_back(std::make_shared<StopFlag>(false));
    QPushButton* cancel = makeButton(Text::tr("Stop"), Icon::stop, [stop] { *stop = true; });
    row->layout()->addWidget(cancel);
    videos_->addWidget(row);
    fit();
    const auto advance = [row](int percent) {
        if (row && !row->bar->isHidden()) {
            row->bar->setValue(percent);
            row->state->setText(Text::tr("Refereeing: %1 %").arg(percent));
        }
    };
    const auto finish = [this, row, cancel](const FilmOutcome& outcome) {
        delete cancel;
        row->bar->hide();
        row->state->setText(outcome.text);
        restyle(row->state, "role", outcome.failed ? "error" : "body");
        row->layout()->addWidget(makeIconButton(Text::tr("Close this note"), Icon::cross, [this, row] {
            videos_->removeWidget(row);
            row->deleteLater();
            fit();
        }));
        onLogged_();
    };
    worker_.start([=, log = log_](WindowLink& window) {
        const KeepAwake awake;
        int shown = -1;
        const FilmOutcome outcome =
            refereeFilm(QFile::encodeName(file).toStdString(), spedUp, log, *stop, [&](double part) {
                if (const int percent = static_cast<int>(part * 100);
                    std::exchange(shown, percent) != percent) {
                    window.post([advance, percent] { advance(percent); });
                }
            });
        window.post([finish, outcome] { finish(outcome); });
    });
}

void VideoQueue::showQuestions(BackgroundLog& log) {
    log.run(openQuestionsIn, [this](const std::vector<OpenQuestion>& open) {
        questions_->clear();
        for (const auto& [game, question] : open) {
            const QString film = QFileInfo(qt(game.film->path)).fileName();
            auto* item =
                new QListWidgetItem(iconOf(Icon::question, theme().ink(Meaning::question)),
                                    Text::tr("Open question in %1 at %2: %3")
                                        .arg(film, records::durationText(question.time),
                                             wording::rulingOn(question.fact, game.seating).headline),
                                    questions_);
            item->setData(Qt::UserRole, static_cast<qlonglong>(game.id));
            item->setData(Qt::UserRole + 1, question.number);
        }
        fit();
    });
}

}  // namespace bellwether
