#pragma once

#include "ui/words/game_words.h"

namespace bellwether::bridge {

/// Under the usual house rules.
[[nodiscard]] std::span<const RuleCard> ruleCards();

}  // namespace bellwether::bridge
