#include "ui/table/table.h"

#include <algorithm>
#include <utility>

#include "db/recorder.h"
#include "referee/follower/follower.h"
#include "ui/table/table_witness.h"

namespace bellwether {

namespace {

template <typename Kind>
Kind eventFor(const Game& game, Side side, const Move& move) {
    return {std::string(game.sideName(side)), move.shift.piece, game.placeName(move.shift.from),
            game.placeName(move.shift.to), game.text(move.after)};
}

}  // namespace

std::vector<MoveEvent> legalMoves(const Game& game, const TableSnapshot& table) {
    std::vector<MoveEvent> moves;
    for (const Side side : table.sidesToMove(game)) {
        for (const Move& move : game.legalMoves(table.confirmed, side)) {
            moves.push_back(eventFor<MoveEvent>(game, side, move));
        }
    }
    return moves;
}

Table::Table(std::shared_ptr<const Game> game, Recorder* recorder, Listener listener,
             const WeighingSettings& weighing)
    : referee_(std::move(game)),
      weighing_(weighing),
      follower_(std::make_unique<Follower>(referee_.game(), weighing)),
      recorder_(recorder),
      listener_(std::move(listener)) {}

Table::~Table() = default;

void Table::observe(const Sighting& sighting) {
    const bool photo = std::visit([](const BoardSighting& board) { return board.photo; }, sighting);
    timing_ = photo ? Timing::index : Timing::seconds;
    if (witness_ != nullptr) {
        witness_->observing(sighting, referee_);
    }
    const Verdict verdict = follower_->follow(sighting, referee_);
    resumeIfKnown(verdict);
    referee_.accept(verdict);
    publish();
}

void Table::resumeIfKnown(const Verdict& verdict) {
    for (const Verdict::Finding& finding : verdict.findings) {
        const auto* joined = std::get_if<Verdict::PlayOn>(&finding);
        if (joined != nullptr && recorder_ != nullptr && !referee_.underWay()) {
            referee_.setTime(verdict.time);
            const std::optional<GameRecord> stored = recorder_->unfinishedAt(game(), joined->position);
            if (stored && referee_.resume(stored->events, joined->position)) {
                takeUp(*stored);
            }
        }
    }
}

void Table::judge(const Position& position) {
    referee_.setTime(Seconds(typedPositions_++));
    referee_.see(position);
    publish();
}

std::optional<CorrectionError> Table::correct(const Correction& correction, const std::string& origin) {
    if (witness_ != nullptr) {
        witness_->correcting(correction);
    }
    const std::optional<CorrectionError> refusal = referee_.correct(correction);
    publish(origin);
    return refusal;
}

void Table::notify(NoticeEvent notice, const std::string& origin) {
    if (notice.kind == NoticeKind::teacherCalled || notice.kind == NoticeKind::callEnded) {
        const bool calls = notice.kind == NoticeKind::teacherCalled;
        if (std::exchange(callsForHelp_, calls) == calls) {
            return;
        }
    }
    if (witness_ != nullptr) {
        witness_->notifying(notice);
    }
    referee_.notify(std::move(notice));
    publish(origin);
}

bool Table::resume(const GameRecord& stored) {
    if (!referee_.resume(stored.events)) {
        return false;
    }
    takeUp(stored);
    publish();
    return true;
}

void Table::takeUp(const GameRecord& stored) {
    for (const Event& event : stored.events) {
        remember(event);
    }
    if (witness_ != nullptr) {
        witness_->resuming(stored.events);
    }
    seating_ = stored.summary.seating;
    if (recorder_ != nullptr) {
        recorder_->continueGame(stored);
    }
}

bool Table::recall(const Events& ofOneGame) {
    return std::ranges::all_of(ofOneGame, [this](const Event& event) {
        remember(event);
        return referee_.recall(event);
    });
}

void Table::setSeating(Seating seating) {
    seating_ = std::move(seating);
    if (recorder_ != nullptr) {
        recorder_->setSeating(seating_);
    }
}

void Table::seatNextGame(const Seating& seating) {
    if (referee_.phase() == Phase::over || referee_.anyRuling()) {
        nextSeating_ = seating;
    } else {
        reseat(seating);
    }
}

void Table::swapSides() {
    const std::optional<Seating> other = swapped(game(), seating_);
    if (!std::exchange(nextSeating_, std::nullopt) && other) {
        seatNextGame(*other);
    }
}

void Table::reseat(const Seating& seating) {
    if (swapped(game(), seating_) == seating) {
        score_.swapSides();
    } else if (seating != seating_) {
        score_ = {};
    }
    setSeating(seating);
}

void Table::beginNextOfMatch() {
    if (const auto* end = rulings_.empty() ? nullptr : rulings_.back().as<EndEvent>()) {
        score_.add(game(), *end);
    }
    if (const std::optional<Seating> next = std::exchange(nextSeating_, std::nullopt)) {
        reseat(*next);
    }
}

void Table::lookAfresh() {
    if (witness_ != nullptr) {
        witness_->lookingAfresh();
    }
    follower_ = std::make_unique<Follower>(game(), weighing_);
}

void Table::attend() {
    for (const auto& companion : companions_) {
        companion->settled(*this);
    }
}

void Table::publish(std::string origin) {
    for (Event& event : referee_.takeEvents()) {
        if (witness_ != nullptr) {
            witness_->heard(event);
        }
        event.origin = std::exchange(origin, {});
        if (event.number == 1) {
            beginNextOfMatch();
        }
        moment_ += !event.is<NoticeEvent, HintEvent>() ? 1 : 0;
        store(event);
        remember(event);
        listener_(event);
    }
}

Pictures Table::picturesFor(const Event& event) const {
    return keepsPictures_ && pictureSource_ ? pictureSource_(event) : Pictures();
}

void Table::store(const Event& event) {
    if (recorder_ != nullptr) {
        recorder_->record(game().rules(), event, picturesFor(event), timing_);
    }
}

void Table::remember(const Event& event) {
    if (event.number == 1) {
        rulings_.clear();
        history_.clear();
    }
    if (event.number > 0 && !event.is<NoticeEvent>()) {
        history_.push_back(event);
    }
    if (event.is<MoveEvent, EndEvent>()) {
        rulings_.push_back(event);
    } else if (const auto* correction = event.as<CorrectionEvent>()) {
        std::erase_if(rulings_, [&](const Event& ruling) {
            return std::ranges::count(correction->cancels, ruling.number) > 0;
        });
    }
}

TableSnapshot Table::snapshot() const {
    TableSnapshot table;
    table.phase = referee_.phase();
    table.paused = referee_.paused();
    table.question = referee_.openQuestion();
    if (recorder_ != nullptr) {
        table.game = recorder_->game();
        table.logTrouble = recorder_->trouble();
    }
    table.seating = seating_;
    table.nextSeating = nextSeating_;
    table.score = score_;
    table.callsForHelp = callsForHelp_;
    table.moment = moment_;
    if (const std::optional<Position>& seen = referee_.lastSeen()) {
        table.seen = game().text(*seen);
        table.seenIsPlayable = game().isPlayable(*seen);
    }
    if (table.phase == Phase::settingUp) {
        return table;
    }
    table.position = game().text(referee_.confirmed());
    table.toMove = referee_.nextName();
    table.confirmed = referee_.confirmed();
    table.anyRuling = referee_.anyRuling();
    table.foulIsLatest = referee_.latestFoul() != nullptr;
    table.foulMayStand = table.foulIsLatest && game().isPlayable(*referee_.latestFoul());
    table.putBack = referee_.describe(referee_.toPutBack());
    if (const std::optional<Move>& called = referee_.called()) {
        table.called = eventFor<CallEvent>(game(), referee_.toMove(), *called);
    }
    for (const Event& event : rulings_) {
        if (const auto* move = event.as<MoveEvent>()) {
            table.moves.push_back(*move);
        } else if (const auto* end = event.as<EndEvent>()) {
            table.end = *end;
            table.score.add(game(), *end);
        }
    }
    table.maySwap = (table.end || (!table.anyRuling && score_ != MatchScore())) && swapped(game(), seating_);
    return table;
}

bool Table::has(Cell cell) const {
    return follower_->has(cell);
}

std::optional<std::string> Table::nameOf(Cell cell) const {
    const std::optional<Place> place = follower_->placeOf(cell);
    return place ? std::optional(game().placeName(*place)) : std::nullopt;
}

}  // namespace bellwether
