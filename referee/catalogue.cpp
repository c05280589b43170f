#include "referee/catalogue.h"

#include "referee/game_list.h"

namespace bellwether {

BELLWETHER_GATHER_GAMES(gameCatalogue, GameEntry, catalogueEntry)

Result<std::shared_ptr<const Game>, RuleError> makeGame(std::string_view name,
                                                        std::span<const std::string> ruleChoices) {
    std::vector<std::string> names;
    for (const GameEntry& entry : gameCatalogue()) {
        if (entry.name == name) {
            const auto rules = chooseRules(entry.rules, ruleChoices);
            if (!rules) {
                return rules.error();
            }
            return entry.make(*rules);
        }
        names.push_back(entry.name);
    }
    return RuleError{RuleError::Kind::unknownGame, std::string(name), names};
}

}  // namespace bellwether
