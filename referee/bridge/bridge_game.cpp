#include "referee/bridge/bridge_game.h"

#include <algorithm>

#include "referee/bridge/bridge_perception.h"
#include "referee/bridge/explain.h"
#include "referee/bridge/handful.h"
#include "referee/bridge/notation.h"

namespace bellwether::bridge {

namespace {

constexpr const char* gameName = "bridge";

Rules rulesFrom(const HouseRules& rules) {
    return {std::stoi(rules.at("spaces")), rules.at("carry") == "above" ? Carry::above : Carry::stack};
}

class BridgeGame final : public Game {
public:
    explicit BridgeGame(const HouseRules& rules) : houseRules_(rules), rules_(rulesFrom(rules)) {}

    std::string_view name() const override { return gameName; }
    const HouseRules& rules() const override { return houseRules_; }
    std::string_view sideName(Side side) const override { return side == white ? "white" : "black"; }
    std::string_view foulName(Foul foul) const override { return foulText(foul); }
    std::string placeName(Place place) const override { return placeText(place); }
    std::string_view statusName(Status status) const override {
        return status == Status::standing ? "standing" : "sleeping";
    }
    std::string text(const Position& position) const override { return layoutText(layoutOf(position)); }
    Result<Position, PositionError> parse(std::string_view text) const override {
        const auto layout = parseLayout(text, rules_.spaces);
        if (!layout) {
            return layout.error();
        }
        return layout->position();
    }

    Position usualStart() const override { return *parse(usualStartText(rules_.spaces)); }
    bool isStart(const Position& position) const override {
        return allOn(position, white, bankOf(white)) && allOn(position, black, bankOf(black));
    }
    bool isPlayable(const Position& position) const override {
        return std::ranges::find(position.pieces, Place::off, &Piece::place) == position.pieces.end();
    }
    Side firstToMove() const override { return houseRules_.at("first") == "black" ? black : white; }
    bool eitherMayBegin() const override { return houseRules_.at("first") == "any"; }

    std::vector<Move> legalMoves(const Position& position, Side side) const override {
        const Layout layout = layoutOf(position);
        std::vector<Move> moves;
        for (const Handful& handful : legalHandfuls(layout, side, rules_)) {
            moves.push_back(asMove(layout, handful, judge(layout, handful, side, rules_)));
        }
        return moves;
    }
    std::optional<Outcome> outcome(const Position& position, Side toMove) const override {
        for (const Side side : {opponent(toMove), toMove}) {
            if (allOn(position, side, bankOf(opponent(side)))) {
                return Outcome{side, "all-across"};
            }
        }
        return std::nullopt;
    }
    bool hasDraws() const override { return true; }
    bool repeats(const Position& one, const Position& other) const override {
        const auto alikeButForLevel = [](const Piece& a, const Piece& b) {
            return a.side == b.side && a.place == b.place && a.status == b.status;
        };
        return houseRules_.at("repetition") == "draw" &&
               std::ranges::is_permutation(one.pieces, other.pieces, alikeButForLevel);
    }
    Explanation explain(const Position& confirmed, Side toMove, const Position& seen) const override {
        return bridge::explain(layoutOf(confirmed), toMove, layoutOf(seen), rules_);
    }
    std::unique_ptr<tracking::Perception> makePerception(const WeighingSettings& settings) const override {
        return bridge::makePerception(*this, settings);
    }

private:
    Layout layoutOf(const Position& position) const { return {position, rules_.spaces}; }
    Place bankOf(Side side) const { return Layout(rules_.spaces).startBank(side); }
    static bool allOn(const Position& position, Side side, Place place) {
        return std::ranges::all_of(
            position.pieces, [&](const Piece& piece) { return piece.side != side || piece.place == place; });
    }

    HouseRules houseRules_;
    Rules rules_;
};

std::shared_ptr<const Game> make(const HouseRules& rules) {
    return std::make_shared<BridgeGame>(rules);
}

}  // namespace

GameEntry catalogueEntry() {
    return {gameName,
            {penaltyRule(),
             playedOnRule(),
             {"spaces", {"4", "3", "5", "6", "7", "8"}},
             {"carry", {"stack", "above"}},
             {"first", {"any", "white", "black"}},
             {"repetition", {"draw", "play-on"}}},
            make};
}

Rules rulesOf(const Game& game) {
    return rulesFrom(game.rules());
}

}  // namespace bellwether::bridge
