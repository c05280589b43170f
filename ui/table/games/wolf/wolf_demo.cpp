#include "ui/table/games/wolf/wolf_demo.h"

#include "referee/wolf/board.h"
#include "referee/wolf/notation.h"
#include "vision/simulation/showcase.h"
#include "vision/simulation/table_film.h"

namespace bellwether::wolf {
namespace {

using namespace simulation;

constexpr std::uint64_t tableSeed = 11;
constexpr double framesPerSecond = 15;

/// Plays moves on the simulated table, and keeps track of where each disc is.
class Players {
public:
    explicit Players(const Game& game)
        : game_(game), position_(game.usualStart()), play_(showcaseSetup({960, 540}), tableSeed) {
        for (const Piece& piece : position_.pieces) {
            discs_.push_back(
                play_.add(piece.side == wolfSide ? DiscSet::dark : DiscSet::light, middleOf(piece.place)));
        }
    }

    /// The legal move of the side to move that ends nearest to `goal`. False if the game is over.
    bool moveToward(Square goal) {
        if (game_.outcome(position_, toMove_)) {
            return false;
        }
        const Move move = std::ranges::min(game_.legalMoves(position_, toMove_), {}, [&](const Move& one) {
            const Square to = Square::of(one.shift.to);
            return std::abs(to.file - goal.file) + 2 * std::abs(to.rank - goal.rank);
        });
        carry(move.shift.piece, move.shift.to);
        position_ = move.after;
        toMove_ = opponent(toMove_);
        return true;
    }

    /// Puts a piece where it must not go, and takes it back once the players have heard the ruling.
    void foul(PieceId piece, int files, int ranks) {
        const Piece offender = position_.at(piece);
        const Square from = Square::of(offender.place);
        carry(piece, Square{from.file + files, from.rank + ranks}.place());
        time_ += Seconds(3.5);
        carry(piece, offender.place);
        toMove_ = forfeitsTurn(game_.rules()) ? opponent(offender.side) : toMove_;
    }

    void think() { time_ = play_.idle(time_, seatOf(toMove_), Idling::hover, {4, 4}, Seconds(1.5)); }
    void bumpBoard() { time_ = play_.suffer(time_, Mishap::bumpBoard, Seconds(0.4)) + Seconds(1.5); }

    [[nodiscard]] Side toMove() const { return toMove_; }
    [[nodiscard]] std::unique_ptr<FrameSource> film() && {
        return filmOf(std::move(play_), time_ + Seconds(1), framesPerSecond);
    }

private:
    static cv::Point2f middleOf(Place place) {
        const Square square = Square::of(place);
        return {square.file + 0.5F, Square::perSide - square.rank - 0.5F};
    }
    static simulation::Seat seatOf(Side side) {
        return side == wolfSide ? simulation::Seat::behindRow0 : simulation::Seat::behindRow7;
    }

    void carry(PieceId piece, Place to) {
        const DiscId disc = discs_.at(static_cast<std::size_t>(piece));
        time_ = play_.carry(time_, seatOf(position_.at(piece).side), disc, middleOf(to)).gone + Seconds(0.9);
    }

    const Game& game_;
    Position position_;
    Side toMove_ = wolfSide;
    TablePlay play_;
    std::vector<DiscId> discs_;
    Seconds time_{2};
};

}  // namespace

std::unique_ptr<FrameSource> makeDemo(const Game& game) {
    Players players(game);
    // The sheep crowd to their left, and the wolf runs down the other side.
    const auto play = [&](int moves, Square sheepGoal = {0, 5}) {
        while (moves-- > 0 && players.moveToward(players.toMove() == wolfSide ? Square{6, 0} : sheepGoal)) {
        }
    };
    play(3);
    players.foul(theSheep[3], 0, 1);
    play(2);
    players.think();
    players.foul(theWolf, -2, 0);
    players.bumpBoard();
    play(3);
    players.foul(theSheep[2], 2, 2);
    constexpr int longestGame = 60;
    play(longestGame, {0, 0});
    return std::move(players).film();
}

}  // namespace bellwether::wolf
