#pragma once

#include <string_view>

#include "vision/bridge/simulation/mat_table.h"
#include "vision/simulation/table_play.h"

namespace bellwether::bridge {

/// One instant of a play.
struct MatMoment {
    simulation::Moment room;  ///< The camera, the mat's placement, the light and the hands.
    std::vector<PosedPiece> pieces;
};

/// A script of what hands do at a simulated mat, one thing after the other. It knows no rules.
class MatPlay {
public:
    static constexpr int offMat = -1;

    /// Lays the pieces out as in a position such as `WWw|-|wB|-|W|BBbb`. Each side's are numbered in the
    /// order of the text: white's from 0, and black's from 5.
    MatPlay(MatTable table, std::string_view position, std::uint64_t seed = 1);

    /// Takes pieces that lie on each other, bottom first, and stacks them on a space or lays them out
    /// elsewhere.
    void carry(bool byWhite, const std::vector<int>& pieces, int field, bool turnOver = false);
    void wait(Seconds duration) { now_ += duration; }
    void hover(bool byWhite, Seconds duration);
    void suffer(simulation::Mishap mishap, Seconds duration);

    /// When the last thing so far is over.
    [[nodiscard]] Seconds now() const { return now_; }
    [[nodiscard]] MatMoment momentAt(Seconds time) const;
    [[nodiscard]] const MatTable& table() const { return table_; }

private:
    struct Turning {
        Seconds from;
        float turn;
        bool sleeping;
    };
    struct Piece {
        simulation::Track track;  ///< In millimetres on the mat, so that it slides with it.
        std::vector<Turning> turnings;
        int field;
    };
    struct Visit {
        bool byWhite;
        cv::Point2f towardArm;
        simulation::Track track;
    };

    [[nodiscard]] cv::Vec3f placeFor(int piece, int field, int slot);
    [[nodiscard]] float heightOf(int piece) const;

    MatTable table_;
    simulation::Dice dice_;
    simulation::TablePlay room_;  ///< For everything that does not touch a piece.
    std::vector<Piece> pieces_;
    std::vector<Visit> visits_;
    Seconds now_{};
};

}  // namespace bellwether::bridge
