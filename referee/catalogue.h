// The games that can be refereed, by name.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "referee/game.h"

namespace bellwether {

struct GameEntry {
    std::string name;
    std::vector<RuleDeclaration> rules;
    std::shared_ptr<const Game> (*make)(const HouseRules&);
};

[[nodiscard]] std::vector<GameEntry>& gameCatalogue();
[[nodiscard]] inline const std::string& defaultGame() {
    return gameCatalogue().front().name;
}

/// The named game under house rules given as NAME=VALUE.
Result<std::shared_ptr<const Game>, RuleError> makeGame(std::string_view name,
                                                        std::span<const std::string> ruleChoices = {});

}  // namespace bellwether
