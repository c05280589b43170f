#include "referee/follower/successors.h"

#include <algorithm>
#include <limits>
#include <unordered_map>

namespace bellwether::tracking {

namespace {

using Kind = Step::Kind;
using Stage = State::Stage;

StepPtr stepAfter(const StepPtr& before, Kind kind, State state, const Change& change, const Scene& scene) {
    return std::make_shared<Step>(Step{kind, before, std::move(state), change, scene.now()});
}

std::vector<Move> movesFrom(const Game& game, const Position& position, std::optional<Side> toMove) {
    std::vector<Move> moves = game.legalMoves(position, toMove.value_or(Side::first));
    if (!toMove) {
        std::ranges::move(game.legalMoves(position, Side::second), std::back_inserter(moves));
    }
    return moves;
}

const std::vector<Move>& movesAfter(Step& step, const Game& game) {
    if (!step.moves) {
        step.moves = movesFrom(game, step.state.position, step.state.toMove);
    }
    return *step.moves;
}

bool bothSidesDiffer(const Position& one, const Position& other) {
    return std::ranges::all_of(std::array{Side::first, Side::second}, [&](Side side) {
        std::array own{one, other};
        for (Position& position : own) {
            std::erase_if(position.pieces, [&](const Piece& piece) { return piece.side != side; });
        }
        return fingerprintOf(own[0]) != fingerprintOf(own[1]);
    });
}

Misfit ownPenaltyPrice(const Scene& scene, const Referee& referee) {
    return referee.asking() ? scene.settings().move : scene.settings().ownPenalty;
}

class Successors {
public:
    Successors(const History& from, const Scene& scene, const Referee& referee, Misfit limit, Search search)
        : from_(from),
          scene_(scene),
          settings_(scene.settings()),
          referee_(referee),
          limit_(limit),
          search_(search) {
        const State& state = from.state();
        if (state.stage != Stage::astray) {
            addWays(from.step, state.stage == Stage::over ? settings_.playOn : 0, search);
            addHover();
        } else {
            addReturns();
            addAdoption();
        }
        if (leastCost_ > from.cost - from.paidFor(from.unfollowed) + 2 * settings_.move) {
            addDeeds(state.board, 1, 0, {});
        }
    }

    std::vector<History> found() && { return std::move(found_); }

private:
    /// A position that legal moves lead to.
    struct Way {
        StepPtr step;
        bool unique = true;
        Misfit cost = 0;
    };

    Cell cellOf(Place place) const { return scene_.perception().cellOf(place, from_.bearing); }

    /// The price of the timing of a change, against that of the step before it.
    Misfit timingPrice(const Change& change, std::optional<Side> foulBy) const {
        const Step& last = *from_.step;
        if (!last.change.cells.any() || !last.change.watched || !change.watched) {
            return 0;
        }
        if (!scene_.photo() && last.kind != Kind::origin && change.span.ended <= last.change.span.began) {
            return settings_.wrongOrder;
        }
        const bool oneDeed =
            !last.told && (last.kind == Kind::foul || (last.kind == Kind::move && foulBy == last.by));
        const bool stillHidden = (last.change.cells & from_.unchecked).any();
        return oneDeed && (stillHidden || scene_.together(last.change.span, change.span))
                   ? settings_.badTiming
                   : 0;
    }

    void keep(History history, const Change& change) {
        leastLeft_ =
            std::min(leastLeft_, history.paidFor(change.cells | (history.unfollowed & history.amiss())) +
                                     (history.unconfirmed & change.cells).count() * settings_.solid);
        leastCost_ = std::min(leastCost_, history.cost);
        limit_ = std::min(limit_, history.cost + settings_.beamWidth);
        found_.push_back(std::move(history));
    }

    StepPtr moveStep(const StepPtr& before, const Move& move) const {
        const Side mover = move.after.at(move.shift.piece).side;
        const bool over =
            before->state.stage == Stage::over || scene_.game().outcome(move.after, opponent(mover));
        StepPtr step = stepAfter(before, Kind::move,
                                 {over ? Stage::over : Stage::playing, move.after, move.after,
                                  opponent(mover), std::max(0, before->state.owed - 1)},
                                 {}, scene_);
        step->by = mover;
        step->arrival = cellOf(move.shift.to);
        step->departure = cellOf(move.shift.from);
        step->change.cells.set(step->departure);
        step->change.cells.set(step->arrival);
        step->change.result = fingerprintOf(move.after);
        return step;
    }

