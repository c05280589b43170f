// How the referee keeps in step with a table that a camera follows.
#include <algorithm>

#include "referee/referee.h"

namespace bellwether {

void Referee::accept(const Verdict& verdict) {
    time_ = verdict.time;
    for (const Verdict::Finding& finding : verdict.findings) {
        std::visit([this](const auto& one) { take(one); }, finding);
    }
}

void Referee::take(const Verdict::Glimpse& glimpse) {
    lastSeen_ = glimpse.position;
    nextOnBoard_ = glimpse.next;
    // An answer would be about a board that is no longer there. A guessed start stays what it was.
    if (question_ && question_->kind != QuestionKind::guessedStart &&
        !game_->same(question_->position, glimpse.position)) {
        question_.reset();
    }
    if (phase_ == Phase::restoring) {
        toPutBack_ = shiftsBack(game_->explain(confirmed_, toMove_, glimpse.position));
    }
}

void Referee::take(const Verdict::PlayOn& playOn) {
    lastSeen_ = playOn.position;
    if (!underWay()) {
        startFrom(playOn.position, playOn.toMove);
    } else if (!game_->same(playOn.position, confirmed_) || (playOn.toMove != toMove_ && !turnOpen())) {
        goOnFrom(playOn.position, playOn.toMove, CorrectionKind::playedOn);
    } else {
        see(playOn.position);
    }
}

void Referee::take(const Verdict::Revise& revised) {
    lastSeen_ = revised.position;
    const std::size_t undone =
        std::min(rulings_.size(), static_cast<std::size_t>(std::max(revised.rulings, underWay() ? 0 : 1)));
    goOnFrom(revised.position, revised.toMove, CorrectionKind::selfCorrection,
             undone > 0 ? undoRulingsFrom(rulings_.size() - undone) : std::vector<int>());
}

}  // namespace bellwether
