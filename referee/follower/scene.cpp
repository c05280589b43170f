#include "referee/follower/scene.h"

#include <algorithm>
#include <utility>

namespace bellwether::tracking {

Scene::Scene(const Game& game, const WeighingSettings& settings)
    : game_(game), settings_(settings), perception_(game.makePerception(settings)) {}

void Scene::see(const Sighting& sighting, bool paused) {
    const BoardSighting& common = commonPart(sighting);
    now_ = common.time;
    photo_ = common.photo;
    noteBlindness(common, paused);
    const Cells wereResting = std::exchange(resting_, {});
    revised_ = changed_ = {};
    if (!common.boardInView) {
        return;
    }
    const Cells revised = perception_->see(sighting);
    Seconds lastRest{};
    for (const Cell cell : perception_->cells()) {
        const Look& seen = look(cell);
        if (seen.view != View::resting) {
            continue;
        }
        resting_.set(cell);
        lastRest = std::max(lastRest, seen.lastUnrest.ended);
        astride_.set(cell, seen.astride);
        if (!known_.has(cell) || seen.lastChange.ended != rest_[cell.index()]) {
            changed_.set(cell, known_.has(cell));
            formerRest_[cell.index()] = std::exchange(rest_[cell.index()], seen.lastChange.ended);
            const Seconds began = seen.lastChange.began;
            const bool handCame = seen.byHand && (began < outOfView_.began || began > outOfView_.ended);
            const bool unseen = photo_ ? lastBlind_ == now_ : !handCame || began <= lastBlind_;
            watched_.set(cell, known_.has(cell) && (!unseen || settings_.slideShow));
            known_.set(cell);
        }
    }
    revised_ = ((revised | changed_) & resting_) | (resting_ - wereResting);
    if (!hidden().any() && resting_ != wereResting) {
        constexpr std::size_t remembered = 8;
        calmedAt_.push_front(lastRest);
        calmedAt_.resize(std::min(calmedAt_.size(), remembered));
    }
}

void Scene::noteBlindness(const BoardSighting& sighting, bool paused) {
    const bool isNew = sighting.boardInView && !sighting.repeated;
    // Hands may hide a board for a moment. That is a gap only if it outlasts a move, or the board has
    // shifted.
    if (!wasInView_ && now_ - lastInView_ >= settings_.blindAfter) {
        outOfView_ = {lastInView_, now_};
    }
    if (std::exchange(boardMoves_, sighting.boardMoves) != sighting.boardMoves) {
        lastBlind_ = std::max(lastBlind_, outOfView_.ended);
    }
    const bool lostView = !wasInView_ && (photo_ || now_ - lastInView_ >= settings_.quickestMove);
    const bool stalled = !photo_ && now_ - lastNewPicture_ >= settings_.stalledAfter;
    if (paused || sighting.damaged || lostView || stalled) {
        lastBlind_ = now_;
    }
    wasInView_ = sighting.boardInView;
    lastInView_ = sighting.boardInView ? now_ : lastInView_;
    lastNewPicture_ = isNew ? now_ : lastNewPicture_;
}

bool Scene::rested(Cells cells, Seconds hold) const {
    for (const Cell cell : cells) {
        const Seconds since = std::max(look(cell).lastUnrest.ended, look(cell).lastChange.ended);
        if (!resting_.has(cell) || (!photo_ && now_ - since < hold)) {
            return false;
        }
    }
    return true;
}

Cells Scene::stirringWith(const Unrest& change) const {
    Cells stirring;
    for (const Cell cell : hidden()) {
        const Seconds began = look(cell).lastUnrest.began;
        stirring.set(cell, began < change.ended && began > change.began - settings_.togetherLead);
    }
    return stirring;
}

bool Scene::together(const Unrest& one, const Unrest& other) const {
    // An arm may cover the other piece until its owner takes it, which hides the first touch.
    return photo_ || (other.began < one.ended && other.ended - one.ended <= settings_.togetherLag);
}

bool Scene::calmedBetween(Seconds after, Seconds before) const {
    return std::ranges::any_of(calmedAt_, [&](Seconds time) { return after < time && time <= before; });
}

bool Scene::handStayed(const Unrest& change, Seconds until) const {
    for (const Cell cell : perception_->cells()) {
        const Unrest& unrest = look(cell).lastUnrest;
        if (unrest.began > change.began - settings_.togetherLead && unrest.began < change.ended &&
            unrest.ended > until) {
            return true;
        }
    }
    return false;
}

}  // namespace bellwether::tracking
