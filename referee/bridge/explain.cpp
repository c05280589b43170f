#include "referee/bridge/explain.h"

#include <algorithm>
#include <bit>
#include <tuple>

#include "referee/bridge/handful.h"

namespace bellwether::bridge {

namespace {

struct Deed {
    Handful handful;
    Judgement judgement;
};

/// The sheep of a pile whose bits are set.
Pile chosen(const Pile& pile, unsigned bits) {
    Pile part;
    for (std::size_t index = 0; index < pile.size(); ++index) {
        if ((bits >> index & 1U) != 0) {
            part.push_back(pile[index]);
        }
    }
    return part;
}

/// The parts of `pile` whose removal leaves `rest`. A hand can pull sheep from under a stack, too.
std::vector<Pile> removable(const Pile& pile, const Pile& rest) {
    std::vector<Pile> parts;
    for (unsigned bits = (1U << pile.size()) - 1; bits > 0; --bits) {
        if (std::popcount(bits) + rest.size() == pile.size() && alike(chosen(pile, ~bits), rest)) {
            parts.push_back(chosen(pile, bits));
        }
    }
    return parts;
}

/// The handful with as few of its sheep turned over as it takes to give `seen`.
std::optional<Handful> turnedToFit(const Layout& before, Handful handful, const Layout& seen) {
    const unsigned all = 1U << handful.sheep.size();
    const Pile& wanted = seen.at(handful.to);
    const auto whites = [](const Pile& pile) { return std::ranges::count(pile, white, &Sheep::side); };
    if (handful.from != handful.to && handful.to != Place::off &&
        whites(wanted) != whites(before.at(handful.to)) + whites(handful.sheep)) {
        return std::nullopt;
    }
    for (int count = 0; count <= std::ssize(handful.sheep); ++count) {
        for (unsigned bits = 0; bits < all; ++bits) {
            if (std::popcount(bits) != count) {
                continue;
            }
            handful.turned.clear();
            for (const Sheep& sheep : chosen(handful.sheep, bits)) {
                handful.turned.push_back(sheep.id);
            }
            if (after(before, handful).differences(seen).empty()) {
                handful.sheep = handful.from == handful.to ? chosen(handful.sheep, bits) : handful.sheep;
                return handful;
            }
        }
    }
    return std::nullopt;
}

std::vector<Handful> handfulsBetween(const Layout& before, const Layout& seen) {
    const std::vector<Place> changed = before.differences(seen);
    if (changed.empty() || changed.size() > 2) {
        return {};
    }
    const auto gain = [&](Place place) { return std::ssize(seen.at(place)) - std::ssize(before.at(place)); };
    const Place from = *std::ranges::min_element(changed, {}, gain);
    Place to = from == changed.front() ? changed.back() : changed.front();
    std::vector<Pile> parts;
    if (changed.size() == 1 && gain(from) == 0) {
        parts = {before.at(from)};
    } else if (gain(from) < 0 && (changed.size() == 1 || gain(to) == -gain(from))) {
        to = changed.size() == 1 ? Place::off : to;
        parts = removable(before.at(from), seen.at(from));
    }
    std::vector<Handful> fitting;
    for (const Pile& part : parts) {
        if (const auto handful = turnedToFit(before, {from, to, part}, seen)) {
            fitting.push_back(*handful);
        }
    }
    return fitting;
}

std::optional<Deed> oneDeed(const Layout& before, Side toMove, const Layout& seen, const Rules& rules) {
    std::optional<Deed> best;
    for (const Handful& handful : handfulsBetween(before, seen)) {
        const Judgement judgement = judge(before, handful, toMove, rules);
        if (!best || judgement.fouls.size() < best->judgement.fouls.size()) {
            best = Deed{handful, judgement};
        }
    }
    return best;
}

/// What a side may have done first, if two hands were at work: anything that takes from a changed field.
std::vector<Deed> firstDeeds(const Layout& before, Side toMove, const Layout& seen, const Rules& rules) {
    std::vector<Handful> handfuls = legalHandfuls(before, toMove, rules);
    std::vector<Place> changed = before.differences(seen);
    std::vector<Place> goals = changed;
    goals.push_back(Place::off);
    for (const Place from : changed) {
        for (const Pile& part : liftable(before, from)) {
            for (const Place to : goals) {
                if (to != from) {
                    handfuls.push_back({from, to, part});
                }
                if (part.size() == 1 && to != Place::off) {
                    handfuls.push_back({from, to, part, {part.front().id}});
                }
            }
        }
    }
    std::vector<Deed> deeds;
    deeds.reserve(handfuls.size());
    for (const Handful& handful : handfuls) {
        deeds.push_back({handful, judge(before, handful, toMove, rules)});
    }
    return deeds;
}

bool leavesBankForward(const Layout& layout, const Deed& deed) {
    return deed.handful.from == layout.startBank(deed.judgement.by) && deed.handful.to != deed.handful.from &&
           deed.handful.to != Place::off;
}

void note(Explanation& explanation, const Layout& before, const Deed& deed) {
    Conduct& conduct = explanation.of(deed.judgement.by);
    const std::vector<Shift> shifts = deed.handful.shifts();
    conduct.shifts.insert(conduct.shifts.end(), shifts.begin(), shifts.end());
    conduct.fouls.insert(deed.judgement.fouls.begin(), deed.judgement.fouls.end());
    if (conduct.fouls.empty()) {
        conduct.move = asMove(before, deed.handful, deed.judgement);
    }
    explanation.identified = after(before, deed.handful).position();
}

bool shareSheep(const Handful& one, const Handful& other) {
    return std::ranges::find_first_of(one.sheep, other.sheep, {}, &Sheep::id, &Sheep::id) != one.sheep.end();
}

std::optional<Explanation> twoDeeds(const Layout& confirmed, Side toMove, const Layout& seen,
                                    const Rules& rules) {
    constexpr std::size_t mostFields = 4;
    if (confirmed.differences(seen).size() > mostFields) {
        return std::nullopt;
    }
    std::optional<Explanation> best;
    std::tuple<bool, bool, std::size_t> leastBlame;
    for (Deed first : firstDeeds(confirmed, toMove, seen, rules)) {
        const Layout between = after(confirmed, first.handful);
        const bool legal = first.judgement.fouls.empty();
        std::optional<Deed> second = oneDeed(between, legal ? opponent(toMove) : toMove, seen, rules);
        if (!second || (!legal && shareSheep(first.handful, second->handful))) {
            continue;
        }
        const bool oneSide = second->judgement.by == first.judgement.by;
        if (oneSide ? !leavesBankForward(confirmed, first) || !leavesBankForward(confirmed, *second)
                    : first.judgement.by != toMove) {
            continue;
        }
        const std::tuple blame{oneSide, !legal,
                               first.judgement.fouls.size() + second->judgement.fouls.size()};
        if (best && blame >= leastBlame) {
            continue;
        }
        if (oneSide) {
            for (Deed* deed : {&first, &*second}) {
                std::erase_if(deed->judgement.fouls, [](Foul foul) { return foul != statusChanged; });
                deed->judgement.fouls.insert(severalPieces);
            }
        } else if (!legal) {
            second->judgement.fouls.clear();  // It counts as out of turn, whatever else it was.
        }
        if (second->judgement.by != toMove) {
            second->judgement.fouls.insert(outOfTurn);
        }
        leastBlame = blame;
        note(best.emplace(), confirmed, first);
        note(*best, between, *second);
    }
    return best;
}

/// Pairs each seen sheep with a confirmed one, the most alike first, so that few have to be put back.
Explanation wayBack(const Layout& confirmed, const Layout& seen) {
    const Position before = confirmed.position();
    std::vector<Piece> unpaired = seen.position().pieces;
    Explanation explanation{.sides = {}, .taken = {}, .identified = before, .senseless = true};
    std::vector<bool> paired(before.pieces.size());
    constexpr int nothingAlike = 7;
    for (int allowed = 0; allowed <= nothingAlike; ++allowed) {
        for (std::size_t index = 0; index < before.pieces.size(); ++index) {
            const Piece& old = before.pieces[index];
            const auto turned = [&](const Piece& now) {
                return now.place != Place::off && now.status != old.status;
            };
            const auto match = std::ranges::find_if(unpaired, [&](const Piece& now) {
                return now.side == old.side &&
                       4 * turned(now) + 2 * (now.place != old.place) + (now.level != old.level) <= allowed;
            });
            if (paired[index] || match == unpaired.end()) {
                continue;
            }
            if (match->place != old.place || turned(*match)) {
                explanation.of(old.side).shifts.push_back(
                    {static_cast<PieceId>(index), old.place, match->place, turned(*match)});
            }
            explanation.identified.pieces[index] = *match;
            paired[index] = true;
            unpaired.erase(match);
        }
    }
    return explanation;
}

}  // namespace

Explanation explain(const Layout& confirmed, Side toMove, const Layout& seen, const Rules& rules) {
    Explanation explanation;
    if (confirmed.differences(seen).empty()) {
        explanation.identified = confirmed.position();
        return explanation;
    }
    if (const auto deed = oneDeed(confirmed, toMove, seen, rules)) {
        note(explanation, confirmed, *deed);
        return explanation;
    }
    const auto two = twoDeeds(confirmed, toMove, seen, rules);
    return two ? *two : wayBack(confirmed, seen);
}

}  // namespace bellwether::bridge
