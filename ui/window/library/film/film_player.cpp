#include "ui/window/library/film/film_player.h"

#include <QPushButton>

#include "db/replay.h"
#include "ui/base/text.h"
#include "ui/table/session/film_views.h"
#include "ui/window/live/view_maker.h"
#include "ui/words/explain.h"
#include "ui/words/records.h"
#include "vision/sources/video_file.h"

namespace bellwether {

struct FilmPlayer::Shot {
    QImage picture;  ///< Null beyond the end.
    Seconds time{};
    std::optional<Seconds> length;
    Seconds interval{};
    QString failure;
};

struct FilmPlayer::Reel {
    FilmLink link;
    std::unique_ptr<Film> film{};
    Frame frame{};

    Shot shotAt(Seconds time, QSize room) {
        Shot shot;
        try {
            film = film ? std::move(film) : openVideoFile(link.path, link.spedUp);
            shot.length = film->length();
            shot.interval = film->frameInterval();
            if (frame.picture.empty() || std::chrono::abs(frame.time - time) > shot.interval / 2) {
                film->seek(time);
                if (!film->read(frame)) {
                    return shot;
                }
            }
            shot.picture = displayCopy(frame.picture, room);
            shot.time = frame.time;
        } catch (const std::exception& error) {
            shot.failure = explain(error);
        }
        return shot;
    }
};

FilmPlayer::FilmPlayer(std::function<void(Seconds)> onTime, std::function<void()> onFrame)
    : onTime_(std::move(onTime)), onFrame_(std::move(onFrame)) {
    picture_->setAccessibleName(Text::tr("Film"));
    picture_->setRounded(false);
    picture_->setOnRoom([this](QSize /*room*/) {
        asked_.reset();
        fetch();
    });
    slider_->setAccessibleName(Text::tr("Time in the film"));
    slider_->setSingleStep(1000);
    slider_->setPageStep(10'000);
    connect(slider_, &QSlider::valueChanged, this,
            [this](int milliseconds) { moveTo(std::chrono::milliseconds(milliseconds)); });
    speed_->setAccessibleName(Text::tr("Speed"));
    for (const auto& [text, factor] : {std::pair("½×", 0.5), {"1×", 1}, {"2×", 2}}) {
        speed_->addItem(text, factor);
    }
    speed_->setCurrentIndex(1);
    clock_->setWordWrap(false);
    connect(&ticker_, &QTimer::timeout, this, [this] {
        moveTo(wanted_ +
               std::chrono::milliseconds(sinceTick_.restart()) * speed_->currentData().toDouble() * spedUp_);
        play(wanted_ < length_ - interval_);
    });
    QPushButton* back = makeIconButton(Text::tr("One frame back"), Icon::previous, [this] { stepBy(-1); });
    QPushButton* on = makeIconButton(Text::tr("One frame on"), Icon::next, [this] { stepBy(1); });
    setContent(this, makeColumn({{picture_, 1}, makeRow({back, on, {slider_, 1}, clock_, speed_}, 4)}));
}

void FilmPlayer::open(const GameRecord& game) {
    eject();
    game_ = gameOf(game.summary);
    views_ = game.views;
    spedUp_ = game.summary.film->spedUp;
    length_ = std::ranges::max(game.events, {}, &Event::time).time + Seconds(5);
    reel_ = std::make_shared<Reel>(Reel{*game.summary.film});
}

void FilmPlayer::eject() {
    play(false);
    reader_.startOver();
    reel_.reset();
    fetching_ = false;
    asked_ = shown_ = std::nullopt;
    picture_->present({});
}

void FilmPlayer::jumpTo(Seconds time) {
    wanted_ = std::clamp(time, Seconds(), std::max(Seconds(), length_ - interval_));
    fetch();
}

void FilmPlayer::moveTo(Seconds time) {
    jumpTo(time);
    onTime_(wanted_);
}

void FilmPlayer::play(bool on) {
    if (on && !playing()) {
        sinceTick_.start();
        ticker_.start(std::chrono::milliseconds(30));
    } else if (!on && playing()) {
        ticker_.stop();
        onFrame_();
    }
}

void FilmPlayer::stepBy(int frames) {
    play(false);
    moveTo((fetching_ ? wanted_ : shown_.value_or(wanted_)) + frames * interval_);
}

void FilmPlayer::setMarks(const BoardMarks& marks) {
    picture_->setMarks(marks);
}

const PlaceOutlines& FilmPlayer::places() const {
    return picture_->view().places;
}

/// One frame is asked for at a time, so that scrubbing leaves no queue behind.
void FilmPlayer::fetch() {
    if (!reel_ || fetching_ || asked_ == wanted_ || !isVisible()) {
        return;
    }
    fetching_ = true;
    asked_ = wanted_;
    reader_.run([reel = reel_, time = wanted_,
                 room = picture_->size() * devicePixelRatioF()] { return reel->shotAt(time, room); },
                [this](const Shot& shot) {
                    fetching_ = false;
                    present(shot);
                    fetch();
                });
}

void FilmPlayer::present(const Shot& shot) {
    picture_->setState(
        {shot.failure.isEmpty() ? SourceState::Kind::running : SourceState::Kind::failed, shot.failure});
    if (shot.picture.isNull()) {
        play(false);
        return;
    }
    length_ = shot.length.value_or(length_);
    interval_ = shot.interval;
    shown_ = shot.time;
    LiveView view;
    view.picture = shot.picture;
    view.places = game_ ? placesInFilm(*game_, views_, shot.time) : PlaceOutlines();
    for (const auto& [name, outline] : view.places) {
        view.cells << outline;
    }
    picture_->present(view);
    const QSignalBlocker quiet(slider_);
    slider_->setMaximum(static_cast<int>(std::min(length_.count() * 1000, 2e9)));
    slider_->setValue(static_cast<int>(std::min(wanted_.count() * 1000, 2e9)));
    clock_->setText(records::durationText(shot.time));
    onFrame_();
}

}  // namespace bellwether
