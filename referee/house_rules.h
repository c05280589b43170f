#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "referee/result.h"

namespace bellwether {

/// A house rule that a game offers. The first value is the default.
struct RuleDeclaration {
    std::string name;
    std::vector<std::string> values;
};

/// The value of every declared rule, by name.
using HouseRules = std::map<std::string, std::string>;

/// Why a game cannot be played as asked.
struct RuleError {
    enum class Kind { unknownGame, notNameAndValue, unknownRule, unknownValue };
    Kind kind{};
    std::string culprit;
    std::vector<std::string> choices;  ///< What would have been accepted in the culprit's place.
};

/// The defaults, overridden by `choices` of the form NAME=VALUE. Of two for one rule, the later counts.
Result<HouseRules, RuleError> chooseRules(std::span<const RuleDeclaration> declared,
                                          std::span<const std::string> choices);

/// The rules as NAME=VALUE, from which `chooseRules` makes the same ones again.
[[nodiscard]] std::vector<std::string> choicesOf(const HouseRules& rules);

/// The rule on penalties, which every game offers.
[[nodiscard]] RuleDeclaration penaltyRule();
/// Whether a side that breaks a rule loses its turn, rather than trying again.
[[nodiscard]] bool forfeitsTurn(const HouseRules& rules);

/// The rule on players who ignore a foul, which every game offers.
[[nodiscard]] RuleDeclaration playedOnRule();
/// Whether a foul has to be put back or overruled before the referee goes on.
[[nodiscard]] bool insistsOnPuttingBack(const HouseRules& rules);

}  // namespace bellwether
