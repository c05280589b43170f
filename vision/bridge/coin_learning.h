#pragma once

#include "vision/bridge/coin_rim.h"
#include "vision/bridge/learning.h"

namespace bellwether::bridge {

/// Five on each bank.
using BankCoins = std::array<std::vector<Circle>, 2>;

/// Throws a `LearnError`.
[[nodiscard]] PieceSet learnCoins(const std::array<Still, 2>& photos, const std::array<BankCoins, 2>& coins);

struct GuessedSet {
    PieceSet set;
    bool statusUnclear = false;
};

/// Sorts each side's faces into two groups.
[[nodiscard]] GuessedSet guessCoins(const Still& still, const BankCoins& coins);

}  // namespace bellwether::bridge
