#include "tests/unruly/script.h"

#include <algorithm>

#include "referee/bridge/handful.h"
#include "referee/catalogue.h"
#include "referee/referee.h"
#include "referee/wolf/board.h"
#include "vision/simulation/dice.h"

namespace bellwether::unruly {
namespace {

using simulation::Dice;
using Kind = Act::Kind;

template <typename Item>
const Item& anyOf(Dice& dice, const std::vector<Item>& items) {
    return items.at(dice.below(static_cast<int>(items.size())));
}

class Players {
public:
    Players(std::string_view name, std::uint64_t seed, Upset only)
        : dice_(seed),
          script_{*makeGame(name), {}, {}, {}},
          isWolf_(name == "wolf"),
          truth_(script_.game),
          only_(only) {
        std::string toss = "WWWWW|-|-|-|-|BBBBB";
        for (char& sheep : toss) {
            sheep = dice_.chance(0.5F) ? static_cast<char>(std::tolower(sheep)) : sheep;
        }
        // The simulated mat numbers its pieces in the order of the position's one true text.
        const Position start =
            *game().parse(isWolf_ ? dice_.oneOf({"h8/a1,c1,e1,g1", "a8/b1,d1,f1,h1"}) : toss);
        script_.start = board_ = *game().parse(game().text(start));
        truth_.see(board_);
        next_ = isWolf_ || dice_.chance(0.5F) ? Side::first : Side::second;
        if (only == Upset::joinedLate || (only == Upset::none && dice_.chance(0.05F))) {
            moves(1 + dice_.below(3), Upset::joinedLate);
        }
        moves(1);
        while (truth_.underWay()) {
            const bool earlyOn =
                script_.acts.size() < 120;  // Or a game of pushing to and fro would never end.
            if (earlyOn && dice_.chance(0.07F)) {
                upset(only == Upset::none ? static_cast<Upset>(1 + dice_.below(upsetKinds - 2)) : only);
            } else if (earlyOn && dice_.chance(0.05F)) {
                obeyedFoul();
            } else if (dice_.chance(0.05F)) {
                add(Kind::fidget, board_, dice_.oneOf({Side::first, Side::second}), usualPause());
            }
            moves(1);
        }
        script_.acts.back().pause = Seconds(1);
        script_.winner = truth_.takeEvents().back().as<EndEvent>()->winner.value();
        script_.actsOfGame = script_.acts.size();
        if (script_.winner == "draw") {
            repeatOnceMore();
        }
    }

    Script script() && { return std::move(script_); }

private:
    const Game& game() const { return *script_.game; }
    Seconds usualPause() { return Seconds(dice_.between(0.3F, 1.2F)); }
    /// Long enough to hear a ruling.
    Seconds longPause() { return Seconds(dice_.between(2.2F, 4)); }

    Act& add(Kind kind, Position board, Side by, Seconds pause, Upset upset = Upset::none) {
        const auto onStray = [&](const Piece& piece) { return piece.place == stray_; };
        if (stray_ && (std::ranges::any_of(board.pieces, onStray) || dice_.chance(0.05F))) {
            script_.acts.push_back({Kind::removeStray, board_, by, before_, usualPause(),
                                    upset >= Upset::frozen ? upset : Upset::none, *stray_});
            stray_.reset();
        }
        board_ = std::move(board);
        before_ = next_;
        return script_.acts.emplace_back(Act{kind, board_, by, next_, pause, upset});
    }

    Move pickMove() {
        std::vector<Move> legal = game().legalMoves(board_, next_);
        if (isWolf_) {
            // Sheep that keep together make a game last.
            const auto rankOf = [](const Move& move) { return wolf::Square::of(move.shift.from).rank; };
            const int rearmost = rankOf(std::ranges::min(legal, {}, rankOf));
            std::erase_if(legal, [&](const Move& move) { return rankOf(move) > rearmost + 1; });
        }
        return anyOf(dice_, legal);
    }

    void play(const Move& move, Upset upset) {
        const Side mover = std::exchange(next_, opponent(next_));
        const bool quickReply = upset == Upset::none && dice_.chance(0.06F);
        add(Kind::move, move.after, mover, quickReply ? Seconds(-0.4) : usualPause(), upset);
        truth_.see(board_);
    }

    void moves(int count, Upset upset = Upset::none) {
        while (count-- > 0 && truth_.underWay()) {
            play(pickMove(), upset);
        }
    }

