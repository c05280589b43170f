#pragma once

#include <gtest/gtest.h>

#include "referee/catalogue.h"
#include "referee/follower/follower.h"
#include "referee/wolf/board.h"
#include "referee/wolf/wolf_perception.h"
#include "tests/referee/wolf/told.h"

namespace bellwether::wolf {

inline constexpr Likelihood nothing{1, 0, 0};
inline constexpr Likelihood aSheep{0, 1, 0};
inline constexpr Likelihood aWolf{0, 0, 1};

/// A camera that sees ten frames a second.
class MadeUpTable : public testing::Test {
protected:
    explicit MadeUpTable(const std::vector<std::string>& rules = {}) : referee_(*makeGame("wolf", rules)) {
        sighting_.boardInView = true;
        for (SquareSighting& square : sighting_.squares) {
            square.view = View::resting;
        }
    }

    void setUp(std::string_view wolf, std::initializer_list<const char*> sheep) {
        at(wolf).content = aWolf;
        for (const char* name : sheep) {
            at(name).content = aSheep;
        }
        wait(1);
    }

    /// Up to a position in which the wolf has gone to g7 and a sheep to d2.
    void playOpening() {
        setUp("h8", {"a1", "c1", "e1", "g1"});
        carry("h8", "g7", aWolf);
        wait(1);
        carry("c1", "d2", aSheep);
        EXPECT_EQ(said(2), "start h8/a1,c1,e1,g1; h8-g7; c1-d2");
    }

    /// Each, such as "g7-f6", with the piece that shows on its first square, and a second's pause after it.
    void play(std::initializer_list<std::string_view> moves) {
        for (const std::string_view move : moves) {
            carry(move.substr(0, 2), move.substr(3), at(move.substr(0, 2)).content);
            wait(1);
        }
    }

    /// The hand is seen to leave over another square, after the piece has come to rest.
    void withdrawOver(std::string_view name) {
        at(name).view = View::hidden;
        at(name).lastUnrest = {sighting_.time - Seconds(0.5), sighting_.time};
        wait(0.3);
        at(name).view = View::resting;
    }

    /// The pieces change from one frame to the next, with no hand at them.
    void jump(std::initializer_list<std::pair<const char*, Likelihood>> squares) {
        for (const auto& [name, content] : squares) {
            at(name).content = content;
            at(name).lastChange = at(name).lastUnrest = {sighting_.time, sighting_.time + Seconds(0.1)};
            at(name).byHand = false;
        }
    }

    SquareSighting& at(std::string_view name) {
        return sighting_.at(cellOf(Square{name[0] - 'a', name[1] - '1'}.place()));
    }

    void wait(double seconds) {
        for (int frame = 0; frame < seconds * 10; ++frame) {
            sighting_.time += Seconds(0.1);
            for (SquareSighting& square : sighting_.squares) {
                if (square.view != View::resting) {
                    square.lastUnrest.ended = sighting_.time;
                }
            }
            referee_.accept(follower_.follow(sighting_, referee_));
        }
    }

    std::string said(double afterSeconds) {
        wait(afterSeconds);
        events_ = referee_.takeEvents();
        return told(events_);
    }

    [[nodiscard]] std::ptrdiff_t noticed(NoticeKind kind) const {
        return std::ranges::count_if(events_, [&](const Event& event) {
            return event.as<NoticeEvent>() != nullptr && event.as<NoticeEvent>()->kind == kind;
        });
    }

    void cover(std::string_view name) {
        at(name).view = View::hidden;
        at(name).lastUnrest = {sighting_.time, sighting_.time};
    }

    void reveal(std::string_view name, Likelihood content) {
        at(name).view = View::resting;
        at(name).content = content;
        at(name).lastChange = at(name).lastUnrest;
        at(name).byHand = true;
    }

    void carry(std::string_view from, std::string_view to, Likelihood disc, float piled = 0) {
        cover(from);
        cover(to);
        wait(0.7);
        reveal(from, nothing);
        reveal(to, disc);
        at(to).piled = piled;
    }

    void takeAway(std::string_view name) {
        cover(name);
        wait(0.5);
        reveal(name, nothing);
    }

    void playWolf() {
        carry("g7", "f6", aWolf);
        EXPECT_EQ(said(2), "g7-f6");
    }

    CheckerboardSighting sighting_;
    Referee referee_;
    Follower follower_{referee_.game()};
    Events events_;
};

}  // namespace bellwether::wolf
