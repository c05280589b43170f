#include "referee/event.h"

namespace bellwether {

std::set<int> cancelledEvents(const Events& ofOneGame) {
    std::set<int> cancelled;
    for (const Event& event : ofOneGame) {
        if (const auto* correction = event.as<CorrectionEvent>()) {
            cancelled.insert(correction->cancels.begin(), correction->cancels.end());
        }
    }
    return cancelled;
}

Events standingEvents(const Events& ofOneGame) {
    const std::set<int> cancelled = cancelledEvents(ofOneGame);
    Events standing = ofOneGame;
    std::erase_if(standing, [&](const Event& event) { return cancelled.contains(event.number); });
    return standing;
}

Events currentLine(const Events& ofOneGame) {
    Events line;
    for (const Event& event : standingEvents(ofOneGame)) {
        if (const auto* review = event.as<CorrectionEvent>(); review != nullptr && review->reopens > 0) {
            std::erase_if(line, [&](const Event& earlier) { return earlier.number >= review->reopens; });
        }
        line.push_back(event);
    }
    return line;
}

}  // namespace bellwether
