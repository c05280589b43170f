// What the coach says about a position.
#pragma once

#include <QString>
#include <string_view>

#include "referee/coach/advice.h"

namespace bellwether::coaching {

/// Its name as a heading: "Open path".
[[nodiscard]] QString titleOf(TacticKind kind, int sheep = 0);
/// A sentence or two that name its squares.
[[nodiscard]] QString describe(const Game& game, const Tactic& tactic, Side toMove);
/// Who wins, and how soon.
[[nodiscard]] QString describe(const Game& game, const Value& value);
/// The cause and the remedy.
[[nodiscard]] QString describe(const Impossibility& impossibility);

/// "c3-d4".
[[nodiscard]] QString moveText(const Game& game, const Shift& shift);

/// A name that this version does not know stands for itself.
[[nodiscard]] QString opponentTitle(std::string_view name);
[[nodiscard]] QString opponentSummary(std::string_view name);

}  // namespace bellwether::coaching
