// What the events of one game add up to.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "referee/event.h"
#include "referee/opponents/seating.h"

namespace bellwether {

struct SeatTally {
    int moves = 0;
    int fouls = 0;
    int hints = 0;
};

/// Cancelled events do not count.
struct Tally {
    std::optional<EndEvent> end;
    int moves = 0;
    int violations = 0;
    Seconds duration{};
    std::map<std::string, int> foulKinds;
    std::vector<SeatTally> seats;  ///< In the order of the seating.
};

[[nodiscard]] Tally tallyOf(const Events& events, const Seating& seating);

/// See `playingTimes`.
class PlayingClock {
public:
    [[nodiscard]] Seconds timeOf(const Event& next);

private:
    Seconds played_{};
    Seconds previous_{};
    bool paused_ = false;
    std::vector<Seconds> times_;  ///< Of the events so far, for a review to go back to.
};

/// The tally of a game that is under way, for which a new event costs the same however many came before.
class RunningTally {
public:
    explicit RunningTally(Seating seating);

    /// The events begin with those of the last call.
    const Tally& follow(const Events& events);
    [[nodiscard]] const Seating& seating() const { return seating_; }

private:
    /// `times` is 1, or -1 for an event that is cancelled. Returns whether it is a ruling.
    bool count(const Event& event, int times);

    Seating seating_;
    Tally tally_;
    PlayingClock clock_;
    std::size_t followed_ = 0;
    std::map<int, std::size_t> standing_;  ///< The index of each event that counts, by its number.
    std::map<int, Seconds> rulingTimes_;
};

/// The seats whose pieces an event is about: who moved, broke a rule or asked for a hint.
[[nodiscard]] std::vector<const Seat*> seatsBehind(const Event& event, const Seating& seating);
/// The playing time from the start to each event. It stands still while the game is paused, and from a
/// crash to the resumption, where the source's time begins anew.
[[nodiscard]] std::vector<Seconds> playingTimes(const Events& events);

}  // namespace bellwether
