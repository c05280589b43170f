// Holds what a referee said against what unruly players did.
#pragma once

#include <functional>

#include "referee/follower/follower.h"
#include "tests/unruly/script.h"

namespace bellwether::unruly {

struct Tally {
    long games = 0;
    long trueResults = 0;
    long moves = 0;
    long fouls = 0;
    long foulsCalled = 0;
    long falseAccusations = 0;
    long foulsPassed = 0;  ///< Announced as a legal move while they lay on the board.
    long upsets = 0;       ///< Those that four moves follow before the next.
    long recoveries = 0;   ///< After those four, the referee holds the players' position and side to move.
    long questions = 0;
    Seconds firstTrouble = Seconds::max();

    Tally& operator+=(const Tally& other);
    [[nodiscard]] bool flawless() const { return firstTrouble == Seconds::max(); }
};

/// A follower and a referee, with nobody to answer them.
class Audience {
public:
    explicit Audience(const Script& script)
        : script_(script), referee_(script.game), follower_(*script.game) {}

    void watch(const Sighting& sighting);
    [[nodiscard]] Tally tally() const;
    [[nodiscard]] const Events& said() const { return said_; }
    /// What was done and said, in the order of time.
    [[nodiscard]] std::string transcript(Unrest span = {{}, Seconds::max()}) const;

private:
    void countRulings(Tally& tally) const;
    [[nodiscard]] bool isPartOf(const MoveEvent& move, std::size_t act) const;
    [[nodiscard]] bool isInStepAfter(std::size_t act) const;
    [[nodiscard]] bool isDeserved(const ViolationEvent& foul, Seconds time, bool turnWasTaken) const;

    const Script& script_;
    Referee referee_;
    Follower follower_;
    Events said_;
    std::vector<bool> inStep_;  ///< After each act, by the time that the next one's piece is down.
};

}  // namespace bellwether::unruly
