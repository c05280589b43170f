#include "referee/follower/reminders.h"

#include <algorithm>
#include <utility>

namespace bellwether::tracking {

namespace {

using Kind = Step::Kind;
using Stage = State::Stage;

NoticeEvent showPosition(const Referee& referee) {
    return {.kind = NoticeKind::showPosition, .position = referee.game().text(referee.confirmed())};
}

NoticeEvent putBack(const Referee& referee, const std::vector<Shift>& shifts) {
    return shifts.empty() ? showPosition(referee)
                          : NoticeEvent{.kind = NoticeKind::putBack, .putBack = referee.describe(shifts)};
}

}  // namespace

std::vector<Place> Reminders::Occasion::placesOf(Cells cells) const {
    std::vector<Place> places;
    for (const Cell cell : cells) {
        places.push_back(scene.perception().placeOf(cell, official.bearing));
    }
    std::ranges::sort(places);
    return places;
}

void Reminders::Occasion::notify(NoticeKind kind, Cells cells) const {
    NoticeEvent notice{.kind = kind};
    for (const Place place : placesOf(cells)) {
        notice.places.push_back(scene.game().placeName(place));
    }
    if (cells.any()) {
        verdict.findings.emplace_back(std::move(notice));
    }
}

void Reminders::settle() {
    episode_ = {};
}

void Reminders::aboutView(const BoardSighting& sighting, const WeighingSettings& settings,
                          const Referee& referee, Verdict& verdict) {
    const auto say = [&](NoticeKind kind) { verdict.findings.emplace_back(NoticeEvent{.kind = kind}); };
    if (sighting.damaged &&
        sighting.time - std::exchange(lastDamage_, sighting.time).value_or(Seconds(-1e9)) >=
            settings.putBackEvery) {
        say(NoticeKind::damagedSource);
    }
    if (!sighting.boardInView) {
        if (lastInView_ && (sighting.photo || sighting.time - *lastInView_ >= settings.lostAfter) &&
            !std::exchange(saidLost_, true)) {
            say(NoticeKind::viewLost);
        }
        return;
    }
    lastInView_ = sighting.time;
    if (std::exchange(saidLost_, false)) {
        say(NoticeKind::viewBack);
    }
    // Outside a game, people push the board about as they please.
    if (std::exchange(boardMoves_, sighting.boardMoves) < sighting.boardMoves && referee.underWay()) {
        say(NoticeKind::boardMoved);
    }
}

void Reminders::aboutTable(const Scene& scene, const Beam& beam, const Referee& referee, Verdict& verdict) {
    if (referee.phase() == Phase::settingUp && !referee.asking()) {
        aboutStart(scene, verdict);
    }
    if (!referee.underWay() || beam.official() == nullptr) {
        return;
    }
    const Occasion now{scene, beam, *beam.official(), referee, verdict};
    if (scene.photo()) {
        episode_.spoke = episode_.spoke && !scene.changed().any();
    }
    aboutAstridePieces(now);
    aboutStrays(now);
    if (referee.phase() == Phase::restoring) {
        aboutPuttingBack(now);
    } else {
        aboutDoubt(now);
        aboutMissingPiece(now);
    }
}

void Reminders::aboutStart(const Scene& scene, Verdict& verdict) {
    const Game& game = scene.game();
    NoticeEvent notice =
        scene.perception().whyNoStart().value_or(NoticeEvent{.kind = NoticeKind::awaitingStart});
    if ((noStart_.follow(notice, scene.now()) >= scene.settings().reminderAfter || scene.photo()) &&
        std::exchange(saidNoStart_, notice) != notice) {
        notice.position = notice.kind == NoticeKind::awaitingStart ? game.text(game.usualStart()) : "";
        verdict.findings.emplace_back(std::move(notice));
    }
}

void Reminders::aboutAstridePieces(const Occasion& now) {
    saidAstride_ = saidAstride_ & now.scene.astride();
    const Cells fresh = now.scene.astride() - saidAstride_;
    if (fresh.any() && now.scene.rested(fresh, now.scene.settings().foulHold)) {
        saidAstride_ = saidAstride_ | fresh;
        now.notify(NoticeKind::straighten, fresh);
    }
}

void Reminders::aboutStrays(const Occasion& now) {
    const WeighingSettings& settings = now.scene.settings();
    const History& history = now.official;
    if (history.step != now.beam.told() || (history.lacking & history.unfollowed).any()) {
        return;
    }
    const Cells occupied = cellsOf(now.scene, history.state().board, history.bearing);
    Cells strays;
    for (const Cell cell : history.surplus - saidStray_ - now.scene.astride()) {
        strays.set(cell, (!occupied.has(cell) || now.scene.look(cell).piecemeal) &&
                             history.paid[cell.index()] >= settings.strayDisc &&
                             now.scene.rested(Cells(cell), settings.doubtHold));
    }
    // One thing covers several places, and its edge flickers.
    const Cells covered = now.scene.hidden() & now.scene.known();
    for (const Cell cell : (covered & saidStray_).any() || now.scene.photo() ? Cells() : covered) {
        strays.set(cell, now.scene.now() - now.scene.look(cell).lastUnrest.began >= settings.strayAfter);
    }
    saidStray_ = saidStray_ | strays;
    now.notify(NoticeKind::strayThing, strays);
}

void Reminders::aboutMissingPiece(const Occasion& now) {
    const Scene& scene = now.scene;
    const History& history = now.official;
    saidMissing_ = saidMissing_ & history.lacking;
    if (history.step != now.beam.told() || episode_.spoke) {
        return;
    }
    for (const Cell cell : history.lacking& history.unfollowed& scene.resting()) {
        const Seconds gone = scene.now() - scene.look(cell).lastChange.ended;
        const Cells one(cell);
        const std::optional<Position> without =
            scene.photo() || gone >= scene.settings().questionAfter
                ? scene.perception().withoutLacking(history.state().board, history.bearing, cell)
                : std::nullopt;
        if (without) {
            episode_.spoke = true;
            now.verdict.findings.emplace_back(
                Question{QuestionKind::missingPiece, *without, now.placesOf(one), now.referee.toMove()});
            return;
        }
        if ((scene.photo() || gone >= scene.settings().reminderAfter) && !saidMissing_.has(cell)) {
            saidMissing_.set(cell);
            now.notify(NoticeKind::missingPiece, one);
        }
    }
}

void Reminders::aboutDoubt(const Occasion& now) {
    const WeighingSettings& settings = now.scene.settings();
    const std::vector<History>& histories = now.beam.histories();
    const auto differs = [&](const History& history) {
        const Step& step = *history.step;
        Cells unseen = step.change.cells & history.unconfirmed;
        for (const Cell cell : step.kind == Kind::foul ? unseen : Cells()) {
            unseen.set(cell, !now.scene.look(cell).screened);
        }
        return !step.told && step.boardPrint != now.beam.told()->boardPrint &&
               step.made > now.beam.told()->made && (!unseen.any() || step.inDoubt == QuestionKind::piled);
    };
    const auto doubt = std::ranges::find_if(histories, differs);
    if (episode_.spoke || doubt == histories.end() ||
        doubt->cost > histories.front().cost + settings.slowMoveLead) {
        doubt_.reset();
        return;
    }
    if ((doubt_.follow(doubt->step->boardPrint, now.scene.now()) < settings.faintHold &&
         !now.scene.photo()) ||
        !now.scene.rested(doubt->step->change.cells, settings.doubtHold) ||
        (doubt->step->change.cells & now.scene.astride()).any() ||
        (now.scene.stirringWith(doubt->step->change.span).any() &&
         !now.scene.rested(doubt->step->change.cells, settings.questionAfter))) {
        return;
    }
    episode_.spoke = true;
    const Step& step = *doubt->step;
    const Position& board = step.state.board;
    // Where the referee may be the one that is out of step, a yes must go on from here, and accuse nobody.
    const auto innocent = std::ranges::find_if(histories, [&](const History& rival) {
        return rival.step->boardPrint == step.boardPrint && rival.state().stage != Stage::astray &&
               rival.step->before != now.beam.told() && rival.cost < doubt->cost + settings.accusingLead;
    });
    const bool playable = now.scene.game().isPlayable(board);
    const bool oneDeed = step.before == now.beam.told() && step.change.result != step.boardPrint;
    if (innocent != histories.end()) {
        now.verdict.findings.emplace_back(Question{
            QuestionKind::lostTrack, board, {}, innocent->state().toMove.value_or(opponent(step.by))});
    } else if (oneDeed && (step.kind != Kind::shuffle || !playable)) {
        const Cells gained = step.inDoubt == QuestionKind::piled
                                 ? step.change.cells & cellsOf(now.scene, board, doubt->bearing)
                                 : step.change.cells;
        now.verdict.findings.emplace_back(
            Question{step.inDoubt, board, now.placesOf(gained), now.referee.toMove()});
    } else if (playable) {
        now.verdict.findings.emplace_back(Question{QuestionKind::lostTrack, board, {}, opponent(step.by)});
    } else {
        now.verdict.findings.emplace_back(showPosition(now.referee));
    }
}

void Reminders::aboutPuttingBack(const Occasion& now) {
    const WeighingSettings& settings = now.scene.settings();
    const std::vector<Shift>& left = now.referee.toPutBack();
    if (!episode_.lastReminder) {
        episode_.lastReminder = now.scene.now();
        episode_.toPutBack = left;
    }
    const bool changed = left != episode_.toPutBack && !left.empty();
    const bool progress = changed && (episode_.toPutBack.empty() ||
                                      (left.size() < episode_.toPutBack.size() && !episode_.spoke));
    // Players who go on are reminded once of what they were told, and not of every move since.
    const bool wentOn = changed && !progress && !std::exchange(episode_.spoke, true);
    const bool due = !now.scene.photo() &&
                     now.scene.now() - *episode_.lastReminder >= settings.putBackEvery &&
                     (!episode_.spoke || insistsOnPuttingBack(now.scene.game().rules())) &&
                     episode_.putBackReminders < settings.mostPutBackReminders;
    if (progress || (changed && now.scene.photo())) {
        episode_.toPutBack = left;
    }
    if (progress || wentOn || due) {
        episode_.lastReminder = now.scene.now();
        episode_.putBackReminders += due ? 1 : 0;
        now.verdict.findings.emplace_back(putBack(now.referee, episode_.toPutBack));
    }
}

}  // namespace bellwether::tracking