    /// Where moves may have been made that were not seen one by one, and how many.
    std::pair<Cells, int> roomForMoves(Search search) const {
        Cells touched = from_.unfollowed | scene_.hidden();
        Cells coveredLong = touched;
        for (const Cell cell : scene_.resting()) {
            const Unrest& unrest = scene_.look(cell).lastUnrest;
            if (unrest.ended > from_.step->made) {
                touched.set(cell);
                coveredLong.set(cell,
                                coveredLong.has(cell) || unrest.ended - unrest.began >= settings_.hiddenLong);
            }
        }
        Cells changed;
        bool anyLong = false;
        for (const Cell cell : from_.unfollowed& scene_.resting()) {
            const Unrest& change = scene_.look(cell).lastChange;
            changed.set(cell, from_.paid[cell.index()] >= settings_.solid);
            anyLong = anyLong || (changed.has(cell) && change.ended - change.began >= settings_.hiddenLong);
        }
        if (search == Search::thorough && changed.count() > 1) {
            if (scene_.photo() || (changed - scene_.watched()).any()) {
                return {scene_.perception().cells(), settings_.mostMissedMoves};
            }
            if (anyLong) {
                return {coveredLong, settings_.mostMissedMoves};
            }
        }
        return {touched, 2};
    }

    Misfit priceOfWay(int moves, const Change& change, const Position& after) const {
        // Moves that were seen one by one are followed one by one, and in no other order.
        const Misfit price = moves * settings_.move + timingPrice(change, std::nullopt) +
                             (moves > 1 && change.apart ? settings_.wrongOrder : 0);
        if (!change.watched) {
            return price + settings_.unwatched;
        }
        // What one hand can do is seldom the work of two.
        const bool likeOneDeed = moves == 2 && change.cells.count() <= 2;
        if (scene_.photo()) {
            const bool likeFoul =
                likeOneDeed || moves == 3 || (moves > 3 && !bothSidesDiffer(from_.state().board, after));
            return price + (likeFoul ? settings_.betweenPhotos : moves > 1 ? settings_.quickReply : 0);
        }
        int inARow = moves;
        Seconds began = change.span.began;
        for (const Step* step = from_.step.get();
             step->kind == Kind::move && !step->told && step->change.watched; step = step->before.get()) {
            ++inARow;
            began = std::min(began, step->change.span.began);
        }
        const bool tooQuick =
            (inARow > 2 || likeOneDeed) && change.span.ended - began < inARow * settings_.quickestMove;
        return price + (moves > 2 ? settings_.unwatched : (moves - 1) * settings_.quickReply) +
               (likeOneDeed ? settings_.secondHand : 0) + (tooQuick ? settings_.badTiming : 0);
    }

    bool tookLong(const Change& change) const {
        return change.span.ended - change.span.began >= 2 * settings_.quickestMove;
    }

    /// Legal moves from `base`, breadth first, until some explain all that has changed.
    void addWays(const StepPtr& base, Misfit price, Search search) {
        const auto [room, most] = roomForMoves(search);
        std::vector<Way> layer{{base}};
        int lastDepth = most;
        for (int depth = 1; depth <= lastDepth && !layer.empty(); ++depth) {
            layer = nextLayer(layer, room, depth == 1);
            for (Way& way : layer) {
                auto [next, change] = from_.changedTo(scene_, way.step->state.position);
                way.cost = next.cost += price + priceOfWay(depth, change, way.step->state.position);
                if (!(change.cells & from_.unfollowed).any() || next.cost > limit_) {
                    continue;
                }
                next.step = stepsOf(way, base, change, depth);
                keep(std::move(next), change);
                if (leastLeft_ < settings_.solid) {
                    // With one move more, the other side would be next. More still may lie hidden in a stack.
                    const bool stacked = std::ranges::any_of(way.step->state.position.pieces, &Piece::level);
                    lastDepth = std::min(lastDepth, depth + (most > 2                      ? (stacked ? 3 : 1)
                                                             : stacked && tookLong(change) ? 1
                                                                                           : 0));
                }
            }
            std::erase_if(layer, [allowed = room](const Way& way) {
                return way.step->state.stage == Stage::over || (way.step->change.cells - allowed).any();
            });
            if (std::ssize(layer) > settings_.widestSearch) {
                std::ranges::nth_element(layer, layer.begin() + settings_.widestSearch, {}, &Way::cost);
                layer.resize(settings_.widestSearch);
            }
        }
    }

    std::vector<Way> nextLayer(const std::vector<Way>& layer, Cells room, bool first) const {
        std::vector<Way> next;
        std::array<std::unordered_map<Fingerprint, std::size_t>, 2> reached;  // By who moved last.
        for (const Way& way : layer) {
            for (const Move& move : movesAfter(*way.step, scene_.game())) {
                const bool fromInRoom = room.has(cellOf(move.shift.from));
                const bool toInRoom = room.has(cellOf(move.shift.to));
                if (first ? !fromInRoom && !toInRoom : !fromInRoom || !toInRoom) {
                    continue;
                }
                const auto [entry, isNew] =
                    reached.at(static_cast<std::size_t>(move.after.at(move.shift.piece).side))
                        .try_emplace(fingerprintOf(move.after), next.size());
                if (isNew) {
                    next.push_back({moveStep(way.step, move), way.unique});
                } else if (next[entry->second].step->before != way.step) {
                    next[entry->second].unique = false;
                }
            }
        }
        return next;
    }

