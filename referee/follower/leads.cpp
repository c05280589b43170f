#include "referee/follower/leads.h"

#include <algorithm>

namespace bellwether::tracking {

namespace {

using Kind = Step::Kind;
using Blame = std::array<bool, 2>;

Blame blameFor(const Game& game, const Step& foul) {
    const State& before = foul.before->state;
    const Explanation explanation =
        game.explain(before.position, before.toMove.value_or(foul.by), foul.state.board);
    return explanation.senseless
               ? Blame{}
               : Blame{!explanation.sides[0].fouls.empty(), !explanation.sides[1].fouls.empty()};
}

/// A senseless change by the same side is no excuse, unless it is the likelier.
bool isBlamedAlike(const Game& game, const Step& foul, Blame blame, bool likelier) {
    const Blame own = blameFor(game, foul);
    return own == blame ||
           (own == Blame{} && !likelier && blame == Blame{foul.by == Side::first, foul.by == Side::second});
}

}  // namespace

bool Leads::isImplied(const Step& move, Cell unseen) const {
    const Look& look = scene_.look(unseen);
    if (!scene_.resting().has(unseen) || chosen_.amiss().has(unseen)) {
        return false;
    }
    // A piece that has come from nowhere was behind the stack. One that has gone may still be in a hand.
    const bool playedOn =
        &move != chosen_.step.get() && !(chosen_.step->change.cells & chosen_.unconfirmed).any();
    const Seconds hold =
        unseen == move.departure ? scene_.settings().faintHold : scene_.settings().reminderAfter;
    return look.screened ? playedOn || scene_.rested(move.change.cells, hold) : look.stacked && playedOn;
}

bool Leads::wasSeen(const Step& step) const {
    Cells doubtful = step.change.cells & chosen_.unconfirmed;
    if (step.kind == Kind::move && doubtful.count() == 1 && isImplied(step, *doubtful.begin())) {
        return true;
    }
    if (step.kind == Kind::move && !doubtful.has(step.arrival)) {
        for (const Cell cell : doubtful& chosen_.unchecked) {
            const bool underStray =
                scene_.now() - scene_.look(cell).lastUnrest.began >= scene_.settings().longestHover;
            doubtful.set(cell, &step == chosen_.step.get() && !underStray);
        }
    }
    return !doubtful.any();
}

bool Leads::isAhead(const Step& step, Patience patience) const {
    const WeighingSettings& settings = scene_.settings();
    // Waiting tells nothing more about what is under the top of a stack.
    const bool waited = patience == Patience::spent;
    const Misfit lead = waited ? settings.slowMoveLead : settings.moveLead;
    const auto agrees = [&](const History& rival) {
        if (rival.bearing != chosen_.bearing && beam_.told()->state.position.pieces.empty()) {
            return false;
        }
        for (const Step* one = rival.step.get(); one != nullptr && !one->told; one = one->before.get()) {
            if (one->kind == Kind::foul && step.kind == Kind::move) {
                continue;
            }
            if (one == &step || one->boardPrint == step.boardPrint ||
                (one->coincides(step, settings.togetherWait) &&
                 (waited || one->change.result == step.change.result))) {
                return true;
            }
        }
        return false;
    };
    return std::ranges::all_of(beam_.histories(), [&](const History& rival) {
        return rival.cost >= chosen_.cost + lead || agrees(rival);
    });
}

bool Leads::mayMoveAlong(const Step& step, std::optional<Side> side) const {
    const Cells pieces = cellsOf(scene_, step.state.board, chosen_.bearing, side);
    for (const Cell cell : pieces& chosen_.unfollowed& chosen_.lacking) {
        if (scene_.look(cell).lastChange.began < step.change.span.ended) {
            return true;
        }
    }
    return (pieces & scene_.stirringWith(step.change.span)).any();
}

bool Leads::isSettled(const Step& step) const {
    const WeighingSettings& settings = scene_.settings();
    const Cells cells = step.change.cells - chosen_.unchecked;
    // An opponent who replies to a piece that lies askew has accepted its square.
    const bool askew = (cells & scene_.astride()).any() && &step == chosen_.step.get();
    if (!cells.any() || !wasSeen(step) || askew ||
        (step.kind != Kind::move && (cells & chosen_.lacking).any())) {
        return false;
    }
    bool faint = (cells & chosen_.amiss()).any();
    for (const Cell cell : scene_.photo() ? Cells() : cells) {
        // What goes at a second look, with no hand at it, may come back at a third.
        faint = faint ||
                scene_.look(cell).lastChange.ended > scene_.look(cell).lastUnrest.ended + settings.jitter;
    }
    const bool waits =
        step.kind != Kind::putBack &&
        mayMoveAlong(step, step.change.watched && !faint ? std::optional(step.by) : std::nullopt);

    const Seconds hold = waits   ? settings.togetherWait
                         : faint ? settings.faintHold
                                 : settings.moveHold + step.extraHold;
    return scene_.rested(cells, hold) &&
           isAhead(step, scene_.rested(cells, settings.faintHold) || &step != chosen_.step.get()
                             ? Patience::spent
                             : Patience::left);
}

bool Leads::mayHideMove(const Step& foul) const {
    const Cells handled = (chosen_.unfollowed & scene_.watched()) - foul.change.cells;
    for (const Cell stack : handled) {
        const Unrest& one = scene_.look(stack).lastChange;
        if (!scene_.look(stack).stacked || one.ended <= foul.before->made) {
            continue;
        }
        for (const Cell cell : scene_.perception().cells() - Cells(stack)) {
            const Look& other = scene_.look(cell);
            if (other.unnoticed <= scene_.settings().behindSomething ||
                (handled.has(cell) && one.began < other.lastChange.ended &&
                 other.lastChange.began < one.ended)) {
                return true;
            }
        }
    }
    return false;
}

bool Leads::isUnderstood(const Step& foul) const {
    const Cells cells = foul.change.cells;
    if (!wasSeen(foul) || (cells & chosen_.amiss()).any() ||
        (scene_.astride() & (cells | chosen_.unfollowed)).any()) {
        return false;
    }
    // What was begun no later than it may be part of it, or the move that makes it legal.
    if (chosen_.step.get() != &foul &&
        chosen_.step->change.span.began < foul.change.span.began + scene_.settings().jitter) {
        return false;
    }
    const Cells occupied = cellsOf(scene_, chosen_.state().board, chosen_.bearing);
    // So may whatever else changed by then and is unaccounted for, but for a stray piece from earlier turns.
    for (const Cell cell : chosen_.unfollowed& chosen_.amiss()) {
        const Unrest& change = scene_.look(cell).lastChange;
        const bool before = change.ended < foul.before->made && chosen_.surplus.has(cell);
        // A piece that another leans over may take on a little of its colour.
        const bool tinted =
            (occupied & chosen_.surplus).has(cell) && chosen_.paid[cell.index()] < scene_.settings().solid;
        if (change.began < foul.change.span.ended && !before && !tinted) {
            return false;
        }
    }
    if (foul.by != foul.before->state.toMove && mayHideMove(foul)) {
        return false;
    }
    for (const Cell cell : cells) {
        if (!scene_.look(cell).piecemeal && chosen_.paid[cell.index()] > scene_.settings().fits) {
            return false;
        }
    }
    return true;
}

bool Leads::hasRested(const Step& foul) const {
    const WeighingSettings& settings = scene_.settings();
    Seconds hold = scene_.stirringWith(foul.change.span).any() ? settings.togetherWait : settings.foulHold;
    for (const Cell cell : foul.change.cells) {
        hold = scene_.look(cell).partlyCovered ? settings.doubtHold : hold;
    }
    return scene_.rested(foul.change.cells, hold + foul.extraHold);
}

bool Leads::isBeyondDoubt(const Step& foul) const {
    if (!isUnderstood(foul)) {
        return false;
    }
    const Blame blame = blameFor(scene_.game(), foul);
    const auto blamesAlike = [&](const History& rival) {
        return std::ranges::any_of(rival.untold(), [&](const StepPtr& step) {
            return step.get() == &foul ||
                   (step->kind == Kind::foul && step->change.span.ended >= foul.change.span.began &&
                    isBlamedAlike(scene_.game(), *step, blame, rival.cost < chosen_.cost));
        });
    };
    return blame != Blame{} && std::ranges::all_of(beam_.histories(), [&](const History& rival) {
               return rival.cost >= chosen_.cost + scene_.settings().accusingLead || blamesAlike(rival);
           });
}

}  // namespace bellwether::tracking
