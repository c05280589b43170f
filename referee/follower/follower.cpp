#include "referee/follower/follower.h"

#include <algorithm>
#include <utility>

#include "referee/follower/leads.h"

namespace bellwether::tracking {

namespace {

using Kind = Step::Kind;
using Stage = State::Stage;
using Steps = std::vector<StepPtr>;

bool isStateOf(const Referee& referee, const State& state) {
    if (!referee.underWay()) {
        return state.stage == Stage::over || state.position.pieces.empty();
    }
    return state.stage == (referee.phase() == Phase::playing ? Stage::playing : Stage::astray) &&
           fingerprintOf(state.position) == fingerprintOf(referee.confirmed()) &&
           state.toMove == (referee.turnOpen() ? std::nullopt : std::optional(referee.toMove()));
}

/// A step from which the referee can go on, and the moves since that it can rule on one by one.
struct Run {
    StepPtr base;
    Steps moves;

    [[nodiscard]] const StepPtr& last() const { return moves.empty() ? base : moves.back(); }
    [[nodiscard]] Side mover() const {
        return moves.empty() ? base->state.toMove.value_or(Side::first) : moves.front()->by;
    }
};

/// The run that ends in the latest untold step that `isReady`.
std::optional<Run> runOf(const History& history, const Leads& leads, auto isReady) {
    StepPtr step = history.step;
    while (step && !step->told && !(step->state.stage != Stage::astray && isReady(*step))) {
        step = step->before;
    }
    if (!step || step->told) {
        return std::nullopt;
    }
    Run run{step, {}};
    while (!run.base->told && run.base->kind == Kind::move && leads.wasSeen(*run.base) &&
           leads.isAhead(*run.base, Patience::spent)) {
        run.moves.insert(run.moves.begin(), run.base);
        run.base = run.base->before;
    }
    return run;
}

/// The foul that follows what the referee holds, if it still lies there with no more than a reply after it.
StepPtr foulOnBoard(const History& history) {
    const Steps untold = history.untold();
    if (untold.empty() || untold.front()->kind != Kind::foul) {
        return nullptr;
    }
    const auto changes =
        std::ranges::count_if(untold, [](const StepPtr& step) { return step->kind != Kind::adopt; });
    const bool touched =
        untold.size() > 1 && (untold.back()->change.cells & untold.front()->change.cells).any();
    return changes <= 2 && !touched ? untold.front() : nullptr;
}

void addMoves(const Run& run, Verdict& verdict) {
    for (const StepPtr& move : run.moves) {
        verdict.findings.emplace_back(Verdict::Rule{move->state.position});
        move->isRuling = true;
    }
}

}  // namespace

Verdict Follower::follow(const Sighting& sighting, const Referee& referee) {
    const BoardSighting& common = commonPart(sighting);
    Verdict verdict{common.time};
    scene_.see(sighting, referee.paused());
    reminders_.aboutView(common, settings_, referee, verdict);
    if (!common.boardInView) {
        return verdict;
    }
    if (beam_.told() && beam_.told()->kind == Kind::foul) {
        beam_.told()->state.toMove = referee.toMove();  // The penalty is the referee's business.
    }
    beam_.advance(scene_, referee);
    keepUpWith(referee);
    const std::size_t findings = verdict.findings.size();
    if (!referee.paused() && !considerStart(referee, verdict) && !correctItself(referee, verdict)) {
        announcePlay(referee, verdict);
        announceFoul(referee, verdict);
    }
    if (verdict.findings.size() == findings) {
        glimpse(referee, verdict);
    }
    if (verdict.findings.size() == findings && !referee.paused()) {
        reminders_.aboutTable(scene_, beam_, referee, verdict);
    }
    return verdict;
}

void Follower::keepUpWith(const Referee& referee) {
    const StepPtr& told = beam_.told();

    startConfirmed_ = startConfirmed_ || referee.underWay();
    const bool overruled =
        std::exchange(timesOverruled_, referee.timesOverruled()) != referee.timesOverruled();
    if (!told || overruled || !isStateOf(referee, told->state)) {
        scene_.forgetWatching();
        beam_.restart(scene_, referee);
        reminders_.settle();
        starts_ = startsInView(referee);
        // A person who says what the start position is has seen the same table.
        startDealtWith_ = starts_.empty() || !referee.underWay() || !overruled
                              ? std::nullopt
                              : std::optional(starts_.front().step->boardPrint);
    } else if (scene_.revised().any()) {
        starts_ = startsInView(referee);
    }
    dismissBesideUnless(scene_.hidden());
}

void Follower::dismissBesideUnless(Cells hidden) {
    const History* official = beam_.official();
    if (official == nullptr || official->step != beam_.told() || official->state().stage != Stage::playing ||
        (cellsOf(scene_, official->state().board, official->bearing) & hidden).any()) {
        return;
    }
    for (const Cell cell : official->unfollowed) {
        // A stack that loses its top may look as it did.
        const Look& look = scene_.look(cell);
        if (official->lacking.has(cell) ||
            (look.stacked && scene_.now() - look.lastChange.ended < settings_.togetherWait)) {
            return;
        }
    }
    scene_.perception().dismissBeside();
}

std::vector<History> Follower::startsInView(const Referee& referee) const {
    const History* official = beam_.official();
    if (referee.anyRuling() && official != nullptr && official->state().stage == Stage::playing &&
        official->state().owed == 0 && (official->unfollowed & official->amiss()).count() < 2) {
        return {};
    }
    const Game& game = scene_.game();
    std::vector<History> starts;
    for (const Reading& reading : scene_.perception().readings(Wanted::starts)) {
        if (game.isStart(reading.position)) {
            const State state{Stage::playing, reading.position, reading.position,
                              game.eitherMayBegin() ? std::nullopt : std::optional(game.firstToMove())};
            const bool renamed =
                startConfirmed_ && official != nullptr && official->bearing != reading.bearing;
            const Change all{cellsOf(scene_, reading.position, reading.bearing)};
            starts.push_back(History::afresh(
                scene_, std::make_shared<Step>(Step{Kind::origin, nullptr, state, all, scene_.now()}),
                reading.bearing, reading.rarity + (renamed ? settings_.solid : 0)));
            starts.back().unfollowed = {};
        }
    }
    std::ranges::sort(starts, {}, &History::cost);
    return starts;
}

bool Follower::considerStart(const Referee& referee, Verdict& verdict) {
    if (starts_.empty()) {
        return false;
    }
    const History& start = starts_.front();
    const Position& position = start.state().position;
    const History* official = beam_.official();
    const bool otherWayRound = referee.underWay() && official != nullptr &&
                               official->bearing != start.bearing && official->amiss().any();
    const bool isNew = referee.beginsNewGame(position) || otherWayRound;
    const bool offered = !isNew && referee.phase() == Phase::restoring && !referee.undoing() &&
                         fingerprintOf(referee.confirmed()) != start.step->boardPrint;
    // Until the first move, only a start that fits clearly better replaces the one that was announced.
    const bool noBetter =
        referee.underWay() && !referee.anyRuling() && official != nullptr && official->step == beam_.told() &&
        official->paidFor(scene_.resting()) < start.paidFor(scene_.resting()) + settings_.solid;
    if ((!isNew && !offered) || noBetter || startDealtWith_ == start.step->boardPrint) {
        return false;
    }
    if (!scene_.rested(start.step->change.cells, settings_.startHold)) {
        return true;
    }
    if (scene_.perception().startIsGuessed() && !startConfirmed_) {
        askForStart(referee, verdict);
        return true;
    }
    startDealtWith_ = start.step->boardPrint;
    announcePlay(referee, verdict, true);
    if (referee.readyForNewGame() || beam_.told()->state.stage == Stage::over) {
        begin(starts_, verdict);
    } else if (!referee.asking()) {
        verdict.findings.emplace_back(
            Question{QuestionKind::startAgain, position, {}, scene_.game().firstToMove()});
    }
    return true;
}

void Follower::askForStart(const Referee& referee, Verdict& verdict) {
    if (startOffered_ && !referee.asking()) {
        startsRefused_.insert(*std::exchange(startOffered_, std::nullopt));
    }
    std::vector<const History*> offers;
    for (const History& start : starts_) {
        if (start.cost <= starts_.front().cost + settings_.solid &&
            !startsRefused_.contains(start.step->boardPrint)) {
            offers.push_back(&start);
        }
    }
    if (!offers.empty() && std::ranges::none_of(offers, [&](const History* one) {
            return one->step->boardPrint == startOffered_;
        })) {
        startOffered_ = offers.front()->step->boardPrint;
        verdict.findings.emplace_back(Question{
            QuestionKind::guessedStart, offers.front()->state().position, {}, scene_.game().firstToMove()});
    }
}

void Follower::begin(const std::vector<History>& starts, Verdict& verdict) {
    const History& start = starts.front();
    verdict.findings.emplace_back(Verdict::Start{start.state().position});
    if (const std::optional<NoticeKind> remark =
            scene_.perception().remarkOn({start.state().position, start.bearing})) {
        verdict.findings.emplace_back(NoticeEvent{.kind = *remark});
    }
    beam_.start(scene_, starts);
    scene_.perception().dismissBeside();
    reminders_.settle();
    reminders_.forgetStrays();
}

void Follower::announcePlay(const Referee& referee, Verdict& verdict, bool lastChance) {
    if (beam_.official() == nullptr) {
        return;
    }
    const History history = *beam_.official();
    const Leads leads(scene_, beam_, history);
    const std::optional<Run> run = runOf(history, leads, [&](const Step& step) {
        // Where the game ends, no further moves can follow to bear a step out.
        const bool ended = step.state.stage == Stage::over && step.before->state.stage == Stage::playing &&
                           referee.underWay() &&
                           (lastChance || scene_.now() - step.made >= settings_.questionAfter);
        return (ended && leads.wasSeen(step)) ||
               (step.state.owed == 0 && step.before->state.stage != Stage::over && !lastChance &&
                leads.isSettled(step));
    });
    if (!run) {
        if (history.step == beam_.told() && referee.phase() == Phase::playing && referee.asking() &&
            !(history.unfollowed & history.amiss()).any() && history.cost <= beam_.histories().front().cost &&
            scene_.changed().any()) {
            verdict.findings.emplace_back(
                Verdict::Rule{history.state().position});  // It closes the question.
            reminders_.settle();
        }
        return;
    }
    Step& base = *run->base;
    // A move that was not seen is taken for granted only once the game has plainly gone on from it.
    const bool guessed = !base.told && base.kind == Kind::move;
    if ((guessed && run->moves.size() < 2 && run->last()->state.stage != Stage::over) ||
        (base.kind == Kind::leap && scene_.photo()) || (!base.told && !guessed && !leads.wasSeen(base))) {
        return;
    }
    if (!base.told) {
        verdict.findings.emplace_back(Verdict::PlayOn{base.state.position, run->mover()});
        base.isRuling = referee.underWay() && (fingerprintOf(referee.confirmed()) != base.boardPrint ||
                                               (run->mover() != referee.toMove() && !referee.turnOpen()));
        base.kind = referee.underWay() ? base.kind : Kind::origin;
    }
    addMoves(*run, verdict);
    tell(run->last(), settings_.moveAnnounced);
}

bool Follower::correctItself(const Referee& referee, Verdict& verdict) {
    if (beam_.histories().empty() || scene_.photo() || beam_.told()->state.position.pieces.empty()) {
        return false;
    }
    const History leader = beam_.histories().front();
    const History* official = beam_.official();
    if (beam_.agreesWithReferee(leader) || leader.step->told || leader.state().stage == Stage::astray ||
        leader.state().owed > 0 ||
        (official != nullptr && official->cost < leader.cost + settings_.correctingLead)) {
        return false;
    }
    const Leads leads(scene_, beam_, leader);
    std::optional<Run> run = runOf(leader, leads, [&](const Step& step) {
        return &step == leader.step.get() && step.kind != Kind::origin &&
               step.before->state.stage != Stage::over && leads.isSettled(step);
    });
    if (!run) {
        return false;
    }
    // Moves that were announced as they are stay so, and the rulings after them go.
    const auto toldAs = [&](const Step& step) {
        const Step* told = beam_.told().get();
        while (told != nullptr && told->made >= step.made - settings_.togetherWait &&
               !told->coincides(step, settings_.togetherWait)) {
            told = told->before.get();
        }
        return told != nullptr && told->kind == Kind::move && told->coincides(step, settings_.togetherWait)
                   ? told
                   : nullptr;
    };
    const Step* kept = run->base->told ? run->base.get() : nullptr;
    for (; !run->moves.empty() && toldAs(*run->moves.front()) != nullptr;
         run->moves.erase(run->moves.begin())) {
        run->base = run->moves.front();
        kept = toldAs(*run->base);
    }
    // Where the two parted long ago, the position is set right, and the moves in between are let be.
    const Step* fork = leader.lastTold();
    const Seconds since = fork != nullptr && std::ssize(leader.untold()) <= settings_.movesToPlayOn + 1
                              ? fork->made
                              : run->base->made;
    int rulings = 0;
    for (const Step* told = beam_.told().get();
         told != kept && told->kind != Kind::origin && (kept != nullptr || told->made > since);
         told = told->before.get()) {
        rulings += told->isRuling ? 1 : 0;
    }
    // If only the turn differs, the players have passed it themselves, and nothing was misread.
    const bool misread = rulings > 0 || run->base->boardPrint != fingerprintOf(referee.confirmed());
    verdict.findings.push_back(
        misread ? Verdict::Finding(Verdict::Revise{rulings, run->base->state.position, run->mover()})
                : Verdict::PlayOn{run->base->state.position, run->mover()});
    addMoves(*run, verdict);
    tell(run->last(), settings_.moveAnnounced);
    // The correction is the one ruling that leads up to these moves, and no later one reaches behind it.
    run->base->kind = Kind::origin;
    return true;
}

void Follower::announceFoul(const Referee& referee, Verdict& verdict) {
    // Of several fouls by the same side, the cheapest need not be the one that explains all.
    const auto history = std::ranges::find_if(beam_.histories(), [&](const History& one) {
        const StepPtr foul =
            beam_.agreesWithReferee(one) && one.cost < settings_.beamWidth ? foulOnBoard(one) : nullptr;
        return foul && Leads(scene_, beam_, one).isBeyondDoubt(*foul);
    });
    if (history == beam_.histories().end() || !foulOnBoard(beam_.histories().front())) {
        foulAhead_.reset();
        return;
    }
    const StepPtr foul = foulOnBoard(*history);
    const Seconds ahead = foulAhead_.follow(foul->boardPrint, scene_.now());
    if ((scene_.photo() || ahead >= settings_.leadHold) && Leads(scene_, beam_, *history).hasRested(*foul)) {
        verdict.findings.emplace_back(Verdict::Rule{foul->state.board});
        foul->isRuling = true;
        foulAhead_.reset();
        tell(foul, referee.called() ? 0 : settings_.foulAnnounced);
    }
}

void Follower::glimpse(const Referee& referee, Verdict& verdict) const {
    const History* history = beam_.official();
    if (history == nullptr ||
        (referee.lastSeen() && fingerprintOf(*referee.lastSeen()) == history->step->boardPrint)) {
        return;
    }
    const Step& step = *history->step;
    if (!(step.change.cells & history->unconfirmed).any() &&
        !(history->lacking & history->unfollowed).any() &&
        scene_.rested(step.change.cells, settings_.foulHold)) {
        verdict.findings.emplace_back(Verdict::Glimpse{
            step.state.board, step.state.stage == Stage::astray ? std::nullopt : step.state.toMove});
    }
}

void Follower::tell(const StepPtr& step, Misfit againstRivals) {
    // A photo is ruled on for good.
    beam_.tell(step, scene_.photo() ? 2 * settings_.beamWidth : againstRivals);
    dismissBesideUnless({});
    startDealtWith_.reset();
    reminders_.settle();
}

std::optional<Place> Follower::placeOf(Cell cell) const {
    const History* history = beam_.official();
    const bool known = history != nullptr && has(cell) && !beam_.told()->state.position.pieces.empty();
    return known ? std::optional(scene_.perception().placeOf(cell, history->bearing)) : std::nullopt;
}

}  // namespace bellwether::tracking
