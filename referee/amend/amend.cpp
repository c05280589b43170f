#include "referee/amend/amend.h"

#include <algorithm>

namespace bellwether {

namespace {

Side sideOf(const Game& game, const std::string& name) {
    return game.sideName(Side::second) == name ? Side::second : Side::first;
}

bool isAnswer(const Event& event) {
    return event.is(CorrectionKind::yes) || event.is(CorrectionKind::no);
}

class Amender {
public:
    using Refusal = std::optional<CorrectionError>;

    Amender(const std::shared_ptr<const Game>& game, const Events& stored)
        : game_(*game),
          referee_(game),
          line_(currentLine(stored)),
          open_(openQuestions(stored)),
          amended_{stored, {}} {}

    Result<Amended, CorrectionError> run(const Amendment& amendment) {
        if (line_.empty() || !std::ranges::all_of(amended_.events, [this](const Event& event) {
                return referee_.recall(event);
            })) {
            return CorrectionError::unplayablePosition;
        }
        const auto target = std::ranges::find(line_, amendment.event, &Event::number);
        const Events later(target == line_.end() ? target : target + 1, line_.end());
        const Event none{.fact = NoticeEvent{}};
        if (const Refusal refusal = change(target == line_.end() ? none : *target, later, amendment.change)) {
            return *refusal;
        }
        collect();
        amended_.changeEnds = amended_.events.size();
        if (!std::holds_alternative<EndGame>(amendment.change)) {
            collect(&*target, 0);
            keep(target->number);
        }
        return amended_;
    }

private:
    Refusal change(const Event& target, const Events& later, const Correction& wish) {
        if (const auto* end = std::get_if<EndGame>(&wish)) {
            return setResult(*end);
        }
        if (const auto* move = std::get_if<EnterMove>(&wish)) {
            return replaceMove(target, *move);
        }
        if (const auto* given = std::get_if<Answer>(&wish)) {
            return answer(target, *given);
        }
        if (std::holds_alternative<CancelRuling>(wish) || std::holds_alternative<MoveStands>(wish) ||
            std::holds_alternative<PlayAgain>(wish)) {
            return cancelFoul(target, later);
        }
        return CorrectionError::notAfterwards;
    }

    /// The review is dated like the last event that stays, so that the playing time goes on from there.
    void reopen(int event, Seconds goOnAt) {
        referee_.setTime(amended_.events.at(event - 2).time);
        referee_.reopen(event);
        referee_.setTime(goOnAt);
    }

    void putOnBoard(const Position& position, Seconds time) {
        referee_.accept({time, {Verdict::Glimpse{position, std::nullopt}}});
    }

    Refusal setResult(const EndGame& wish) {
        const auto end = std::ranges::find_if(line_, &Event::is<EndEvent>);
        referee_.setTime(line_.back().time);
        if (end != line_.end()) {
            reopen(end->number, end->time);
        }
        return referee_.correct(wish);
    }

    Refusal replaceMove(const Event& target, const EnterMove& wish) {
        if (target.as<MoveEvent>() == nullptr) {
            return CorrectionError::noMove;
        }
        reopen(target.number, target.time);
        if (const std::optional<Move> move = moveLike(referee_.movesNow(), wish)) {
            putOnBoard(move->after, target.time);
            amended_.filmFrom = target.time;
            return referee_.correct(EnterMove{wish.from, wish.to, game_.text(move->after)});
        }
        return CorrectionError::illegalMove;
    }

    Refusal answer(const Event& target, const Answer& given) {
        if (std::ranges::count(open_, target.number, &Event::number) == 0) {
            return CorrectionError::noQuestion;
        }
        reopen(target.number, target.time);
        ask(*target.as<QuestionEvent>());
        const Refusal refusal = referee_.correct(given);
        if (given.yes) {
            amended_.filmFrom = target.time;
        } else {
            referee_.see(Position(referee_.confirmed()));
        }
        return refusal;
    }

    /// What the players did decides: a move that they left on the board stands, and the turn goes to whoever
    /// took it.
    Refusal cancelFoul(const Event& target, const Events& later) {
        const auto* foul = target.as<ViolationEvent>();
        if (foul == nullptr) {
            return CorrectionError::noFoul;
        }
        const auto next = std::ranges::find_if(later, &Event::is<RestoredEvent, MoveEvent>);
        const bool putBack = next != later.end() && next->as<RestoredEvent>() != nullptr;
        reopen(target.number + 1, target.time);
        if (const Position* made = referee_.latestFoul();
            !putBack && made != nullptr && game_.isPlayable(*made)) {
            putOnBoard(Position(*made), target.time);
            amended_.filmFrom = target.time;
            return referee_.correct(MoveStands{});
        }
        putOnBoard(*game_.parse(foul->restore), putBack ? next->time : target.time);
        const Refusal refusal = referee_.correct(CancelRuling{});
        if (putBack) {
            amended_.filmFrom = next->time;
            const auto move = std::ranges::find_if(next, later.end(), &Event::is<MoveEvent>);
            playOn(game_.text(referee_.confirmed()),
                   move != later.end() ? move->as<MoveEvent>()->side : foul->next, next->time);
        }
        return refusal;
    }

    void ask(const QuestionEvent& asked) {
        Question question{asked.kind, *game_.parse(asked.position), {}, sideOf(game_, asked.next)};
        for (const Position& position : {referee_.confirmed(), question.position}) {
            for (const Piece& piece : position.pieces) {
                if (std::ranges::count(asked.places, game_.placeName(piece.place)) > 0 &&
                    std::ranges::count(question.places, piece.place) == 0) {
                    question.places.push_back(piece.place);
                }
            }
        }
        referee_.ask(question);
    }

