#include "ui/table/report/journal.h"

#include "ui/table/report/replay.h"

namespace bellwether {
namespace {

/// Whether a game's events say all about the referee's state.
bool isSettled(const Referee& referee) {
    return referee.phase() != Phase::restoring && !referee.paused() && !referee.called() &&
           !referee.openQuestion();
}

bool replaysAlike(const Report& report) {
    try {
        Replay replay(report);
        replay.run();
        return !replay.difference(Replay::Times::count);
    } catch (const ReportError&) {
        return false;
    }
}

}  // namespace

void Journal::observing(const Sighting& sighting, const Referee& referee) {
    constexpr Seconds chapterLength{20};
    constexpr Seconds stillFor{0.5};
    constexpr int fewestChapters = 4;
    const Seconds now = commonPart(sighting).time;
    const Seconds length = now - chapters_.back().began;
    // Best while nothing happens; but some tables are never still.
    const bool due =
        length >= 2 * chapterLength || (length >= chapterLength && now - lastChange_ >= stillFor);
    if ((due && isSettled(referee)) || writer_.lines().size() >= mostBytes_ / fewestChapters) {
        beginChapter(now);
    }
    if (writer_.add(sighting)) {
        lastChange_ = now;
    }
}

void Journal::beginChapter(Seconds now) {
    chapters_.back().inputs = writer_.takeLines();
    closedBytes_ += chapters_.back().inputs.size();
    chapters_.push_back({now, firstOfGame_, eventCount()});
    for (; closedBytes_ > mostBytes_; chapters_.pop_front()) {
        closedBytes_ -= chapters_.front().inputs.size();
    }
    for (; forgottenEvents_ < chapters_.front().firstOfGame; ++forgottenEvents_) {
        events_.pop_front();
    }
}

void Journal::resuming(const Events& stored) {
    *this = Journal(mostBytes_);
    events_.assign(stored.begin(), stored.end());
    chapters_.back().firstEvent = stored.size();
    writer_.add(TakenUp{});
}

void Journal::heard(const Event& event) {
    events_.push_back(event);
    if (event.number <= 1) {
        firstOfGame_ = eventCount() - event.number;  // One that is numbered 0 belongs to no game.
    }
    if (!event.is<NoticeEvent, CorrectionEvent>()) {
        lastRuling_ = event.time;
    }
    if (event.is<ViolationEvent, QuestionEvent>()) {
        lastDoubt_ = event.time;
    }
}

bool Journal::fillIn(Report& report, Seconds since) const {
    std::size_t chapter = chapters_.size() - 1;
    while (chapter > 0 && chapters_[chapter].began > since) {
        --chapter;
    }
    for (std::size_t stride = 1;; chapter -= std::min(chapter, stride), stride *= 2) {
        fillInFrom(chapter, report);
        if (const bool alike = replaysAlike(report); alike || chapter == 0) {
            return alike;
        }
    }
}

void Journal::fillInFrom(std::size_t chapter, Report& report) const {
    const auto eventAt = [this](std::size_t index) { return events_.begin() + (index - forgottenEvents_); };
    const Chapter& first = chapters_[chapter];
    report.before.assign(eventAt(first.firstOfGame), eventAt(first.firstEvent));
    report.events.assign(eventAt(first.firstEvent), events_.end());
    report.inputs.clear();
    for (; chapter < chapters_.size(); ++chapter) {
        report.inputs += chapters_[chapter].inputs;
    }
    report.inputs += writer_.lines();
}

}  // namespace bellwether
