// From stored events back to the referee's state, with every ruling that may still be undone.
#include <algorithm>
#include <utility>

#include "referee/referee.h"

namespace bellwether {

namespace {

std::optional<Position> playable(const Game& game, const std::string& text) {
    const auto position = game.parse(text);
    return position && game.isPlayable(*position) ? std::optional(*position) : std::nullopt;
}

/// A game lists a move once, though any of several like pieces on one place may have made it.
std::optional<Position> madeWith(PieceId id, const Move& move, const Position& before) {
    const Piece& listed = before.at(move.shift.piece);
    if (static_cast<std::size_t>(id) >= before.pieces.size() || before.at(id).side != listed.side ||
        before.at(id).place != listed.place) {
        return std::nullopt;
    }
    Position after = move.after;
    if (after.at(id).place != move.shift.to) {
        if (before.at(id).status != listed.status) {
            return std::nullopt;
        }
        std::swap(after.at(id), after.at(move.shift.piece));
    }
    return after;
}

}  // namespace

bool Referee::resume(const Events& ofOneGame, const std::optional<Position>& onBoard) {
    Referee resumed(game_);
    if (!std::ranges::all_of(ofOneGame, [&](const Event& event) { return resumed.recall(event); }) ||
        !resumed.underWay()) {
        return false;
    }
    resumed.time_ = time_;
    resumed.timesOverruled_ = timesOverruled_ + (onBoard ? 0 : 1);
    *this = std::move(resumed);
    question_.reset();
    record(correction(CorrectionKind::resume));

    // The program may have stopped between the last move and the end that it brought.
    if (phase_ == Phase::playing) {
        checkForEnd();
    }
    if (underWay() && anyRuling() && rulings_.back().kind == Ruling::Kind::move && repeatedTooOften()) {
        finish({"draw", "repetition"});
    }
    lastSeen_ = onBoard;
    if (underWay() && !onBoard) {
        phase_ = Phase::restoring;
        notify({.kind = NoticeKind::showPosition, .position = game_->text(confirmed_)});
        if (!toPutBack_.empty()) {
            notify({.kind = NoticeKind::putBack, .putBack = describe(toPutBack_)});
        }
    }
    return true;
}

bool Referee::recall(const Event& event) {
    const auto* start = event.as<StartEvent>();
    if (event.number != eventNumber_ + 1 || (start == nullptr && phase_ == Phase::settingUp)) {
        return false;
    }
    eventNumber_ = event.number;
    const auto addToRuling = [&] {
        if (anyRuling()) {
            rulings_.back().events.push_back(eventNumber_);
        }
        toPutBack_.clear();
        undoing_ = false;
    };
    if (start != nullptr) {
        return recall(*start);
    }
    if (const auto* move = event.as<MoveEvent>()) {
        return recall(*move);
    }
    if (const auto* violation = event.as<ViolationEvent>()) {
        return recall(*violation);
    }
    if (const auto* corrected = event.as<CorrectionEvent>()) {
        return recall(*corrected);
    }
    if (const auto* end = event.as<EndEvent>()) {
        addToRuling();
        endNumber_ = event.number;
        const bool named = !end->winner || end->winner == "draw" || game_->sideNamed(*end->winner);
        return std::exchange(phase_, Phase::over) != Phase::over && named;
    }
    if (event.as<RestoredEvent>() != nullptr) {
        addToRuling();
        return std::exchange(phase_, Phase::playing) != Phase::over;
    }
    if (const auto* question = event.as<QuestionEvent>()) {
        question_ = Question{.kind = question->kind, .position = {}};
    }
    return true;
}

bool Referee::recall(const StartEvent& start) {
    const std::optional<Position> position = playable(*game_, start.position);
    const std::optional<Side> next =
        start.next == eitherSide ? game_->firstToMove() : game_->sideNamed(start.next);
    if (!position || !next || start.game != game_->name() || start.replaces != underWay() ||
        phase_ == Phase::over || movesMade() > 0) {
        return false;
    }
    confirmed_ = *position;
    toMove_ = *next;
    phase_ = Phase::playing;
    rulings_.clear();
    return true;
}

bool Referee::recall(const MoveEvent& made) {
    const std::vector<Move> moves = underWay() ? movesNow() : std::vector<Move>();
    const auto move = std::ranges::find_if(moves, [&](const Move& legal) {
        return game_->placeName(legal.shift.to) == made.to &&
               game_->placeName(legal.shift.from) == made.from &&
               nameOf(confirmed_.at(legal.shift.piece).side) == made.side &&
               game_->text(legal.after) == made.position;
    });
    std::optional<Position> after = move == moves.end() ? std::nullopt : madeWith(made.id, *move, confirmed_);
    if (!after) {
        return false;
    }
    toMove_ = confirmed_.at(made.id).side;
    rulings_.push_back({Ruling::Kind::move, confirmed_, toMove_, {eventNumber_}});
    confirmed_ = std::move(*after);
    toMove_ = opponent(toMove_);
    phase_ = Phase::playing;
    toPutBack_.clear();
    undoing_ = false;
    return true;
}

bool Referee::recall(const ViolationEvent& violation) {
    const std::optional<Side> next = game_->sideNamed(violation.next);
    const auto isSide = [&](const std::string& name) { return game_->sideNamed(name).has_value(); };
    if (!underWay() || !next || violation.restore != game_->text(confirmed_) || violation.offenders.empty() ||
        !std::ranges::all_of(violation.offenders, isSide)) {
        return false;
    }
    const auto seen = game_->parse(violation.seen);
    toPutBack_ = seen ? shiftsBack(game_->explain(confirmed_, toMove_, *seen)) : std::vector<Shift>();
    rulings_.push_back({Ruling::Kind::violation,
                        confirmed_,
                        toMove_,
                        {eventNumber_},
                        seen ? std::optional(*seen) : std::nullopt});
    toMove_ = *next;
    phase_ = Phase::restoring;
    return true;
}

bool Referee::recall(const CorrectionEvent& corrected) {
    const std::optional<Side> next = game_->sideNamed(corrected.next);
    using enum CorrectionKind;
    if (corrected.kind == review || corrected.reopens != 0) {
        return corrected.kind == review && corrected.reopens > 1 && corrected.reopens <= eventNumber_ &&
               undoEventsFrom(corrected.reopens) == corrected.cancels &&
               corrected.position == game_->text(confirmed_);
    }
    const bool foundTrack = corrected.kind == yes && question_ && question_->kind == QuestionKind::lostTrack;
    const bool setsPosition = foundTrack || corrected.kind == setPosition || corrected.kind == moveStands ||
                              corrected.kind == playedOn || corrected.kind == selfCorrection;
    if (corrected.notPutBack != 0 &&
        (latestFoul() == nullptr || rulings_.back().events.front() != corrected.notPutBack)) {
        return false;
    }
    const Position before = confirmed_;
    if (!corrected.cancels.empty()) {
        const auto first = std::ranges::find_if(rulings_, [&](const Ruling& ruling) {
            return !ruling.events.empty() && ruling.events.front() == corrected.cancels.front();
        });
        if (first == rulings_.end() || undoRulingsFrom(first - rulings_.begin()) != corrected.cancels) {
            return false;
        }
        phase_ = Phase::playing;
        toPutBack_.clear();
    }
    if (next && setsPosition) {
        const std::optional<Position> position = playable(*game_, corrected.position);
        if (!position) {
            return false;
        }
        rulings_.push_back({Ruling::Kind::decree, confirmed_, toMove_, {eventNumber_}});
        confirmed_ = game_->explain(confirmed_, toMove_, *position).identified;
        toPutBack_.clear();
    } else if (corrected.kind == CorrectionKind::end) {
        openRuling(Ruling::Kind::decree);
    }
    undoing_ = undoing_ || !game_->same(before, confirmed_);
    toMove_ = next.value_or(toMove_);
    if (corrected.kind == playedOn || corrected.kind == selfCorrection) {
        undoing_ = false;
        if (std::exchange(phase_, Phase::playing) == Phase::over) {
            return false;
        }
    }
    return corrected.position == game_->text(confirmed_);
}

}  // namespace bellwether
