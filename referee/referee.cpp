// From a resting position to a ruling. What the person in charge can do is in referee_corrections.cpp.
#include "referee/referee.h"

#include <algorithm>
#include <utility>

namespace bellwether {

namespace {

/// Before this many moves, a start position is more likely a foul than the wish for a new game.
constexpr int movesBeforeRestart = 4;
constexpr int repetitionsForDraw = 3;

bool isRuledOnYes(QuestionKind kind) {
    return kind == QuestionKind::missingPiece || kind == QuestionKind::piled || kind == QuestionKind::unsure;
}

}  // namespace

std::vector<Shift> shiftsBack(const Explanation& explanation) {
    std::vector<Shift> back;
    for (const auto* shifts :
         {&explanation.of(Side::first).shifts, &explanation.of(Side::second).shifts, &explanation.taken}) {
        for (const Shift& shift : *shifts) {
            back.push_back({shift.piece, shift.to, shift.from, shift.turned});
        }
    }
    return back;
}

Referee::Referee(std::shared_ptr<const Game> game) : game_(std::move(game)) {}

void Referee::see(const Position& seen) {
    const bool firstSight = !lastSeen_;
    lastSeen_ = seen;
    nextOnBoard_.reset();
    if (paused_) {
        return;
    }
    if (beginsNewGame(seen)) {
        begin(seen);
        return;
    }
    if (phase_ == Phase::settingUp && firstSight) {
        notify({.kind = NoticeKind::awaitingStart, .position = game_->text(game_->usualStart())});
    }
    if (phase_ == Phase::playing) {
        rule(seen);
    } else if (phase_ == Phase::restoring) {
        awaitRestoration(seen);
    }
    if (phase_ == Phase::restoring && !undoing_ && game_->isStart(seen)) {
        ask({.kind = QuestionKind::startAgain, .position = seen, .next = game_->firstToMove()});
    }
}

bool Referee::readyForNewGame() const {
    return !underWay() || rulings_.empty() || movesMade() >= movesBeforeRestart;
}

bool Referee::beginsNewGame(const Position& seen) const {
    if (!game_->isStart(seen) || !readyForNewGame()) {
        return false;
    }
    return !underWay() || (!game_->same(seen, confirmed_) && !legalMoveTo(seen));
}

void Referee::begin(const Position& start) {
    lastSeen_ = start;
    startFrom(start, game_->firstToMove());
}

void Referee::startFrom(const Position& position, Side toMove) {
    const bool replaces = underWay() && rulings_.empty();
    if (underWay() && !replaces) {
        abandon();
    }
    if (!replaces) {
        eventNumber_ = 0;
    }
    const std::string text = game_->text(position);
    confirmed_ = *game_->parse(text);  // Numbers the pieces in the order of the text.
    toMove_ = toMove;
    phase_ = Phase::playing;
    undoing_ = false;
    rulings_.clear();
    toPutBack_.clear();
    question_.reset();
    called_.reset();
    record(StartEvent{std::string(game_->name()), text, nextName(), replaces});
}

void Referee::abandon() {
    // Pieces go back to the start one by one, and each step may have looked like a foul.
    std::size_t firstFoul = rulings_.size();
    while (firstFoul > 0 && rulings_[firstFoul - 1].kind == Ruling::Kind::violation) {
        --firstFoul;
    }
    if (firstFoul < rulings_.size()) {
        record(correction(CorrectionKind::cancel, undoRulingsFrom(firstFoul)));
    }
    finish({std::nullopt, "abandoned"});
}

void Referee::rule(const Position& seen) {
    question_.reset();
    toMove_ = moverOf(seen);
    const Explanation explanation = game_->explain(confirmed_, toMove_, seen);
    const Conduct& mover = explanation.of(toMove_);
    const Conduct& other = explanation.of(opponent(toMove_));
    const bool asCalled = called_ && mover.move && game_->same(mover.move->after, called_->after);
    if (called_ && !asCalled && !game_->same(seen, confirmed_)) {
        putSlipRight(explanation, *called_);
    } else if (explanation.senseless) {
        notify({.kind = NoticeKind::showPosition, .position = game_->text(confirmed_)});
    } else if (other.acted() && !mover.acted()) {
        penalise(explanation, {opponent(toMove_)});
    } else if (mover.move) {
        play(*mover.move);
        if (phase_ == Phase::playing) {
            rule(seen);
        }
    } else if (other.acted()) {
        penalise(explanation, {Side::first, Side::second});
    } else if (mover.acted()) {
        penalise(explanation, {toMove_});
    }
}

void Referee::awaitRestoration(const Position& seen) {
    const std::optional<Move> move = undoing_ ? std::nullopt : legalMoveTo(seen);
    if (!move && !game_->same(seen, confirmed_)) {
        std::vector<Shift> left = shiftsBack(game_->explain(confirmed_, toMove_, seen));
        if (left != toPutBack_) {
            toPutBack_ = std::move(left);
            question_.reset();
            // With every piece on its place, only the order in a stack can be wrong.
            notify(toPutBack_.empty()
                       ? NoticeEvent{.kind = NoticeKind::showPosition, .position = game_->text(confirmed_)}
                       : NoticeEvent{.kind = NoticeKind::putBack, .putBack = describe(toPutBack_)});
        }
        return;
    }
    phase_ = Phase::playing;
    undoing_ = false;
    toPutBack_.clear();
    question_.reset();
    recordRuling(RestoredEvent{nextName()});
    checkForEnd();
    if (move && phase_ == Phase::playing) {
        play(*move);
    }
}

void Referee::play(const Move& move) {
    const Side mover = confirmed_.at(move.shift.piece).side;
    toMove_ = mover;
    openRuling(Ruling::Kind::move);
    toMove_ = opponent(mover);
    confirmed_ = move.after;
    recordRuling(MoveEvent{nameOf(mover), move.shift.piece, game_->placeName(move.shift.from),
                           game_->placeName(move.shift.to), game_->text(confirmed_)});
    called_.reset();
    checkForEnd();
    if (phase_ != Phase::over && repeatedTooOften()) {
        finish({"draw", "repetition"});
    }
}

bool Referee::repeatedTooOften() const {
    int times = 1;  // The move just made. Each earlier one led to the state before the ruling after it.
    for (std::size_t index = 1; index < rulings_.size(); ++index) {
        const Ruling& after = rulings_[index];
        if (rulings_[index - 1].kind == Ruling::Kind::move && after.toMove == toMove_ &&
            game_->repeats(after.confirmed, confirmed_)) {
            ++times;
        }
    }
    return times >= repetitionsForDraw;
}

void Referee::penalise(const Explanation& explanation, const std::vector<Side>& offenders) {
    openRuling(Ruling::Kind::violation);
    rulings_.back().foul = explanation.identified;
    if (offenders.size() == 1 && forfeitsTurn(game_->rules())) {
        toMove_ = opponent(offenders.front());
    }
    phase_ = Phase::restoring;
    toPutBack_ = shiftsBack(explanation);

    ViolationEvent violation{{}, {}, describe(toPutBack_), game_->text(confirmed_), nameOf(toMove_)};
    violation.seen = game_->text(explanation.identified);
    std::set<Foul> fouls;
    for (const Side side : offenders) {
        violation.offenders.push_back(nameOf(side));
        fouls.insert(explanation.of(side).fouls.begin(), explanation.of(side).fouls.end());
    }
    for (const Foul foul : fouls) {
        violation.kinds.emplace_back(game_->foulName(foul));
    }
    recordRuling(std::move(violation));
}

void Referee::checkForEnd() {
    if (const auto outcome = game_->outcome(confirmed_, toMove_)) {
        finish({outcome->winner ? nameOf(*outcome->winner) : "draw", std::string(outcome->reason)});
    }
}

void Referee::finish(EndEvent end) {
    phase_ = Phase::over;
    called_.reset();
    toPutBack_.clear();
    question_.reset();
    recordRuling(std::move(end));
    endNumber_ = eventNumber_;
}

void Referee::notify(NoticeEvent notice) {
    if (notice.kind == NoticeKind::missingPiece && notice.places.size() == 1) {
        std::set<Side> sides;
        for (const Piece& piece : confirmed_.pieces) {
            if (game_->placeName(piece.place) == notice.places.front()) {
                sides.insert(piece.side);
            }
        }
        notice.piece = sides.size() == 1 ? nameOf(*sides.begin()) : "";
    }
    record(std::move(notice));
}

void Referee::ask(const Question& question) {
    QuestionEvent event = describe(question);
    if (openQuestion() != event) {
        question_ = question;
        asked_ = event;
        record(std::move(event));
    }
}

void Referee::openRuling(Ruling::Kind kind) {
    rulings_.push_back({kind, confirmed_, toMove_, {}});
}

void Referee::recordRuling(Fact fact) {
    record(std::move(fact));
    if (!rulings_.empty()) {
        rulings_.back().events.push_back(eventNumber_);
    }
}

void Referee::record(Fact fact) {
    events_.push_back({time_, phase_ == Phase::settingUp ? 0 : ++eventNumber_, std::move(fact)});
}

Events Referee::takeEvents() {
    return std::exchange(events_, {});
}

bool Referee::turnOpen() const {
    return underWay() && rulings_.empty() && !called_ && game_->eitherMayBegin();
}

Side Referee::moverOf(const Position& seen) const {
    if (!turnOpen()) {
        return toMove_;
    }
    const auto claim = [&](Side side) {
        const Explanation explanation = game_->explain(confirmed_, side, seen);
        const Conduct& own = explanation.of(side);
        if (!own.move) {
            return own.acted() ? 1 : 0;
        }
        return game_->explain(own.move->after, opponent(side), seen).of(opponent(side)).fouls.empty() ? 3 : 2;
    };
    return claim(Side::second) > claim(Side::first) ? Side::second : Side::first;
}

std::vector<Move> Referee::movesNow() const {
    std::vector<Move> moves = game_->legalMoves(confirmed_, toMove_);
    if (turnOpen()) {
        const std::vector<Move> others = game_->legalMoves(confirmed_, opponent(toMove_));
        moves.insert(moves.end(), others.begin(), others.end());
    }
    return moves;
}

std::optional<Move> Referee::legalMoveTo(const Position& seen) const {
    for (const Move& move : called_ ? std::vector{*called_} : movesNow()) {
        if (game_->same(move.after, seen)) {
            return move;
        }
    }
    return std::nullopt;
}

const Position* Referee::latestFoul() const {
    return anyRuling() && rulings_.back().foul ? &*rulings_.back().foul : nullptr;
}

int Referee::movesMade() const {
    return static_cast<int>(std::ranges::count(rulings_, Ruling::Kind::move, &Ruling::kind));
}

std::vector<PutBack> Referee::describe(const std::vector<Shift>& shifts) const {
    std::vector<PutBack> described;
    described.reserve(shifts.size());
    for (const Shift& shift : shifts) {
        const Piece& piece = confirmed_.at(shift.piece);
        described.push_back({nameOf(piece.side), shift.piece, game_->placeName(shift.from),
                             game_->placeName(shift.to), std::string(game_->statusName(piece.status)),
                             shift.turned});
    }
    return described;
}

QuestionEvent Referee::describe(const Question& question) const {
    QuestionEvent event{question.kind, game_->text(question.position), game_->placeNames(question.places),
                        nameOf(question.next)};
    if (isRuledOnYes(question.kind)) {
        Referee trial = *this;
        trial.events_.clear();
        trial.see(question.position);
        event.next = trial.nameOf(trial.toMove_);
        for (const Event& outcome : trial.events_) {
            if (const auto* violation = outcome.as<ViolationEvent>()) {
                event.penalises = violation->offenders;
            }
        }
    }
    return event;
}

std::optional<QuestionEvent> Referee::openQuestion() const {
    return question_ ? std::optional(asked_) : std::nullopt;
}

}  // namespace bellwether
