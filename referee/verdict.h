// What a follower makes of one sighting, for the referee to act on.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "referee/event.h"
#include "referee/position.h"

namespace bellwether {

struct Question {
    QuestionKind kind{};
    Position position;
    std::vector<Place> places{};
    Side next{};
};

struct Verdict {
    /// A new game begins.
    struct Start {
        Position position;
    };
    /// This resting position is beyond doubt, and is to be ruled on.
    struct Rule {
        Position position;
    };
    /// This rests on the board, but is not to be ruled on.
    struct Glimpse {
        Position position;
        std::optional<Side> next;
    };
    /// The players have gone on from here. With no game under way, one begins.
    struct PlayOn {
        Position position;
        Side toMove{};
    };
    /// The latest `rulings` were misread. The game goes on from here.
    struct Revise {
        int rulings = 0;
        Position position;
        Side toMove{};
    };
    using Finding = std::variant<Start, Rule, Glimpse, PlayOn, Revise, Question, NoticeEvent>;

    Seconds time{};
    std::vector<Finding> findings{};  ///< In the order in which they are to be acted on.
};

}  // namespace bellwether
