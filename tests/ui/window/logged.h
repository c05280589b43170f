#pragma once

#include <string>
#include <utility>
#include <vector>

#include "referee/event.h"

namespace bellwether {

/// A game's events in a word or two each, without the notices, and without the doubts that
/// `WindowDriver::awaitText` settles.
inline std::vector<std::string> outlineOf(const Events& events) {
    const std::vector<std::string> corrections{"cancel", "take back", "enter move", "set", "pause",
                                               "resume", "end",       "yes",        "no"};
    std::vector<std::string> lines;
    bool inDoubt = false;
    for (const Event& event : events) {
        const auto* question = event.as<QuestionEvent>();
        const bool doubt = question != nullptr && question->kind == QuestionKind::unsure;
        if (event.as<NoticeEvent>() != nullptr) {
            continue;
        }
        const bool answersDoubt = std::exchange(inDoubt, doubt) && event.as<CorrectionEvent>() != nullptr;
        if (doubt || answersDoubt) {
            continue;
        }
        if (const auto* start = event.as<StartEvent>()) {
            lines.push_back("start " + start->position);
        } else if (const auto* move = event.as<MoveEvent>()) {
            lines.push_back(move->from + "-" + move->to);
        } else if (const auto* foul = event.as<ViolationEvent>()) {
            lines.push_back("foul " + foul->kinds.front());
        } else if (const auto* end = event.as<EndEvent>()) {
            lines.push_back(end->reason + " " + end->winner.value_or("nobody"));
        } else if (const auto* correction = event.as<CorrectionEvent>()) {
            lines.push_back("corrected: " + corrections.at(static_cast<std::size_t>(correction->kind)));
        } else if (event.as<QuestionEvent>() != nullptr) {
            lines.emplace_back("question");
        } else if (event.as<RestoredEvent>() != nullptr) {
            lines.emplace_back("restored");
        }
    }
    return lines;
}

/// The causes of the notices that the camera was lost, and "back" for those that it returned.
inline std::vector<std::string> cameraNewsIn(const Events& events) {
    std::vector<std::string> news;
    for (const Event& event : events) {
        const auto* notice = event.as<NoticeEvent>();
        if (notice != nullptr &&
            (notice->kind == NoticeKind::cameraLost || notice->kind == NoticeKind::cameraBack)) {
            news.push_back(notice->kind == NoticeKind::cameraLost ? notice->cause : "back");
        }
    }
    return news;
}

}  // namespace bellwether
