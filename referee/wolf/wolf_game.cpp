#include "referee/wolf/wolf_game.h"

#include "referee/wolf/board.h"
#include "referee/wolf/fouls.h"
#include "referee/wolf/moves.h"
#include "referee/wolf/notation.h"
#include "referee/wolf/wolf_perception.h"

namespace bellwether::wolf {

namespace {

constexpr const char* gameName = "wolf";

// Each lists its values in the order of its enumeration.
RuleDeclaration startRule() {
    return {"wolf-start", {"corner", "any"}};
}

RuleDeclaration winRule() {
    return {"wolf-wins", {"level", "home-row", "escape"}};
}

template <typename Choice>
Choice chosen(const RuleDeclaration& rule, const HouseRules& rules) {
    return static_cast<Choice>(std::ranges::find(rule.values, rules.at(rule.name)) - rule.values.begin());
}

class WolfGame final : public Game {
public:
    explicit WolfGame(const HouseRules& rules)
        : rules_(rules),
          start_(chosen<WolfStart>(startRule(), rules)),
          wins_(chosen<WolfWins>(winRule(), rules)) {}

    std::string_view name() const override { return gameName; }
    const HouseRules& rules() const override { return rules_; }
    std::string_view sideName(Side side) const override { return side == wolfSide ? "wolf" : "sheep"; }
    std::string_view foulName(Foul foul) const override { return foulText(foul); }
    std::string placeName(Place place) const override { return placeText(place); }
    std::string text(const Position& position) const override { return positionText(position); }
    Result<Position, PositionError> parse(std::string_view text) const override {
        return parsePosition(text);
    }
    Position usualStart() const override { return *parsePosition(usualStartText); }
    bool isStart(const Position& position) const override { return wolf::isStart(position, start_); }
    bool isPlayable(const Position& position) const override { return wolf::isPlayable(position); }
    Side firstToMove() const override { return wolfSide; }

    std::vector<Move> legalMoves(const Position& position, Side side) const override {
        return wolf::legalMoves(position, side);
    }
    std::optional<Outcome> outcome(const Position& position, Side toMove) const override {
        return wolf::outcome(position, toMove, wins_);
    }
    Explanation explain(const Position& confirmed, Side toMove, const Position& seen) const override {
        return wolf::explain(confirmed, toMove, seen);
    }
    std::unique_ptr<tracking::Perception> makePerception(const WeighingSettings& settings) const override {
        return wolf::makePerception(settings);
    }

private:
    HouseRules rules_;
    WolfStart start_;
    WolfWins wins_;
};

std::shared_ptr<const Game> make(const HouseRules& rules) {
    return std::make_shared<WolfGame>(rules);
}

}  // namespace

GameEntry catalogueEntry() {
    return {gameName, {penaltyRule(), playedOnRule(), startRule(), winRule()}, make};
}

}  // namespace bellwether::wolf
