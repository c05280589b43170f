// Sentences for people, in UTF-8 and in the language of the installed translator.
#pragma once

#include <QString>
#include <string>

#include "referee/correction.h"
#include "referee/event.h"
#include "referee/house_rules.h"
#include "ui/base/table_snapshot.h"
#include "vision/setup_advice.h"

namespace bellwether::wording {

[[nodiscard]] std::string describe(const Event& event);
[[nodiscard]] std::string describe(const SetupAdvice& advice);
/// What the table is waiting for, in a few words: "The wolf is to move."
[[nodiscard]] std::string status(const TableSnapshot& table);
/// One sentence for each kind of foul.
[[nodiscard]] QString brokenRules(const ViolationEvent& violation);
/// Whether several pieces all go the same way, and so are spoken of as one.
[[nodiscard]] bool isOneStack(const std::vector<PutBack>& pieces);

/// The event as a line of JSON, with its sentence as "text", and what is said aloud as "speech".
[[nodiscard]] std::string jsonLine(const Event& event, const Seating& seating = {}, bool speakMoves = false);

// Each error is one line that names the cause and the remedy.
[[nodiscard]] std::string describe(const PositionError& error);
[[nodiscard]] std::string describe(const RuleError& error);
[[nodiscard]] std::string describe(CorrectionError error);
[[nodiscard]] std::string describe(const LogError& error);

}  // namespace bellwether::wording
