#include "referee/house_rules.h"

#include <algorithm>

namespace bellwether {

Result<HouseRules, RuleError> chooseRules(std::span<const RuleDeclaration> declared,
                                          std::span<const std::string> choices) {
    HouseRules rules;
    std::vector<std::string> names;
    for (const RuleDeclaration& rule : declared) {
        rules[rule.name] = rule.values.front();
        names.push_back(rule.name);
    }
    for (const std::string& choice : choices) {
        const std::size_t equals = choice.find('=');
        if (equals == std::string::npos) {
            return RuleError{RuleError::Kind::notNameAndValue, choice, names};
        }
        const std::string name = choice.substr(0, equals);
        const std::string value = choice.substr(equals + 1);
        const auto rule = std::ranges::find(declared, name, &RuleDeclaration::name);
        if (rule == declared.end()) {
            return RuleError{RuleError::Kind::unknownRule, name, names};
        }
        if (std::ranges::find(rule->values, value) == rule->values.end()) {
            return RuleError{RuleError::Kind::unknownValue, choice, rule->values};
        }
        rules[name] = value;
    }
    return rules;
}

std::vector<std::string> choicesOf(const HouseRules& rules) {
    std::vector<std::string> choices;
    choices.reserve(rules.size());
    for (const auto& [name, value] : rules) {
        choices.emplace_back(name).append("=").append(value);
    }
    return choices;
}

RuleDeclaration penaltyRule() {
    return {"penalty", {"forfeit", "retry"}};
}

bool forfeitsTurn(const HouseRules& rules) {
    return rules.at("penalty") == "forfeit";
}

RuleDeclaration playedOnRule() {
    return {"played-on", {"follow", "insist"}};
}

bool insistsOnPuttingBack(const HouseRules& rules) {
    return rules.at("played-on") == "insist";
}

}  // namespace bellwether