    void playOn(const std::string& position, const std::string& side, Seconds time) {
        referee_.accept({time, {Verdict::PlayOn{*game_.parse(position), sideOf(game_, side)}}});
    }

    /// Of several between the same places, the one that leads to the named position.
    [[nodiscard]] std::optional<Move> moveLike(const std::vector<Move>& moves, const EnterMove& like) const {
        std::optional<Move> found;
        for (const Move& move : moves) {
            if (game_.placeName(move.shift.from) == like.from && game_.placeName(move.shift.to) == like.to &&
                (!found || game_.text(move.after) == like.position)) {
                found = move;
            }
        }
        return found;
    }

    /// Tells the rulings after that event again.
    void keep(int after) {
        std::string recorded;  // The position as the stored events have it.
        for (const Event& event : line_) {
            if (event.number > after && referee_.underWay()) {
                referee_.setTime(event.time);
                const std::size_t known = amended_.events.size();
                keep(event, recorded);
                collect(&event, known);
            }
            std::visit(
                [&]<typename Kind>(const Kind& fact) {
                    if constexpr (std::is_same_v<Kind, StartEvent> || std::is_same_v<Kind, MoveEvent> ||
                                  std::is_same_v<Kind, CorrectionEvent>) {
                        recorded = fact.position;
                    }
                },
                event.fact);
        }
    }

    void keep(const Event& event, const std::string& recorded) {
        const bool asRecorded = game_.text(referee_.confirmed()) == recorded;
        if (const auto* move = event.as<MoveEvent>()) {
            keepMove(*move, recorded, event.time);
        } else if (const auto* foul = event.as<ViolationEvent>()) {
            keepFoul(*foul);
        } else if (event.as<RestoredEvent>() != nullptr) {
            referee_.see(Position(referee_.confirmed()));
        } else if (const auto* correction = event.as<CorrectionEvent>()) {
            if (correction->position != recorded) {
                playOn(correction->position, correction->next, event.time);
            }
        } else if (const auto* end = event.as<EndEvent>()) {
            if (const std::optional<EndGame> declared = declarationOf(game_, *end)) {
                std::ignore = referee_.correct(*declared);
            }
        } else if (asRecorded && std::ranges::count(open_, event.number, &Event::number) > 0) {
            ask(*event.as<QuestionEvent>());
        }
    }

    void keepMove(const MoveEvent& made, const std::string& recorded, Seconds time) {
        const auto fitting = [&] {
            return moveLike(game_.legalMoves(referee_.confirmed(), sideOf(game_, made.side)),
                            {made.from, made.to, made.position});
        };
        playOn(fitting() ? game_.text(referee_.confirmed()) : recorded, made.side, time);
        if (const std::optional<Move> move = fitting(); move && referee_.underWay()) {
            referee_.see(move->after);
        }
    }

    /// Only if it is still the very same foul.
    void keepFoul(const ViolationEvent& foul) {
        const auto seen = game_.parse(foul.seen);
        if (!seen || game_.text(referee_.confirmed()) != foul.restore) {
            return;
        }
        Referee trial = referee_;
        trial.see(*seen);
        const Events ruled = trial.takeEvents();
        const auto* again = ruled.empty() ? nullptr : ruled.front().as<ViolationEvent>();
        if (again != nullptr && again->offenders == foul.offenders && again->kinds == foul.kinds) {
            referee_.see(*seen);
        }
    }

    /// Takes the referee's events. Those from `first` on that are of the same kind repeat `stored`.
    void collect(const Event* stored = nullptr, std::size_t first = 0) {
        const Events fresh = referee_.takeEvents();
        amended_.events.insert(amended_.events.end(), fresh.begin(), fresh.end());
        for (std::size_t index = std::max(first, storedCount_);
             stored != nullptr && index < amended_.events.size(); ++index) {
            const Event& event = amended_.events[index];
            if (event.fact.index() == stored->fact.index() || event.as<EndEvent>() != nullptr) {
                amended_.repeats[event.number] = stored->number;
            }
        }
    }

    const Game& game_;
    Referee referee_;
    Events line_;
    Events open_;
    Amended amended_;
    std::size_t storedCount_ = amended_.events.size();
};

}  // namespace

Result<Amended, CorrectionError> amend(const std::shared_ptr<const Game>& game, const Events& stored,
                                       const Amendment& amendment) {
    return Amender(game, stored).run(amendment);
}

Events openQuestions(const Events& ofOneGame) {
    Events line = currentLine(ofOneGame);
    std::erase_if(line, [](const Event& event) { return event.is<NoticeEvent, HintEvent>(); });
    Events open;
    for (std::size_t index = 0; index < line.size(); ++index) {
        const auto* question = line[index].as<QuestionEvent>();
        if (question != nullptr && question->kind != QuestionKind::startAgain &&
            !question->position.empty() && question->kind != QuestionKind::guessedStart &&
            (index + 1 == line.size() || !isAnswer(line[index + 1]))) {
            open.push_back(line[index]);
        }
    }
    const auto end = std::ranges::find_if(line, &Event::is<EndEvent>);
    std::erase_if(open, [&](const Event& event) { return end != line.end() && event.number > end->number; });
    return open;
}

std::optional<EndGame> declarationOf(const Game& game, const EndEvent& end) {
    if (!end.winner) {
        return EndGame{};
    }
    if (end.reason != "declared") {
        return std::nullopt;
    }
    return end.winner == "draw" ? EndGame{std::nullopt, true} : EndGame{sideOf(game, *end.winner)};
}

}  // namespace bellwether
