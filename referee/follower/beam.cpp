#include "referee/follower/beam.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "referee/follower/successors.h"

namespace bellwether::tracking {

namespace {

using Kind = Step::Kind;
using Stage = State::Stage;

bool haveSameBoard(const History& one, const History& other) {
    return one.bearing == other.bearing && one.step->boardPrint == other.step->boardPrint;
}

bool haveSameFuture(const History& one, const History& other) {
    const State& state = one.state();
    const State& rival = other.state();
    return haveSameBoard(one, other) && state.stage == rival.stage && state.toMove == rival.toMove &&
           state.owed == rival.owed &&
           (state.stage != Stage::astray || fingerprintOf(state.position) == fingerprintOf(rival.position));
}

/// The least that a history can cost once a step has explained all that it has not followed.
Misfit floorOf(const History& history) {
    return history.cost - history.paidFor(history.unfollowed) - history.paidBeside;
}

State stateOf(const Referee& referee) {
    if (!referee.underWay()) {
        const bool over = referee.phase() == Phase::over;
        return {over ? Stage::over : Stage::astray, over ? referee.confirmed() : Position(),
                over ? referee.confirmed() : Position(), std::nullopt};
    }
    const bool playing = referee.phase() == Phase::playing;
    return {playing ? Stage::playing : Stage::astray, referee.confirmed(),
            playing ? referee.confirmed() : referee.lastSeen().value_or(referee.confirmed()),
            referee.turnOpen() ? std::nullopt : std::optional(referee.toMove())};
}

}  // namespace

void Beam::restart(const Scene& scene, const Referee& referee) {
    const bool isKnown = !histories_.empty() && referee.anyRuling();
    const Bearing known = isKnown ? histories_.front().bearing : Bearing{};
    histories_.clear();
    told_ = std::make_shared<Step>(Step{.kind = Kind::origin,
                                        .before = nullptr,
                                        .state = stateOf(referee),
                                        .made = scene.now(),
                                        .told = true});
    const std::vector<Misfit> rarities = scene.perception().bearings();
    for (std::size_t index = 0; index < rarities.size() && !told_->state.board.pieces.empty(); ++index) {
        const auto bearing = static_cast<Bearing>(index);
        const History history = History::afresh(
            scene, told_, bearing,
            rarities[index] + (!isKnown || known == bearing ? 0 : scene.settings().rearrange));
        histories_.push_back(history);
        if (referee.phase() == Phase::restoring) {
            // Pieces that lie where they belong are not astray.
            const State& state = told_->state;
            histories_.back().cost +=
                fingerprintOf(state.position) == told_->boardPrint ? scene.settings().moveLead : 0;
            histories_.push_back(withAllPutBack(history, scene));
        }
    }
    expand(scene, referee);
}

void Beam::start(const Scene& scene, const std::vector<History>& starts) {
    histories_ = starts;
    tell(starts.front().step, 0);
    prune(scene.settings());
}

void Beam::advance(const Scene& scene, const Referee& referee) {
    std::vector<History> passed;
    bool besideChanged = false;
    for (History& history : histories_) {
        const Misfit beside = history.paidBeside;
        const bool putRight = history.absorb(scene);
        // Players who are asked about a foul may put it right and pass the turn, whatever became of it here.
        const bool backAfterQuestion =
            referee.asking() && history.step == told_ && scene.changed().any() && !history.amiss().any();
        if ((putRight || backAfterQuestion) && history.state().stage == Stage::playing &&
            history.state().toMove && !scene.photo()) {
            passed.push_back(withTurnPassed(history, scene, referee));
        }
        besideChanged = besideChanged || beside != history.paidBeside;
    }
    for (History& history : passed) {
        add(std::move(history));
    }
    if (told_ && (scene.revised().any() || besideChanged)) {
        expand(scene, referee);
    }
}

void Beam::expand(const Scene& scene, const Referee& referee) {
    const WeighingSettings& settings = scene.settings();
    addTurned(scene);
    std::vector<History> open;
    Misfit least = std::numeric_limits<Misfit>::max();
    for (const History& history : histories_) {
        least = std::min(least, history.cost);
        if (history.unfollowed.any()) {
            open.push_back(history);
        }
    }
    // One sighting may hold a move, and a foul in reply to it.
    for (const Search search : {Search::thorough, Search::quick}) {
        std::ranges::sort(open, {}, floorOf);
        std::vector<History> unfinished;
        for (const History& history : open) {
            if (floorOf(history) + settings.move > least + settings.beamWidth) {
                break;
            }
            const bool likely = floorOf(history) <= floorOf(open.front()) + settings.solid;
            for (History& next : successorsOf(history, scene, referee, least + settings.beamWidth,
                                              likely ? search : Search::quick)) {
                least = std::min(least, next.cost);
                if (next.cost < history.cost &&
                    next.paidFor(next.unfollowed & next.amiss()) >= settings.solid &&
                    !(next.unconfirmed & next.step->change.cells).any()) {
                    unfinished.push_back(next);
                }
                add(std::move(next));
            }
        }
        open = std::move(unfinished);
    }
    prune(settings);
    addRearranged(scene, referee);
}

/// A board that is found again may have another corner first, or may have been turned meanwhile.
void Beam::addTurned(const Scene& scene) {
    const History* official = this->official();
    const Cells unexplained = official != nullptr ? official->unfollowed & official->amiss() : Cells();
    if (unexplained.count() <= scene.settings().mostHands ||
        (!(unexplained - scene.watched()).any() && !scene.photo())) {
        return;
    }
    const History before = *official;
    const std::vector<Misfit> rarities = scene.perception().bearings();
    for (std::size_t index = 0; index < rarities.size(); ++index) {
        const Misfit price =
            before.cost - before.paidFor(scene.resting()) + scene.settings().foul + rarities[index];
        History turned = History::afresh(scene, before.step, static_cast<Bearing>(index), price);
        if (turned.amiss().count() < unexplained.count()) {
            add(std::move(turned));
        }
    }
}

/// Where no deed explains the table, anything may have been done to it.
void Beam::addRearranged(const Scene& scene, const Referee& referee) {
    const WeighingSettings& settings = scene.settings();
    const std::optional<History> leader =
        histories_.empty() ? std::nullopt : std::optional(histories_.front());
    const Cells unexplained = leader ? leader->unfollowed & leader->amiss() : Cells();
    if (leader && unexplained.count() < 2) {
        return;
    }
    const StepPtr& before = leader ? leader->step : told_;
    const Misfit base = leader ? leader->cost - leader->paidFor(scene.resting()) + settings.rearrange : 0;
    for (Reading& reading : scene.perception().readings(Wanted::any)) {
        if (leader &&
            (reading.bearing == leader->bearing ? fingerprintOf(reading.position) == before->boardPrint
                                                : referee.underWay())) {
            continue;
        }
        const bool inGame = before->state.stage != Stage::over;
        const Change all{cellsOf(scene, reading.position, reading.bearing),
                         {scene.now(), scene.now()},
                         false,
                         false,
                         fingerprintOf(reading.position)};
        const State state{Stage::astray, inGame ? before->state.position : Position(),
                          std::move(reading.position), before->state.toMove};
        History next = History::afresh(
            scene, std::make_shared<Step>(Step{Kind::shuffle, before, state, all, scene.now()}),
            reading.bearing, base + (referee.underWay() ? settings.foul : reading.rarity));
        next.unfollowed = {};
        const bool isBack = next.step->boardPrint == fingerprintOf(state.position);
        add(isBack ? withAllPutBack(next, scene) : std::move(next));
    }
    prune(settings);
}

void Beam::add(History history) {
    const auto twin = std::ranges::find_if(
        histories_, [&](const History& other) { return haveSameFuture(history, other); });
    if (twin == histories_.end()) {
        histories_.push_back(std::move(history));
        return;
    }
    // Two ways to one state need no correction, whichever was announced.
    const bool cheaper = history.cost < twin->cost - 1e-3F;
    const bool official = agreesWithReferee(history);
    StepPtr step = (official == agreesWithReferee(*twin) ? cheaper : official) ? history.step : twin->step;
    if (cheaper) {
        *twin = std::move(history);
    }
    twin->step = std::move(step);
}

void Beam::prune(const WeighingSettings& settings) {
    if (histories_.empty()) {
        return;
    }
    std::ranges::sort(histories_, {}, &History::cost);
    const Misfit least = histories_.front().cost;
    // While hands are at work, what the referee holds may fit far worse than a guess, and be right.
    const auto anchor = std::ranges::find(histories_, told_, &History::step);
    const History* official = this->official();
    std::vector<History> kept;
    kept.reserve(histories_.size());
    // The many things that may be going on under an arm must not crowd out what has been seen.
    std::array room{settings.mostHistories, settings.mostHistories};
    for (History& history : histories_) {
        const bool anchored = anchor != histories_.end() && &history == &*anchor &&
                              floorOf(history) <= least + settings.beamWidth;
        if (anchored || &history == official ||
            (history.cost <= least + settings.beamWidth && room.at(history.unchecked.any() ? 1 : 0)-- > 0)) {
            history.cost -= least;
            kept.push_back(std::move(history));
        }
    }
    histories_ = std::move(kept);
}

void Beam::tell(const StepPtr& step, Misfit againstRivals) {
    const Step* fork = step.get();
    while (fork != nullptr && !fork->told) {
        fork = fork->before.get();
    }
    for (Step* old = told_.get(); old != nullptr && old != fork; old = old->before.get()) {
        old->told = false;
    }
    for (Step* one = step.get(); one != fork; one = one->before.get()) {
        one->told = true;
    }
    told_ = step;
    told_->state.owed = 0;
    // A rival that differs only in not having gone along yet has nothing more to say.
    const History chosen = *official();
    std::erase_if(histories_, [&](const History& rival) {
        return !agreesWithReferee(rival) && chosen.step == told_ && haveSameBoard(rival, chosen) &&
               chosen.state().stage != Stage::astray &&
               (rival.state().stage == Stage::astray || rival.state().toMove == chosen.state().toMove);
    });
    for (History& history : histories_) {
        // Players who hear a move called object if it was another, but hardly notice whose turn is meant.
        const bool sameMove =
            step->kind != Kind::foul && againstRivals < certain && haveSameBoard(history, chosen);
        history.cost += agreesWithReferee(history) || sameMove
                            ? 0
                            : againstRivals + (step->kind == Kind::foul ? history.paidBeside : 0);
    }
    std::ranges::sort(histories_, {}, &History::cost);
}

const History* Beam::official() const {
    const auto found =
        std::ranges::find_if(histories_, [&](const History& history) { return agreesWithReferee(history); });
    return found == histories_.end() ? nullptr : &*found;
}

}  // namespace bellwether::tracking