    /// Nobody but the referee counts repetitions, so the players go on until they are sure to have been told.
    void repeatOnceMore() {
        for (int extra = 0; extra < 12 && !game().outcome(board_, next_); ++extra) {
            const auto timesSeen = [&](const Move& move) {
                return std::ranges::count_if(script_.acts, [&](const Act& act) {
                    return act.next != next_ && game().repeats(act.board, move.after);
                });
            };
            const Move move = std::ranges::max(game().legalMoves(board_, next_), {}, timesSeen);
            const Side mover = std::exchange(next_, opponent(next_));
            add(Kind::move, move.after, mover, usualPause());
        }
    }

    void goOnFrom(Side next) {
        before_ = next_ = script_.acts.back().next = next;
        std::ignore = truth_.correct(SetPosition{game().text(board_), next});
        truth_.see(board_);
    }

    Position anyDeed(Side by) {
        Position after = board_;
        const auto piece = static_cast<PieceId>(dice_.below(static_cast<int>(after.pieces.size())));
        const Place from = after.at(piece).place;
        if (after.at(piece).side != by) {
            return after;
        }
        if (isWolf_) {
            const auto [files, ranks] = dice_.oneOf<std::pair<int, int>>(
                {{1, 1}, {1, 1}, {1, -1}, {1, -1}, {1, 0}, {0, 1}, {2, 2}, {2, 0}, {0, 2}, {9, 9}});
            const wolf::Square to{wolf::Square::of(from).file + files * dice_.oneOf({1, -1}),
                                  wolf::Square::of(from).rank + ranks};
            after.at(piece).place = files == 9 ? Place::off : to.onBoard() ? to.place() : from;
            return after;
        }
        const bridge::Layout layout(board_, bridge::Rules().spaces);
        std::vector<bridge::Pile> piles = bridge::liftable(layout, from);
        std::erase_if(piles,
                      [&](const bridge::Pile& pile) { return pile.size() > 1 && !layout.onBridge(from); });
        const int to = dice_.below(layout.fieldCount() + 1);
        bridge::Handful handful{from, to == layout.fieldCount() ? Place::off : bridge::Layout::field(to),
                                anyOf(dice_, piles)};
        handful.turned = handful.to == from ? std::vector{handful.sheep.back().id} : std::vector<PieceId>();
        return bridge::moverOf(handful, by) == by ? bridge::after(layout, handful).position() : after;
    }

    bool isFoul(const Position& after) const {
        const Explanation explanation = game().explain(board_, next_, after);
        return !explanation.senseless && !game().isStart(after) && !explanation.of(next_).move &&
               (explanation.sides[0].acted() || explanation.sides[1].acted());
    }

    bool mayGoOnFrom(const Position& position, Side next) const {
        return game().isPlayable(position) && !game().outcome(position, next);
    }

    /// False if none was found.
    bool commitFoul(Side by, Seconds pause, Upset upset) {
        for (int tries = 0; tries < 60; ++tries) {
            Position after = anyDeed(by);
            if (isFoul(after) && (upset != Upset::ignoredFoul || mayGoOnFrom(after, opponent(by)))) {
                add(Kind::foul, std::move(after), by, pause, upset);
                return true;
            }
        }
        return false;
    }

    /// By the rule book, a game that ends with a disputed move has no result.
    bool anyMoveEndsGame() const {
        return std::ranges::any_of(game().legalMoves(board_, next_), [&](const Move& move) {
            return game().outcome(move.after, opponent(next_)).has_value();
        });
    }

    Side anyOffender() { return dice_.chance(0.2F) ? opponent(next_) : next_; }

    void obeyedFoul() {
        const Position before = board_;
        const Side by = anyOffender();
        if (mayGoOnFrom(before, opponent(by)) && commitFoul(by, longPause(), Upset::none)) {
            add(Kind::putBack, before, by, usualPause());
            goOnFrom(opponent(by));
        }
    }

