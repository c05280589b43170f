#include "ui/table/games/bridge/bridge_demo.h"

#include <algorithm>

#include "referee/bridge/bridge_game.h"
#include "referee/bridge/handful.h"
#include "referee/bridge/notation.h"
#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "vision/bridge/simulation/mat_film.h"

namespace bellwether::bridge {
namespace {

constexpr std::uint64_t tableSeed = 11;
constexpr double framesPerSecond = 15;

/// Plays on the simulated mat. The start position numbers the pieces as the simulation does.
class Players {
public:
    explicit Players(const Game& game)
        : game_(game),
          rules_(rulesOf(game)),
          layout_(game.usualStart(), rules_.spaces),
          toMove_(game.firstToMove()),
          play_(makeMatTable(tableSeed, {.pictureSize = {960, 540}, .tiltDegrees = 24, .turnDegrees = 5}),
                layoutText(layout_)) {
        play_.wait(Seconds(4));
    }

    /// Makes up to that many moves. White hurries and black dawdles, so that the game has a winner.
    void play(int moves) {
        for (; moves > 0 && !game_.outcome(layout_.position(), toMove_); --moves) {
            const Handful move =
                std::ranges::max(legalHandfuls(layout_, toMove_, rules_), {}, [&](const Handful& one) {
                    const int way = Layout::number(one.to) - Layout::number(one.from);
                    const auto whites = std::ranges::count(one.sheep, white, &Sheep::side);
                    return toMove_ == white ? 2 * way * whites + Layout::number(one.from)
                                            : 4 * way * whites + way;
                });
            carry(move, toMove_);
            layout_ = after(layout_, move);
            toMove_ = opponent(toMove_);
        }
    }

    /// The side to move commits that foul if it can, and puts it right once the players have heard the
    /// ruling.
    void foul(Foul kind) {
        for (int from = 0; from < layout_.fieldCount(); ++from) {
            for (const Pile& sheep : liftable(layout_, Layout::field(from))) {
                for (int to = 0; sheep.size() == 1 && to < layout_.fieldCount(); ++to) {
                    Handful wrong{Layout::field(from), Layout::field(to), sheep};
                    wrong.turned = to == from ? std::vector{sheep.front().id} : std::vector<PieceId>();
                    if (judge(layout_, wrong, toMove_, rules_).fouls == std::set{kind}) {
                        carry(wrong, toMove_);
                        play_.wait(Seconds(3.5));
                        carry({wrong.to, wrong.from, sheep, wrong.turned}, toMove_);
                        toMove_ = forfeitsTurn(game_.rules()) ? opponent(toMove_) : toMove_;
                        return;
                    }
                }
            }
        }
    }

    void think() { play_.hover(toMove_ == white, Seconds(1.5)); }

    void bumpMat() {
        play_.suffer(simulation::Mishap::bumpBoard, Seconds(0.4));
        play_.wait(Seconds(2));
    }

    [[nodiscard]] std::unique_ptr<FrameSource> film() && { return filmOf(std::move(play_), framesPerSecond); }

private:
    void carry(const Handful& handful, Side by) {
        std::vector<int> pieces(handful.sheep.size());
        std::ranges::transform(handful.sheep, pieces.begin(),
                               [](const Sheep& sheep) { return static_cast<int>(sheep.id); });
        play_.carry(by == white, pieces, Layout::number(handful.to), !handful.turned.empty());
        play_.wait(Seconds(1));
    }

    const Game& game_;
    Rules rules_;
    Layout layout_;
    Side toMove_;
    MatPlay play_;
};

}  // namespace

std::unique_ptr<FrameSource> makeDemo(const Game& game) {
    if (rulesOf(game).spaces != printedSpaces) {
        throw WrongUsage(
            Text::tr("The demo plays on the printed mat, which has four spaces. Leave out the house rule "
                     "\"spaces\"."));
    }
    Players players(game);
    players.play(3);
    players.foul(badJump);
    players.play(4);
    players.think();
    players.foul(statusChanged);
    players.bumpMat();
    players.play(3);
    players.foul(backward);
    constexpr int longestGame = 60;
    players.play(longestGame);
    return std::move(players).film();
}

}  // namespace bellwether::bridge
