#pragma once

#include <optional>

#include "vision/checkerboard/board_light.h"
#include "vision/checkerboard/reader.h"
#include "vision/checkerboard/table_grid.h"
#include "vision/frame.h"
#include "vision/reading/change_detector.h"
#include "vision/reading/cover_map.h"

namespace bellwether {

/// The latest reading of every watched square. It reads again only what has changed and come to rest.
class TableMemory {
public:
    explicit TableMemory(StageLog* log) : reader_(bare_, log), log_(log) {}

    /// Returns whether anything was read.
    bool update(const Frame& frame, const BoardTracker::Followed& board, bool unsteady);
    /// The board is out of view: nothing counts as still until it has been seen so again.
    void interrupt(Seconds time);

    [[nodiscard]] View viewOf(cv::Point at) const;
    [[nodiscard]] bool isHandNear(cv::Point square) const {
        return coverAround(middleOf(square), 1.6F) > 0.05F;
    }
    [[nodiscard]] Seconds lastMotionOn(cv::Point square) const { return squares_[square].lastMotion; }
    /// The likeliest disc that stands on the square.
    [[nodiscard]] const DiscReading& discOn(cv::Point square) const { return squares_[square].disc; }
    /// Whether a change of exposure may hide a dark disc here: its square has turned plain black, or a disc
    /// vanished from it just as the light changed.
    [[nodiscard]] bool mayHideDarkDisc(cv::Point square) const;

private:
    struct DarkDisc {
        float exposure = 0;
        float odds = 0;
    };
    struct Square {
        DiscReading disc;
        bool inPicture = false;
        bool current = false;   ///< It is still, and `disc` is how it looks.
        bool disturbed = true;  ///< Something may have been done to it since it was read.
        Seconds lastMotion{-1};
        Seconds lastRead{};
        int readings = 0;                  ///< Of this look.
        std::optional<DarkDisc> darkDisc;  ///< The last one here, unless it has surely gone.
        bool singleInShadow = false;       ///< `single` was taken with a hand still near.
        std::optional<CloseUp> single;     ///< The disc here, when it was last seen to have no other on it.
    };

    [[nodiscard]] float coverAround(cv::Point2f middle, float radius) const {
        return cover_.around((middle - cv::Point2f(watchedSquares.tl())) * reader::patchesPerSquare,
                             radius * reader::patchesPerSquare);
    }
    [[nodiscard]] bool isStale(cv::Point square) const {
        return countIn(changes_.stale(), patchesOf(square)) > 0;
    }
    [[nodiscard]] bool hasChanged(cv::Point square) const {
        return countIn(changes_.changed(), patchesOf(square)) > 0;
    }
    void noteChange(cv::Point at, const Frame& frame);
    [[nodiscard]] bool needsReading(cv::Point at, Seconds time) const;
    [[nodiscard]] bool isStill(cv::Point square, Seconds time) const;
    void absorb(const Reading& reading, cv::Rect squares, const Frame& frame);
    void noteLight(const SquareColours& colours, Seconds time);
    void noteDarkDisc(cv::Point at, bool afterMotion);
    void lookForMissingDisc(Seconds time);
    void markCurrent(const Frame& frame);
    void checkForPile(cv::Point at, const BoardPicture& board, const Frame& frame);
    [[nodiscard]] bool mayBeHeld(const DiscReading& disc) const;
    [[nodiscard]] bool isCalmAround(cv::Point square, Seconds time) const;

    BareSquares bare_;
    Reader reader_;
    StageLog* log_;
    ChangeDetector changes_{patchesOf(boardWithMargin(0))};
    TableGrid<Square> squares_;
    int discsWhenCalm_ = 0;
    bool unsteady_ = false;
    BoardLight light_;
    Seconds lastMotion_{-1};  ///< On the board or at its edge.
    CoverMap cover_{patchesOf(watchedSquares).size(), patchesOf(boardWithMargin(0))};
};

}  // namespace bellwether
