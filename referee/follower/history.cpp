#include "referee/follower/history.h"

#include <algorithm>
#include <utility>

namespace bellwether::tracking {

namespace {

std::uint64_t hashOf(const Piece& piece) {
    const auto status = piece.place == Place::off ? 0U : static_cast<unsigned>(piece.status);
    std::uint64_t hash = (static_cast<unsigned>(piece.place) << 16U | piece.level << 8U |
                          static_cast<unsigned>(piece.side) << 1U | status) +
                         1;
    for (int round = 0; round < 2; ++round) {
        hash *= 0x9E3779B97F4A7C15U;
        hash ^= hash >> 29U;
    }
    return hash;
}

struct Contents {
    std::uint64_t hash = 0;
    int pieces = 0;
};

Contents contentsOf(const Position& position, Place place) {
    Contents contents;
    for (const Piece& piece : position.pieces) {
        if (piece.place == place) {
            contents = {contents.hash + hashOf(piece), contents.pieces + 1};
        }
    }
    return contents;
}

/// The cells whose contents differ, and those of them that have lost pieces.
std::pair<Change, Cells> difference(const Scene& scene, const Position& before, const Position& after,
                                    Bearing bearing) {
    Change change;
    Cells losing;
    std::uint64_t result = 0;
    for (std::size_t index = 0; index < after.pieces.size(); ++index) {
        if (hashOf(before.pieces[index]) == hashOf(after.pieces[index])) {
            continue;
        }
        for (const Place place : {before.pieces[index].place, after.pieces[index].place}) {
            const Contents was = contentsOf(before, place);
            const Contents is = contentsOf(after, place);
            if (place == Place::off || was.hash == is.hash) {
                continue;
            }
            const Cell cell = scene.perception().cellOf(place, bearing);
            result += change.cells.has(cell) ? 0 : is.hash;
            change.cells.set(cell);
            losing.set(cell, is.pieces < was.pieces);
        }
    }
    change.result = Fingerprint{result};
    return {change, losing};
}

/// The earliest time at which a hand can have put down what it took from these cells.
Seconds earliestArrival(const Scene& scene, Cells losing, Cells unfollowed) {
    std::optional<Seconds> earliest;
    for (const Cell cell : losing&(unfollowed | scene.hidden())) {
        const Look& look = scene.look(cell);
        const Seconds left = !unfollowed.has(cell) ? look.lastUnrest.began - scene.settings().jitter
                             : scene.watched().has(cell)
                                 ? look.lastChange.began - scene.settings().jitter
                                 : look.lastChange.began - scene.settings().togetherWait;
        earliest = std::min(left, earliest.value_or(left));
    }
    return earliest.value_or(Seconds::min());
}

}  // namespace

Fingerprint fingerprintOf(const Position& position) {
    std::uint64_t sum = 0;
    for (const Piece& piece : position.pieces) {
        sum += hashOf(piece);
    }
    return Fingerprint{sum};
}

Cells cellsOf(const Scene& scene, const Position& position, Bearing bearing, std::optional<Side> side) {
    Cells cells;
    for (const Piece& piece : position.pieces) {
        if (piece.place != Place::off && piece.side == side.value_or(piece.side)) {
            cells.set(scene.perception().cellOf(piece.place, bearing));
        }
    }
    return cells;
}

bool Step::coincides(const Step& other, Seconds within) const {
    return change.cells == other.change.cells && abs(made - other.made) <= within;
}

History History::afresh(const Scene& scene, StepPtr step, Bearing bearing, Misfit cost) {
    History history{.step = std::move(step), .bearing = bearing, .cost = cost};
    for (const Cell cell : scene.resting()) {
        history.pay(cell, scene.perception().fit(history.state().board, bearing, cell));
    }
    history.unfollowed = history.amiss();
    return history;
}

void History::pay(Cell cell, const Fit& fit) {
    cost += fit.misfit - paid[cell.index()];
    paid[cell.index()] = fit.misfit;
    lacking.set(cell, fit.gap == Fit::Gap::lacking);
    surplus.set(cell, fit.gap == Fit::Gap::surplus);
}

Misfit History::paidFor(Cells cells) const {
    Misfit sum = 0;
    for (const Cell cell : cells) {
        sum += paid[cell.index()];
    }
    return sum;
}

std::vector<StepPtr> History::untold() const {
    std::vector<StepPtr> steps;
    for (const StepPtr* one = &step; *one && !(*one)->told; one = &(*one)->before) {
        steps.push_back(*one);
    }
    std::ranges::reverse(steps);
    return steps;
}

const Step* History::lastTold() const {
    const Step* one = step.get();
    while (one != nullptr && !one->told) {
        one = one->before.get();
    }
    return one;
}

Fit History::fitOf(const Scene& scene, const Position& board, Cell cell) const {
    Fit fit = scene.perception().fit(board, bearing, cell);
    for (const auto& [where, old] : carriedOver) {
        if (where == cell && old.gap == fit.gap) {
            fit.misfit = std::max(0.F, fit.misfit - old.misfit);
            fit.gap = fit.misfit < scene.settings().solid ? Fit::Gap::none : fit.gap;
        }
    }
    return fit;
}

/// What a hand has replaced stays on the bill, as far as it lasted.
void History::retireLook(const Scene& scene, Cell cell) {
    const WeighingSettings& settings = scene.settings();
    const Look& look = scene.look(cell);
    const Seconds lasted = look.lastChange.began - scene.formerRest(cell);
    const Misfit weight = scene.photo() ? 1 : std::clamp(lasted / settings.foulHold, 0., 1.);
    if (!look.piecemeal || amiss().has(cell)) {
        cost += weight * paid[cell.index()];
    }
    // A hand cannot take away what a step had only imagined to be gone.
    cost += ((unconfirmed - unchecked) & surplus).has(cell) ? settings.unnoticed : 0;
    if (look.piecemeal && amiss().has(cell) && weight == 1) {
        const Fit::Gap gap = lacking.has(cell) ? Fit::Gap::lacking : Fit::Gap::surplus;
        std::erase_if(carriedOver, [&](const auto& one) { return one.first == cell; });
        carriedOver.emplace_back(cell, Fit{paid[cell.index()], gap});
    }
}

bool History::absorb(const Scene& scene) {
    const WeighingSettings& settings = scene.settings();
    bool putRight = false;
    for (const Cell cell : scene.revised()) {
        const Look& look = scene.look(cell);
        // What changed by itself was a misreading, and is forgotten.
        if ((scene.changed() & scene.watched()).has(cell)) {
            retireLook(scene, cell);
        }
        Fit fit = fitOf(scene, state().board, cell);
        const bool agrees = fit.gap == Fit::Gap::none;
        if (scene.changed().has(cell)) {
            const Seconds lasted = look.lastChange.began - scene.formerRest(cell);
            // A stack may have been wrong and looked right.
            const bool wasWrong = amiss().has(cell) || look.stacked;
            putRight = putRight ||
                       (agrees && wasWrong && unfollowed.has(cell) && lasted >= settings.togetherWait &&
                        scene.calmedBetween(scene.formerRest(cell) - settings.jitter, look.lastChange.began));
            if ((unconfirmed & step->change.cells).has(cell)) {
                Unrest& span = step->change.span;
                span = {std::min(span.began, look.lastChange.began),
                        std::max(span.ended, look.lastChange.ended)};
            }
            belied.set(cell, !agrees && (unconfirmed & step->change.cells).has(cell));
            unfollowed.set(cell, !agrees || !unconfirmed.has(cell));
            unconfirmed.set(cell, false);
        } else if (unchecked.has(cell)) {
            cost += look.unnoticed;
        } else if (!agrees && !amiss().has(cell) && !unconfirmed.has(cell)) {
            unfollowed.set(cell);
        }
        unchecked.set(cell, false);
        fit.misfit +=
            agrees && !scene.photo() && (unfollowed & scene.watched()).has(cell) ? settings.nudge : 0;
        pay(cell, fit);
    }
    const Misfit beside = scene.perception().misfitBeside(state().board, bearing);
    cost += beside - std::exchange(paidBeside, beside);
    return putRight;
}

std::pair<History, Change> History::changedTo(const Scene& scene, const Position& after) const {
    const WeighingSettings& settings = scene.settings();
    const Perception& perception = scene.perception();
    auto [change, losing] = difference(scene, state().board, after, bearing);
    const Seconds earliest = earliestArrival(scene, losing, unfollowed);
    History next = *this;
    Seconds firstDown = Seconds::max();
    Seconds lastTouch = Seconds::min();
    next.belied = {};
    for (const Cell cell : change.cells) {
        const Look& look = scene.look(cell);
        const bool inView = scene.resting().has(cell);
        // A thing that lay there before the piece was taken up is not that piece.
        const bool seen = unfollowed.has(cell) && (losing.has(cell) || look.lastChange.ended >= earliest);
        next.cost += seen || (look.piecemeal && !amiss().has(cell)) ? 0 : paid[cell.index()];
        next.pay(cell, inView || seen ? fitOf(scene, after, cell) : Fit{});
        const bool borneOut = seen && (inView || !next.amiss().has(cell));
        if (borneOut) {
            // One look cannot bear out two steps, so what the first left here was never seen.
            next.cost += step->change.cells.has(cell) && look.lastChange.ended <= step->made &&
                                 step->kind != Step::Kind::origin
                             ? settings.unnoticed
                             : 0;
            next.cost += belied.has(cell) ? settings.quickReply + settings.secondHand : 0;
            next.cost += perception.misfitOfLeaving(state().board, after, bearing, cell);
            change.watched = change.watched && scene.watched().has(cell);
            firstDown = losing.has(cell) ? firstDown : std::min(firstDown, look.lastChange.ended);
            lastTouch = scene.watched().has(cell) ? std::max(lastTouch, look.lastChange.began) : lastTouch;
            change.span = {std::min(change.span.began, look.lastChange.began),
                           std::max(change.span.ended, look.lastChange.ended)};
        } else if (!inView) {
            next.pay(cell, {});
            next.cost += settings.outOfView;
            lastTouch = std::max(lastTouch, look.lastUnrest.began);
        } else if (!unconfirmed.has(cell)) {
            next.cost += look.unnoticed;
        }
        const bool expected = inView && unconfirmed.has(cell) && !next.amiss().has(cell);
        next.unfollowed.set(cell, borneOut && next.amiss().has(cell));
        next.unconfirmed.set(cell, !borneOut && !expected);
        next.unchecked.set(cell, !borneOut && !inView);
    }
    change.apart = !scene.photo() && firstDown <= lastTouch;
    // A piece that was missing while no hand was at the board may well have lain on it unseen.
    for (const Cell cell : scene.photo() ? Cells() : losing& lacking& unfollowed) {
        const Seconds gone = scene.look(cell).lastChange.ended;
        const bool heldAway = gone < lastTouch && scene.calmedBetween(gone - settings.jitter, lastTouch);
        next.cost += heldAway ? settings.heldAwayShare * paid[cell.index()] : 0;
    }
    if (change.span.began > change.span.ended) {
        change.span = {scene.now(), scene.now()};
    }
    // What the players have gone on past is part of the table now, and no longer half of a move.
    for (const Cell cell : next.unfollowed - change.cells) {
        if (scene.look(cell).lastChange.ended < change.span.began - settings.togetherWait) {
            // Players do not go on while a piece that a hand took is nowhere.
            next.cost += (next.lacking & scene.watched()).has(cell) ? settings.unnoticed : 0;
            next.unfollowed.set(cell, false);
            next.unconfirmed.set(cell, next.lacking.has(cell) && !scene.look(cell).piecemeal);
            next.paid[cell.index()] = fitOf(scene, after, cell).misfit;
        }
    }
    std::erase_if(next.carriedOver, [&](const auto& one) {
        return perception.fit(after, bearing, one.first).gap == Fit::Gap::none;
    });
    next.paidBeside = perception.misfitBeside(after, bearing);
    next.cost += next.paidBeside - paidBeside;
    return {std::move(next), change};
}

}  // namespace bellwether::tracking
