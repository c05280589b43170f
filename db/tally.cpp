#include "db/tally.h"

#include <algorithm>
#include <utility>

namespace bellwether {

namespace {

void addOnce(std::vector<const Seat*>& seats, const Seat* seat) {
    if (seat != nullptr && std::ranges::find(seats, seat) == seats.end()) {
        seats.push_back(seat);
    }
}

void addOffenders(std::vector<const Seat*>& seats, const ViolationEvent& violation, const Seating& seating) {
    // A piece that the other side took off goes back too, and its owner is not to blame.
    const bool leftBoard = std::ranges::find(violation.kinds, "off-board") != violation.kinds.end();
    for (const std::string& side : violation.offenders) {
        const std::size_t before = seats.size();
        for (const PutBack& piece : violation.putBack) {
            if (piece.piece == side && (piece.from != "off" || leftBoard)) {
                addOnce(seats, seatOf(seating, side, piece.id));
            }
        }
        if (seats.size() == before) {
            addOnce(seats, seatOf(seating, side));
        }
    }
}

}  // namespace

std::vector<const Seat*> seatsBehind(const Event& event, const Seating& seating) {
    std::vector<const Seat*> seats;
    if (const auto* move = event.as<MoveEvent>()) {
        addOnce(seats, seatOf(seating, move->side, move->id));
    } else if (const auto* violation = event.as<ViolationEvent>()) {
        addOffenders(seats, *violation, seating);
    } else if (const auto* hint = event.as<HintEvent>()) {
        addOnce(seats, seatOf(seating, hint->side, hint->id));
    }
    return seats;
}

Seconds PlayingClock::timeOf(const Event& next) {
    const auto* correction = next.as<CorrectionEvent>();
    const bool resumes = next.is(CorrectionKind::resume);
    if (correction != nullptr && correction->reopens > 1 && correction->reopens - 1 <= std::ssize(times_)) {
        played_ = times_[correction->reopens - 2];
        paused_ = false;
    } else if (!next.is<StartEvent>() && !paused_ && !resumes) {
        played_ += std::max(next.time - previous_, Seconds());
    }
    paused_ = (paused_ && !resumes) || next.is(CorrectionKind::pause);
    previous_ = next.time;
    times_.push_back(played_);
    return played_;
}

std::vector<Seconds> playingTimes(const Events& events) {
    std::vector<Seconds> times;
    times.reserve(events.size());
    PlayingClock clock;
    for (const Event& event : events) {
        times.push_back(clock.timeOf(event));
    }
    return times;
}

RunningTally::RunningTally(Seating seating) : seating_(std::move(seating)) {
    tally_.seats.resize(seating_.size());
}

const Tally& RunningTally::follow(const Events& events) {
    for (; followed_ < events.size(); ++followed_) {
        const Event& event = events[followed_];
        if (const auto* correction = event.as<CorrectionEvent>()) {
            for (const int number : correction->cancels) {
                if (const auto cancelled = standing_.extract(number)) {
                    count(events[cancelled.mapped()], -1);
                    rulingTimes_.erase(number);
                }
            }
        }
        standing_[event.number] = followed_;
        // A notice long after the last ruling does not lengthen the game.
        if (const Seconds time = clock_.timeOf(event); count(event, 1)) {
            rulingTimes_[event.number] = time;
        }
    }
    std::erase_if(tally_.foulKinds, [](const auto& kind) { return kind.second == 0; });
    tally_.duration = rulingTimes_.empty() ? Seconds() : rulingTimes_.rbegin()->second;
    return tally_;
}

bool RunningTally::count(const Event& event, int times) {
    const auto charge = [&](int SeatTally::*counter) {
        for (const Seat* seat : seatsBehind(event, seating_)) {
            tally_.seats[seat - seating_.data()].*counter += times;
        }
    };
    if (event.is<MoveEvent>()) {
        tally_.moves += times;
        charge(&SeatTally::moves);
    } else if (const auto* violation = event.as<ViolationEvent>()) {
        tally_.violations += times;
        charge(&SeatTally::fouls);
        for (const std::string& kind : violation->kinds) {
            tally_.foulKinds[kind] += times;
        }
    } else if (const auto* end = event.as<EndEvent>()) {
        tally_.end = times > 0 ? std::optional(*end) : std::nullopt;
    } else {
        charge(&SeatTally::hints);
        return false;
    }
    return true;
}

Tally tallyOf(const Events& events, const Seating& seating) {
    return RunningTally(seating).follow(events);
}

}  // namespace bellwether