    StepPtr stepsOf(const Way& way, const StepPtr& base, const Change& change, int moves) const {
        if (!way.unique) {
            StepPtr leap = stepAfter(base, Kind::leap, way.step->state, change, scene_);
            leap->by = way.step->by;
            leap->extraHold = settings_.foulHold;
            return leap;
        }
        for (Step* step = way.step.get(); step != base.get(); step = step->before.get()) {
            if (step->change.span.began > step->change.span.ended || step == way.step.get()) {
                step->change.span = change.span;
                step->change.watched = change.watched;
                // A series that was not seen is ruled as a whole.
                const bool inferred = moves > 2 || (moves == 2 && !change.watched);
                step->extraHold = !inferred                ? Seconds()
                                  : step == way.step.get() ? settings_.foulHold
                                                           : settings_.longestHover;
            }
        }
        if (moves == 1 && base == from_.step) {
            way.step->change = change;
        }
        return way.step;
    }

    /// The piece of the last move may only have been held there, in fingers that did not show.
    void addHover() {
        const Step& last = *from_.step;
        if (last.kind != Kind::move || scene_.photo() ||
            !(from_.unfollowed & from_.lacking).has(last.arrival) ||
            last.before->state.stage != Stage::playing) {
            return;
        }
        const Seconds again = scene_.look(last.arrival).lastChange.began;
        const Seconds lay = again - last.change.span.ended;
        const bool stayed = scene_.handStayed(last.change.span, again);
        const bool left = !stayed && scene_.calmedBetween(last.change.span.ended, again);
        if (lay > (left ? settings_.togetherWait : settings_.longestHover)) {
            return;
        }
        const Misfit price = settings_.hover + (left ? settings_.accusingLead : 0);
        for (const Move& move : movesAfter(*last.before, scene_.game())) {
            if (cellOf(move.shift.from) == last.departure && cellOf(move.shift.to) != last.arrival) {
                addStep(moveStep(last.before, move), price + settings_.move);
            }
        }
        if (stayed) {
            addStep(stepAfter(last.before, Kind::putBack, last.before->state, {}, scene_), price);
        }
    }

    void addStep(StepPtr step, Misfit price) {
        auto [next, change] = from_.changedTo(scene_, step->state.board);
        next.cost += price;
        step->change = change;
        if ((change.cells & from_.unfollowed).any() && next.cost <= limit_) {
            next.step = std::move(step);
            keep(std::move(next), change);
        }
    }

    /// The pieces go back, and a move may follow at once.
    void addReturns() {
        const Step* first = from_.step.get();
        while (first->kind == Kind::shuffle && first->before && first->before->state.stage == Stage::astray) {
            first = first->before.get();
        }
        State back = first->state;
        if (back.position.pieces.empty()) {
            return;
        }
        back.stage = Stage::playing;
        back.board = back.position;
        addReturn(back, settings_.putBack);
        if (!first->told && back.toMove == first->by && !scene_.photo()) {
            back.toMove = opponent(*back.toMove);
            back.owed = std::max(back.owed, 1);
            addReturn(back, ownPenaltyPrice(scene_, referee_));
        }
    }

    void addReturn(State back, Misfit price) {
        const bool over = back.toMove && scene_.game().outcome(back.position, *back.toMove);
        back.stage = over ? Stage::over : Stage::playing;
        const StepPtr step = stepAfter(from_.step, Kind::putBack, back, {}, scene_);
        addStep(step, price);
        if (!over && !referee_.undoing()) {
            addWays(step, price + settings_.quickReply, search_);
        }
    }

    void addAdoption() {
        const Position& board = from_.state().board;
        const Game& game = scene_.game();
        const bool insists = insistsOnPuttingBack(game.rules()) && referee_.phase() == Phase::restoring &&
                             referee_.latestFoul() != nullptr;
        if (!scene_.photo() && !insists && game.isPlayable(board) &&
            !(game.outcome(board, Side::first) && game.outcome(board, Side::second))) {
            const State adopted{Stage::playing, board, board, std::nullopt, settings_.movesToPlayOn};
            addWays(stepAfter(from_.step, Kind::adopt, adopted, {}, scene_), settings_.playOn, search_);
        }
    }

