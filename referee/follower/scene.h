// The sightings so far, as far as they are the same for every game: what is at rest, what has just changed,
// and what the camera did not watch.
#pragma once

#include <deque>
#include <memory>

#include "referee/follower/perception.h"
#include "referee/game.h"
#include "referee/weighing_settings.h"

namespace bellwether::tracking {

class Scene {
public:
    Scene(const Game& game, const WeighingSettings& settings);

    /// While `paused`, nothing that happens counts as watched.
    void see(const Sighting& sighting, bool paused);
    /// Nothing that has changed so far can be a foul.
    void forgetWatching() { watched_ = {}; }

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const WeighingSettings& settings() const { return settings_; }
    [[nodiscard]] const Perception& perception() const { return *perception_; }
    [[nodiscard]] Perception& perception() { return *perception_; }
    [[nodiscard]] const Look& look(Cell cell) const { return perception_->look(cell); }
    [[nodiscard]] Seconds now() const { return now_; }
    [[nodiscard]] bool photo() const { return photo_; }

    [[nodiscard]] Cells resting() const { return resting_; }
    [[nodiscard]] Cells hidden() const { return perception_->cells() - resting_; }
    /// The cells that have been at rest at some time.
    [[nodiscard]] Cells known() const { return known_; }
    [[nodiscard]] Cells astride() const { return astride_; }
    /// The resting cells that have new evidence in this sighting, or have just come to rest.
    [[nodiscard]] Cells revised() const { return revised_; }
    /// Those of them that show something else than before.
    [[nodiscard]] Cells changed() const { return changed_; }
    /// The cells whose last change was made by a hand in plain view.
    [[nodiscard]] Cells watched() const { return watched_; }
    /// When a changed cell's former look came to rest.
    [[nodiscard]] Seconds formerRest(Cell cell) const { return formerRest_[cell.index()]; }

    /// Whether all of these cells have rested for that long.
    [[nodiscard]] bool rested(Cells cells, Seconds hold) const;
    /// The cells that are not at rest because of a hand that came with this change.
    [[nodiscard]] Cells stirringWith(const Unrest& change) const;
    /// Whether two changes, of which `one` ended first, were made at the same time.
    [[nodiscard]] bool together(const Unrest& one, const Unrest& other) const;
    /// Whether the whole board came to rest between these times, as it does when a hand leaves.
    [[nodiscard]] bool calmedBetween(Seconds after, Seconds before) const;
    /// Whether a hand that came with a change was still over the board at a later time.
    [[nodiscard]] bool handStayed(const Unrest& change, Seconds until) const;

private:
    void noteBlindness(const BoardSighting& sighting, bool paused);

    const Game& game_;
    const WeighingSettings& settings_;
    std::unique_ptr<Perception> perception_;
    Seconds now_{};
    bool photo_ = false;
    Cells resting_;
    Cells astride_;
    Cells revised_;
    Cells changed_;
    Cells watched_;
    Cells known_;
    std::array<Seconds, Cell::limit> rest_{};
    std::array<Seconds, Cell::limit> formerRest_{};
    std::deque<Seconds> calmedAt_;
    Seconds lastInView_{};
    Unrest outOfView_{Seconds::min(),
                      Seconds::min()};  ///< The latest loss of view, from the last frame in view.
    int boardMoves_ = 0;
    Seconds lastNewPicture_{};
    bool wasInView_ = false;
    Seconds lastBlind_ = Seconds::min();  ///< The end of the latest stretch in which nothing was watched.
};

}  // namespace bellwether::tracking
