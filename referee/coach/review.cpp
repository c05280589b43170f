#include "referee/coach/review.h"

#include <set>

namespace bellwether {

namespace {

/// The confirmed position after an event; empty if the event names none.
std::string_view positionAfter(const Event& event) {
    if (const auto* start = event.as<StartEvent>()) {
        return start->position;
    }
    if (const auto* move = event.as<MoveEvent>()) {
        return move->position;
    }
    const auto* correction = event.as<CorrectionEvent>();
    return correction != nullptr ? correction->position : std::string_view();
}

/// A log can come from elsewhere, so its positions are checked like any input.
std::optional<Position> possiblePosition(const Solver& solver, std::string_view text) {
    const auto position = solver.game().parse(text);
    return position && !solver.impossibility(*position) ? std::optional(*position) : std::nullopt;
}

}  // namespace

std::vector<ReviewedMove> reviewGame(Solver& solver, const Events& ofOneGame) {
    const std::set<int> cancelled = cancelledEvents(ofOneGame);
    std::vector<ReviewedMove> review;
    std::optional<Position> confirmed;
    for (const Event& event : ofOneGame) {
        if (positionAfter(event).empty()) {
            continue;
        }
        const std::optional<Position> after = possiblePosition(solver, positionAfter(event));
        const auto* move = event.as<MoveEvent>();
        if (move != nullptr && !cancelled.contains(event.number) && confirmed && after) {
            const Side mover = move->side == solver.game().sideName(Side::first) ? Side::first : Side::second;
            review.push_back({event.number, mover, *confirmed, *after, solver.value(*confirmed, mover),
                              solver.value(*after, opponent(mover)),
                              findMistake(solver, *confirmed, mover, *after)});
        }
        confirmed = after;
    }
    return review;
}

}  // namespace bellwether
