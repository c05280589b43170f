#include "referee/bridge/handful.h"

#include <algorithm>
#include <array>

namespace bellwether::bridge {

namespace {

int forwardOf(Side side) {
    return side == white ? 1 : -1;
}

bool holds(const Pile& pile, Status status) {
    return std::ranges::find(pile, status, &Sheep::status) != pile.end();
}

bool isTurned(const Handful& handful, const Sheep& sheep) {
    return std::ranges::find(handful.turned, sheep.id) != handful.turned.end();
}

std::set<Foul> pathFouls(const Layout& before, const Handful& handful, const Sheep& leader) {
    std::set<Foul> fouls;
    const int step = forwardOf(leader.side);
    for (int passed = Layout::number(handful.from) + step; passed != Layout::number(handful.to);
         passed += step) {
        if (!holds(before.at(Layout::field(passed)), leader.status)) {
            fouls.insert(badJump);
        }
    }
    const Pile& landing = before.at(handful.to);
    if (before.onBridge(handful.to) && !landing.empty() && !holds(landing, turnedOver(leader.status))) {
        fouls.insert(badStack);
    }
    return fouls;
}

bool splits(const Layout& before, const Handful& handful, const Sheep& leader, Carry carry) {
    if (!before.onBridge(handful.from)) {
        return false;
    }
    const Pile& stack = before.at(handful.from);
    const auto lowest =
        carry == Carry::stack ? stack.begin() : std::ranges::find(stack, leader.id, &Sheep::id);
    return !std::ranges::equal(lowest, stack.end(), handful.sheep.begin(), handful.sheep.end(), {},
                               &Sheep::id, &Sheep::id);
}

/// Of the mover's own sheep, the one that makes the fewest faults leads; of two such, the one with the
/// faults that the rule book lists first.
Judgement judgeForward(const Layout& before, const Handful& handful, Side mover, Carry carry) {
    std::optional<Judgement> best;
    for (const Sheep& sheep : handful.sheep) {
        if (sheep.side != mover) {
            continue;
        }
        std::set<Foul> fouls = pathFouls(before, handful, sheep);
        if (splits(before, handful, sheep, carry)) {
            fouls.insert(splitStack);
        }
        if (!best || fouls.size() < best->fouls.size() ||
            (fouls.size() == best->fouls.size() && fouls < best->fouls)) {
            best = Judgement{mover, fouls, sheep.id};
        }
    }
    return best.value_or(Judgement{});
}

}  // namespace

std::string_view foulText(Foul foul) {
    constexpr auto names =
        std::to_array<std::string_view>({"off-board", "backward", "bad-jump", "bad-stack", "split-stack",
                                         "status-changed", "out-of-turn", "several-pieces"});
    return names.at(static_cast<std::size_t>(foul));
}

std::vector<Shift> Handful::shifts() const {
    std::vector<Shift> all;
    all.reserve(sheep.size());
    for (const Sheep& one : sheep) {
        all.push_back({one.id, from, to, isTurned(*this, one)});
    }
    return all;
}

Layout after(Layout layout, const Handful& handful) {
    if (handful.from == handful.to) {
        Position position = layout.position();
        for (const PieceId id : handful.turned) {
            position.at(id).status = turnedOver(position.at(id).status);
        }
        return {position, layout.fieldCount() - 2};
    }
    for (Sheep sheep : handful.sheep) {
        layout.remove(handful.from, sheep.id);
        sheep.status = isTurned(handful, sheep) ? turnedOver(sheep.status) : sheep.status;
        layout.add(handful.to, sheep);
    }
    return layout;
}

Side moverOf(const Handful& handful, Side toMove) {
    const Side lowest = handful.sheep.front().side;
    if (std::ranges::all_of(handful.sheep, [&](const Sheep& sheep) { return sheep.side == lowest; })) {
        return lowest;
    }
    if (handful.to == handful.from || handful.to == Place::off) {
        return toMove;
    }
    return handful.to > handful.from ? white : black;
}

Judgement judge(const Layout& before, const Handful& handful, Side toMove, const Rules& rules) {
    Judgement judgement{moverOf(handful, toMove), {}, handful.sheep.front().id};
    const int advance = (Layout::number(handful.to) - Layout::number(handful.from)) * forwardOf(judgement.by);
    if (handful.to == Place::off) {
        judgement.fouls = {offBoard};
    } else if (advance < 0) {
        judgement.fouls = {backward};
    } else if (advance > 0 && !before.onBridge(handful.from) && handful.sheep.size() > 1) {
        judgement.fouls = {severalPieces};
    } else if (advance > 0) {
        judgement = judgeForward(before, handful, judgement.by, rules.carry);
    }
    if (!handful.turned.empty() && handful.to != Place::off) {
        judgement.fouls.insert(statusChanged);
    }
    if (judgement.by != toMove) {
        judgement.fouls.insert(outOfTurn);
    }
    return judgement;
}

std::vector<Pile> liftable(const Layout& layout, Place from) {
    const Pile& pile = layout.at(from);
    std::vector<Pile> piles;
    if (layout.onBridge(from)) {
        for (auto lowest = pile.begin(); lowest != pile.end(); ++lowest) {
            piles.emplace_back(lowest, pile.end());
        }
        return piles;
    }
    // Of like sheep only the first ones are taken, so a pile is extended by a sheep only if it has the one
    // like it before.
    piles.emplace_back();
    for (std::size_t index = 0; index < pile.size(); ++index) {
        const bool firstOfKind = index == 0 || pile[index - 1].kind() != pile[index].kind();
        for (std::size_t known = piles.size(); known-- > 0;) {
            if (firstOfKind || (!piles[known].empty() && piles[known].back().id == pile[index - 1].id)) {
                Pile longer = piles[known];
                longer.push_back(pile[index]);
                piles.push_back(std::move(longer));
            }
        }
    }
    piles.erase(piles.begin());
    return piles;
}

std::vector<Handful> legalHandfuls(const Layout& layout, Side side, const Rules& rules) {
    std::vector<Handful> legal;
    const int step = forwardOf(side);
    for (int from = 0; from < layout.fieldCount(); ++from) {
        const Place place = Layout::field(from);
        for (const Pile& sheep : liftable(layout, place)) {
            if ((sheep.size() > 1 && !layout.onBridge(place)) ||
                std::ranges::find(sheep, side, &Sheep::side) == sheep.end()) {
                continue;
            }
            for (int to = from + step; to >= 0 && to < layout.fieldCount(); to += step) {
                Handful handful{place, Layout::field(to), sheep};
                if (judge(layout, handful, side, rules).fouls.empty()) {
                    legal.push_back(std::move(handful));
                }
            }
        }
    }
    return legal;
}

Move asMove(const Layout& before, const Handful& handful, const Judgement& judgement) {
    return {{judgement.leader, handful.from, handful.to}, after(before, handful).position()};
}

}  // namespace bellwether::bridge
