#pragma once

#include <string>

#include "referee/event.h"

namespace bellwether {

/// Rulings and questions in a few words each, so that a whole game reads as one line.
inline std::string told(const Events& events) {
    std::string text;
    const auto add = [&](const std::string& words) { text += (text.empty() ? "" : "; ") + words; };
    for (const Event& event : events) {
        if (const auto* start = event.as<StartEvent>()) {
            add("start " + start->position);
        } else if (const auto* move = event.as<MoveEvent>()) {
            add(move->from + '-' + move->to);
        } else if (const auto* foul = event.as<ViolationEvent>()) {
            std::string words = "foul";
            for (const auto* names : {&foul->offenders, &foul->kinds}) {
                for (const std::string& name : *names) {
                    words += ' ' + name;
                }
            }
            for (const PutBack& piece : foul->putBack) {
                words += ' ' + piece.from + '>' + piece.to;
            }
            add(words + " next " + foul->next);
        } else if (event.as<RestoredEvent>() != nullptr) {
            add("restored");
        } else if (const auto* end = event.as<EndEvent>()) {
            add("end " + end->winner.value_or("nobody") + ' ' + end->reason);
        } else if (const auto* question = event.as<QuestionEvent>()) {
            add("ask " + question->position);
        } else if (const auto* correction = event.as<CorrectionEvent>()) {
            if (correction->kind == CorrectionKind::playedOn ||
                correction->kind == CorrectionKind::selfCorrection) {
                add((correction->kind == CorrectionKind::playedOn ? "played on from " : "corrected to ") +
                    correction->position + ' ' + correction->next);
            }
        }
    }
    return text;
}

}  // namespace bellwether