    void upset(Upset kind) {
        const Position before = board_;
        const Side by = kind == Upset::ignoredFoul || kind == Upset::knocked ? anyOffender() : next_;
        switch (kind) {
            case Upset::ignoredFoul:
                if (commitFoul(by, dice_.chance(0.5F) ? longPause() : usualPause(), kind)) {
                    goOnFrom(opponent(by));
                }
                break;
            case Upset::movedAgain:
            case Upset::rightedAtOnce:
            case Upset::knocked:
                if (!anyMoveEndsGame() && commitFoul(by,
                                                     kind == Upset::movedAgain ? longPause()
                                                     : kind == Upset::knocked  ? usualPause()
                                                                               : Seconds(),
                                                     kind)) {
                    add(Kind::putBack, before, by, usualPause(), kind);
                }
                break;
            case Upset::takenBack:
                takeBack();
                break;
            case Upset::swapped:
                swap();
                break;
            case Upset::strayThing:
                leaveThing();
                break;
            case Upset::hovered:
                hover();
                break;
            case Upset::frozen:
            case Upset::cut:
            case Upset::covered:
                script_.acts.back().pause = usualPause();
                moves(1 + dice_.below(5), kind);
                break;
            case Upset::none:
            case Upset::joinedLate:
                break;
        }
    }

    void takeBack() {
        const Position before = board_;
        const Move move = pickMove();
        const Side mover = next_;
        if (!anyMoveEndsGame() && !game().isStart(before)) {
            play(move, Upset::none);
            if (truth_.underWay() && isFoul(before)) {
                script_.acts.back().pause = usualPause();
                add(Kind::foul, before, mover, usualPause(), Upset::takenBack);
                goOnFrom(mover);
            }
        }
    }

    void swap() {
        const Position before = board_;
        Position after = board_;
        Piece& one = after.pieces.at(dice_.below(static_cast<int>(after.pieces.size())));
        Piece& other = after.pieces.at(dice_.below(static_cast<int>(after.pieces.size())));
        const auto onBank = [](const Piece& piece) {
            return !bridge::Layout(bridge::Rules().spaces).onBridge(piece.place);
        };
        const auto lone = [&](const Piece& piece) {
            return onBank(piece) || std::ranges::count(before.pieces, piece.place, &Piece::place) == 1;
        };
        if (one.place == other.place ||
            (!isWolf_ && !((onBank(one) || onBank(other)) && lone(one) && lone(other)))) {
            return;
        }
        std::swap(one.place, other.place);
        if (game().same(before, after)) {
            add(Kind::fidget, after, next_, usualPause(), Upset::swapped);
        } else if (!game().isStart(after) && !game().explain(before, next_, after).of(next_).move) {
            add(Kind::foul, after, next_, longPause(), Upset::swapped);
            add(Kind::putBack, before, next_, usualPause(), Upset::swapped);
        }
    }

    void leaveThing() {
        const auto place = static_cast<Place>(isWolf_ ? dice_.below(GridCell::count)
                                                      : 1 + dice_.below(bridge::Rules().spaces));
        if (!stray_ && std::ranges::count(board_.pieces, place, &Piece::place) == 0) {
            add(Kind::addStray, board_, dice_.oneOf({Side::first, Side::second}), usualPause(),
                Upset::strayThing)
                .strayPlace = place;
            stray_ = place;
        }
    }

    void hover() {
        if (stray_) {
            return;  // The hand that holds the piece cannot clear its way.
        }
        const Move first = pickMove();
        for (const Move& move : game().legalMoves(board_, next_)) {
            if (move.shift.piece == first.shift.piece && move.shift.to != first.shift.to) {
                add(Kind::hold, first.after, next_, Seconds(dice_.between(0.5F, 4)), Upset::hovered);
                play(move, Upset::hovered);
                return;
            }
        }
    }

    Dice dice_;
    Script script_;
    bool isWolf_;
    Referee truth_;
    Upset only_;
    Position board_;
    Side next_{};
    Side before_{};  ///< Who was next after the latest act.
    std::optional<Place> stray_;
};

}  // namespace

std::string_view nameOf(Upset upset) {
    constexpr std::array<std::string_view, upsetKinds> names{
        "none",    "ignored_foul", "moved_again", "righted_at_once", "taken_back",
        "knocked", "swapped",      "stray_thing", "hovered",         "frozen",
        "cut",     "covered",      "joined_late"};
    return names.at(static_cast<std::size_t>(upset));
}

Seconds Script::length() const {
    // Players who ignored a foul just before the end leave the board as it is for a while.
    const bool upsetLately =
        std::any_of(acts.end() - std::min<std::ptrdiff_t>(5, std::ssize(acts)), acts.end(),
                    [](const Act& act) { return act.kind != Act::Kind::move || act.upset != Upset::none; });
    return acts.back().gone + Seconds(upsetLately ? 12 : 3);
}

Script writeScript(std::string_view game, std::uint64_t seed, Upset only) {
    return Players(game, seed, only).script();
}

}  // namespace bellwether::unruly