    /// What `hands` hands can do that is no legal move. `board` and `sofar` are from all but the last.
    void addDeeds(const Position& board, int hands, Misfit price, const Change& sofar) {
        const State& state = from_.state();
        std::vector<std::tuple<Misfit, Position, Misfit, Change>> partial;
        for (Deed& deed :
             scene_.perception().deeds(board, from_.bearing, from_.unfollowed & scene_.resting())) {
            auto [next, change] = from_.changedTo(scene_, deed.after);
            const Misfit paid = price + deed.rarity + (hands > 1 ? settings_.secondHand : 0);
            const Misfit gain = from_.cost - next.cost;
            if (hands < settings_.mostHands && gain > hands * settings_.solid &&
                next.paidFor(next.unfollowed) >= settings_.solid) {
                partial.emplace_back(next.cost + paid, deed.after, paid, change);
            }
            const bool blames = state.stage == Stage::playing && change.watched;
            next.cost += paid + timingPrice(change, deed.by) +
                         (hands == 1                          ? 0
                          : change.apart                      ? settings_.wrongOrder
                          : madeTogether(sofar.cells, change) ? 0
                                                              : settings_.badTiming) +
                         (blames           ? settings_.foul
                          : change.watched ? settings_.shuffle
                                           : settings_.rearrange);
            if (next.cost > limit_ || !change.cells.any() || isLegalOrBack(deed.after)) {
                continue;
            }
            const bool inGame = state.stage != Stage::over;
            next.step = stepAfter(from_.step, blames ? Kind::foul : Kind::shuffle,
                                  {Stage::astray, inGame ? state.position : Position(), std::move(deed.after),
                                   state.toMove, state.owed},
                                  change, scene_);
            next.step->by = deed.by;
            next.step->extraHold = deed.halfDone ? settings_.secondGo : Seconds();
            next.step->inDoubt = deed.inDoubt;
            limit_ = std::min(limit_, next.cost + settings_.beamWidth);
            found_.push_back(std::move(next));
        }
        const std::size_t pursued = std::min<std::size_t>(partial.size(), settings_.mostHands + 1 - hands);
        std::ranges::partial_sort(partial, partial.begin() + pursued, {},
                                  [](const auto& one) { return std::get<0>(one); });
        for (const auto& [cost, after, paid, change] : std::span(partial).first(pursued)) {
            addDeeds(after, hands + 1, paid, change);
        }
    }

    bool madeTogether(Cells first, const Change& all) const {
        std::array spans{Change().span, Change().span};
        for (const Cell cell : all.cells) {
            Unrest& span = spans.at(first.has(cell) ? 0 : 1);
            const Unrest& change = scene_.look(cell).lastChange;
            span = {std::min(span.began, change.began), std::max(span.ended, change.ended)};
        }
        std::ranges::sort(spans, {}, &Unrest::ended);
        return !(all.cells - first).any() || !(all.cells & first).any() ||
               scene_.together(spans[0], spans[1]);
    }

    bool isLegalOrBack(const Position& board) const {
        const Fingerprint print = fingerprintOf(board);
        if (from_.state().stage == Stage::astray) {
            return print == fingerprintOf(from_.state().position);
        }
        return std::ranges::any_of(movesAfter(*from_.step, scene_.game()),
                                   [&](const Move& move) { return fingerprintOf(move.after) == print; });
    }

    const History& from_;
    const Scene& scene_;
    const WeighingSettings& settings_;
    const Referee& referee_;
    Misfit limit_;
    Search search_;
    Misfit leastLeft_ = certain;  ///< The least misfit that any innocent step leaves.
    Misfit leastCost_ = std::numeric_limits<Misfit>::max();  ///< Of any innocent step.
    std::vector<History> found_;
};

}  // namespace

std::vector<History> successorsOf(const History& history, const Scene& scene, const Referee& referee,
                                  Misfit limit, Search search) {
    return Successors(history, scene, referee, limit, search).found();
}

History withTurnPassed(History history, const Scene& scene, const Referee& referee) {
    State state = history.state();
    state.toMove = opponent(state.toMove.value());
    state.owed = std::max(state.owed, 1);
    history.step = stepAfter(history.step, Kind::putBack, std::move(state), {}, scene);
    history.cost += ownPenaltyPrice(scene, referee);
    return history;
}

History withAllPutBack(const History& history, const Scene& scene) {
    State state = history.state();
    state.stage = Stage::playing;
    state.board = state.position;
    const Change all{cellsOf(scene, state.board, history.bearing), {scene.now(), scene.now()}};
    return History::afresh(scene, stepAfter(history.step, Kind::putBack, std::move(state), all, scene),
                           history.bearing,
                           history.cost - history.paidFor(scene.resting()) - scene.settings().move);
}

}  // namespace bellwether::tracking
