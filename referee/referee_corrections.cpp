// How the referee is overruled. Nothing said is unsaid: a correction names the events that no longer count.
#include <utility>

#include "referee/referee.h"

namespace bellwether {

std::optional<CorrectionError> Referee::correct(const Correction& correction) {
    const Refusal refusal = std::visit([this](const auto& wish) { return apply(wish); }, correction);
    const bool overrules = !std::holds_alternative<GiveHint>(correction) &&
                           !std::holds_alternative<CallMove>(correction) &&
                           !std::holds_alternative<Pause>(correction);
    timesOverruled_ += !refusal && overrules ? 1 : 0;
    return refusal;
}

Referee::Refusal Referee::apply(const CancelRuling& /*cancel*/) {
    if (rulings_.empty()) {
        return CorrectionError::nothingToCancel;
    }
    undo(rulings_.size() - 1, CorrectionKind::cancel);
    return std::nullopt;
}

Referee::Refusal Referee::apply(const MoveStands& /*stands*/) {
    if (latestFoul() == nullptr) {
        return CorrectionError::noFoul;
    }
    const Position made = *latestFoul();
    if (!game_->isPlayable(made)) {
        return CorrectionError::unplayableBoard;
    }
    std::vector<int> cancelled = undoRulingsFrom(rulings_.size() - 1);
    goOnFrom(made, nextAfter(made), CorrectionKind::moveStands, std::move(cancelled));
    return std::nullopt;
}

Referee::Refusal Referee::apply(const PlayAgain& /*again*/) {
    return latestFoul() != nullptr ? apply(CancelRuling{}) : CorrectionError::noFoul;
}

Referee::Refusal Referee::apply(const GoOnFromBoard& goOn) {
    if (!lastSeen_ || !game_->isPlayable(*lastSeen_)) {
        return CorrectionError::unplayableBoard;
    }
    const Side guess = nextOnBoard_.value_or(underWay() ? nextAfter(*lastSeen_) : game_->firstToMove());
    return apply(SetPosition{game_->text(*lastSeen_), goOn.toMove.value_or(guess)});
}

/// If one side alone made the change, its opponent.
Side Referee::nextAfter(const Position& seen) const {
    const Explanation explanation = game_->explain(confirmed_, toMove_, seen);
    const bool first = explanation.of(Side::first).acted();
    return first == explanation.of(Side::second).acted() ? toMove_ : first ? Side::second : Side::first;
}

Referee::Refusal Referee::apply(const TakeBack& takeBack) {
    if (takeBack.moves < 1 || takeBack.moves > movesMade()) {
        return CorrectionError::tooFewMoves;
    }
    std::size_t first = rulings_.size();
    for (int left = takeBack.moves; left > 0;) {
        --first;
        left -= rulings_[first].kind == Ruling::Kind::move ? 1 : 0;
    }
    undo(first, CorrectionKind::takeBack);
    return std::nullopt;
}

Referee::Refusal Referee::apply(const EnterMove& entered) {
    if (!underWay()) {
        return CorrectionError::noGame;
    }
    for (const Move& move : movesNow()) {
        if (game_->placeName(move.shift.from) == entered.from &&
            game_->placeName(move.shift.to) == entered.to &&
            (entered.position.empty() || game_->text(move.after) == entered.position)) {
            record(correction(CorrectionKind::enterMove));
            undoing_ = false;
            play(move);
            if (underWay()) {
                awaitBoard();
            }
            return std::nullopt;
        }
    }
    return CorrectionError::illegalMove;
}

Referee::Refusal Referee::apply(const SetPosition& set) {
    const auto position = game_->parse(set.position);
    if (!position || !game_->isPlayable(*position)) {
        return CorrectionError::unplayablePosition;
    }
    if (!underWay()) {
        startFrom(*position, set.toMove);
    }
    goOnFrom(*position, set.toMove, CorrectionKind::setPosition);
    return std::nullopt;
}

Referee::Refusal Referee::apply(const SetStart& start) {
    const auto position = game_->parse(start.position);
    if (!position || !game_->isStart(*position)) {
        return CorrectionError::unplayablePosition;
    }
    if (underWay() && anyRuling()) {
        return CorrectionError::outdated;
    }
    begin(*position);
    record(correction(CorrectionKind::setPosition));
    return std::nullopt;
}

Referee::Refusal Referee::apply(const Pause& /*pause*/) {
    if (paused_) {
        return CorrectionError::alreadyPaused;
    }
    paused_ = true;
    question_.reset();
    record(correction(CorrectionKind::pause));
    return std::nullopt;
}

Referee::Refusal Referee::apply(const Resume& /*resume*/) {
    if (!paused_) {
        return CorrectionError::notPaused;
    }
    paused_ = false;
    record(correction(CorrectionKind::resume));
    if (phase_ == Phase::playing) {
        awaitBoard();
    }
    return std::nullopt;
}

Referee::Refusal Referee::apply(const EndGame& end) {
    if (!underWay()) {
        return CorrectionError::noGame;
    }
    record(correction(CorrectionKind::end));
    openRuling(Ruling::Kind::decree);
    if (end.winner || end.draw) {
        finish({end.winner ? nameOf(*end.winner) : "draw", "declared"});
    } else {
        finish({std::nullopt, "abandoned"});
    }
    return std::nullopt;
}

Referee::Refusal Referee::apply(const Answer& answer) {
    if (!question_) {
        return CorrectionError::noQuestion;
    }
    const Question question = *question_;
    question_.reset();
    if (answer.yes && question.kind == QuestionKind::lostTrack) {
        lastSeen_ = question.position;
        goOnFrom(question.position, question.next, CorrectionKind::yes);
        return std::nullopt;
    }
    record(correction(answer.yes ? CorrectionKind::yes : CorrectionKind::no));
    if (question.kind == QuestionKind::startAgain || question.kind == QuestionKind::guessedStart) {
        if (answer.yes) {
            begin(question.position);
        }
    } else if (answer.yes) {
        see(question.position);
    } else {
        phase_ = Phase::restoring;
        notify({.kind = NoticeKind::showPosition, .position = game_->text(confirmed_)});
    }
    return std::nullopt;
}

std::vector<int> Referee::undoRulingsFrom(std::size_t first) {
    called_.reset();
    confirmed_ = rulings_[first].confirmed;
    toMove_ = rulings_[first].toMove;
    std::vector<int> cancelled;
    for (std::size_t index = first; index < rulings_.size(); ++index) {
        cancelled.insert(cancelled.end(), rulings_[index].events.begin(), rulings_[index].events.end());
    }
    rulings_.resize(first);
    return cancelled;
}

void Referee::reopen(int event) {
    CorrectionEvent review = correction(CorrectionKind::review, undoEventsFrom(event));
    review.reopens = event;
    record(std::move(review));
}

/// Unlike an undoing at the table, it may part a move from the end that it brought.
std::vector<int> Referee::undoEventsFrom(int event) {
    std::set<int> cancelled;
    if (phase_ == Phase::over && endNumber_ >= event) {
        cancelled.insert(endNumber_);
    }
    const auto first = std::ranges::find_if(rulings_, [&](const Ruling& ruling) {
        return !ruling.events.empty() && ruling.events.front() >= event;
    });
    if (first != rulings_.end()) {
        const std::vector<int> whole = undoRulingsFrom(first - rulings_.begin());
        cancelled.insert(whole.begin(), whole.end());
    }
    while (anyRuling() && !rulings_.back().events.empty() && rulings_.back().events.back() >= event) {
        cancelled.insert(rulings_.back().events.back());
        rulings_.back().events.pop_back();
    }
    if (phase_ != Phase::over || endNumber_ >= event) {
        const bool foulOnBoard = latestFoul() != nullptr && rulings_.back().events.size() == 1;
        phase_ = foulOnBoard ? Phase::restoring : Phase::playing;
    }
    undoing_ = false;
    toPutBack_.clear();
    question_.reset();
    return {cancelled.begin(), cancelled.end()};
}

void Referee::undo(std::size_t firstRuling, CorrectionKind kind) {
    undoing_ = undoing_ || !game_->same(confirmed_, rulings_[firstRuling].confirmed);
    record(correction(kind, undoRulingsFrom(firstRuling)));
    awaitBoard();
}

void Referee::goOnFrom(const Position& position, Side toMove, CorrectionKind kind, std::vector<int> cancels) {
    const bool leavesFoul =
        kind == CorrectionKind::playedOn && phase_ == Phase::restoring && latestFoul() != nullptr;
    const int foul = leavesFoul && rulings_.back().events.size() == 1 ? rulings_.back().events.front() : 0;
    openRuling(Ruling::Kind::decree);
    called_.reset();
    undoing_ = !game_->same(confirmed_, position);
    // By way of its text, so that like pieces get the same numbers when the log is read again.
    confirmed_ = game_->explain(confirmed_, toMove_, *game_->parse(game_->text(position))).identified;
    toMove_ = toMove;
    CorrectionEvent event = correction(kind, std::move(cancels));
    event.notPutBack = foul;
    recordRuling(std::move(event));
    awaitBoard();
    checkForEnd();
}

void Referee::awaitBoard() {
    question_.reset();
    toPutBack_.clear();
    if (lastSeen_ && game_->same(*lastSeen_, confirmed_)) {
        phase_ = Phase::playing;
        undoing_ = false;
        return;
    }
    phase_ = Phase::restoring;
    if (lastSeen_) {
        toPutBack_ = shiftsBack(game_->explain(confirmed_, toMove_, *lastSeen_));
    }
}

CorrectionEvent Referee::correction(CorrectionKind kind, std::vector<int> cancels) const {
    CorrectionEvent event{kind, std::move(cancels), {}, {}, {}};
    if (phase_ != Phase::settingUp) {
        event.position = game_->text(confirmed_);
        event.next = nextName();
        for (const Piece& piece : confirmed_.pieces) {
            event.pieces.push_back(game_->placeName(piece.place));
        }
    }
    return event;
}

}  // namespace bellwether
