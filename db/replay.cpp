#include "db/replay.h"

#include <algorithm>
#include <utility>

#include "db/tally.h"
#include "referee/catalogue.h"

namespace bellwether {

namespace {

/// Fills in the positions and arrows, given the confirmed position before the event.
struct Picturing {
    Step& step;

    void putBack(const std::vector<PutBack>& pieces) const {
        for (const PutBack& piece : pieces) {
            step.arrows.push_back({StepArrow::Kind::putBack, piece.from, piece.to});
        }
    }
    void operator()(const StartEvent& start) const { step.confirmed = start.position; }
    void operator()(const MoveEvent& move) const {
        step.confirmed = move.position;
        step.arrows = {{StepArrow::Kind::move, move.from, move.to}};
    }
    void operator()(const ViolationEvent& violation) const {
        step.shown = violation.seen;
        putBack(violation.putBack);
    }
    void operator()(const NoticeEvent& notice) const { putBack(notice.putBack); }
    void operator()(const QuestionEvent& question) const { step.shown = question.position; }
    void operator()(const CorrectionEvent& correction) const { step.confirmed = correction.position; }
    void operator()(const HintEvent& hint) const {
        step.arrows = {{StepArrow::Kind::advice, hint.from, hint.to}};
    }
    void operator()(const CallEvent& call) const {
        step.arrows = {{StepArrow::Kind::advice, call.from, call.to}};
    }
    void operator()(const RestoredEvent& /*restored*/) const {}
    void operator()(const EndEvent& /*end*/) const {}
};

/// A correction names only the rulings that it undoes, but what was said between them is off the line too.
void leaveMainLine(std::vector<Step>& earlier, const std::vector<int>& cancels) {
    const int first = std::ranges::min(cancels);
    for (auto step = earlier.rbegin(); step != earlier.rend() && step->event.number >= first; ++step) {
        step->mainLine = false;
    }
}

}  // namespace

std::shared_ptr<const Game> gameOf(const GameSummary& summary) {
    const auto game = makeGame(summary.game, choicesOf(summary.rules));
    return game ? *game : nullptr;
}

std::vector<Step> stepsOf(const Events& events) {
    const std::set<int> cancelled = cancelledEvents(events);
    const std::vector<Seconds> times = playingTimes(events);
    std::vector<Step> steps;
    steps.reserve(events.size());
    std::set<int> movesOfLine;
    Seconds turnBegan{};
    for (const Event& event : events) {
        Step step{.event = event,
                  .confirmed = steps.empty() ? std::string() : steps.back().confirmed,
                  .cancelled = cancelled.contains(event.number),
                  .mainLine = !event.is<NoticeEvent, CallEvent>(),
                  .at = times[steps.size()]};
        std::visit(Picturing{step}, event.fact);
        if (step.shown.empty()) {
            step.shown = step.confirmed;
        }
        const auto* correction = event.as<CorrectionEvent>();
        if (correction != nullptr && correction->notPutBack > 0 &&
            correction->notPutBack <= std::ssize(steps) && !step.cancelled) {
            steps[correction->notPutBack - 1].notPutBack = true;
        }
        if (event.is<MoveEvent>()) {
            movesOfLine.insert(event.number);
        } else if (correction != nullptr && correction->reopens > 1 &&
                   correction->reopens - 1 <= std::ssize(steps)) {
            leaveMainLine(steps, {correction->reopens});
            movesOfLine.erase(movesOfLine.lower_bound(correction->reopens), movesOfLine.end());
            turnBegan = step.at;
        } else if (correction != nullptr && !correction->cancels.empty()) {
            leaveMainLine(steps, correction->cancels);
            movesOfLine.erase(movesOfLine.lower_bound(std::ranges::min(correction->cancels)),
                              movesOfLine.end());
            turnBegan = step.at;
        } else if (event.is<StartEvent>() && !steps.empty()) {
            leaveMainLine(steps, {1});
        }
        if (event.is<MoveEvent, ViolationEvent>()) {
            step.took = step.at - std::exchange(turnBegan, step.at);
        } else if (event.is<RestoredEvent, StartEvent>()) {
            turnBegan = step.at;
        }
        step.move = static_cast<int>(movesOfLine.size());
        steps.push_back(std::move(step));
    }
    return steps;
}

}  // namespace bellwether
