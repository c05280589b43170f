#include "vision/checkerboard/watcher.h"

#include <algorithm>

#include "vision/checkerboard/beside_discs.h"
#include "vision/checkerboard/settings.h"
#include "vision/checkerboard/setup_check.h"
#include "vision/checkerboard/square_history.h"
#include "vision/checkerboard/table_memory.h"
#include "vision/reading/frame_intake.h"

namespace bellwether {
namespace {

constexpr Seconds setupCheckInterval{2};

cv::Point squareOf(GridCell cell) {
    return {cell.column, cell.row};
}

class CheckerboardWatcher final : public Watcher {
public:
    CheckerboardWatcher(const WatcherOptions& options, SetsInUse sets)
        : log_(options.stages),
          tracker_(options.corners),
          table_(options.stages),
          sets_(options.looks, sets) {}

    const Observation& observe(const Frame& filmed) override {
        const Frame& frame = intake_.take(filmed, sighting());
        const auto board = [&] {
            const StageTimer timer(log_, seen_.pose ? "follow the board" : "find the board");
            return tracker_.follow(frame.picture, frame.time, frame.photo);
        }();
        sighting().boardInView = board.has_value();
        seen_.pieces.clear();
        if (board) {
            observeBoard(frame, *board);
        } else {
            observeNoBoard(frame);
        }
        return seen_;
    }

private:
    CheckerboardSighting& sighting() { return std::get<CheckerboardSighting>(seen_.sighting); }

    void observeBoard(const Frame& frame, const BoardTracker::Followed& board) {
        if (log_ != nullptr && log_->onPicture) {
            log_->onPicture("board", board.view.picture);
        }
        if (!seen_.pose) {
            sighting().firstCellDark = squareColoursOf(board.view).firstCellDark();
            seen_.advice.clear();
            nextSetupCheck_ = frame.time;
        }
        seen_.pose = board.pose;
        seen_.otherBoard = {};
        bumps_.follow(board.pose, board.movement, frame);
        sighting().boardMoves = bumps_.bumps();
        const bool read = table_.update(frame, board, bumps_.sliding());
        {
            const StageTimer timer(log_, "make the sighting");
            if (read) {
                learnSets();
            }
            for (int index = 0; index < GridCell::count; ++index) {
                updateSquare(GridCell::at(index), table_.viewOf(squareOf(GridCell::at(index))), frame.time);
            }
            sighting().beside = beside_.update(table_, sets_, frame.time, board.movement > 0.1F);
        }
        const bool handsAway = std::ranges::none_of(
            sighting().squares, [](const SquareSighting& square) { return square.view == View::busy; });
        if (frame.photo || (handsAway && frame.time >= nextSetupCheck_)) {
            const StageTimer timer(log_, "check the set-up");
            seen_.advice = checkSetup(frame.picture, board.pose);
            nextSetupCheck_ = frame.time + setupCheckInterval;
        }
    }

    void observeNoBoard(const Frame& frame) {
        const BoardSearch& search = tracker_.lastSearch();
        const cv::Size squares = search.squares;
        // An 8x8 board with an arm along one side is not a board of another size.
        const bool other = std::max(squares.width, squares.height) > boardSquares ||
                           (!search.cutOff && squares.width == squares.height);
        seen_.pose.reset();
        seen_.otherBoard = other ? squares : cv::Size();
        seen_.advice.clear();
        if (search.cutOff && !other) {
            seen_.advice.push_back({SetupFault::cutOff, {}});
        }
        table_.interrupt(frame.photo ? Seconds(-1) : frame.time);
        for (int index = 0; index < GridCell::count; ++index) {
            updateSquare(GridCell::at(index), View::hidden, frame.time);
        }
        sighting().beside.clear();
    }

    void updateSquare(GridCell cell, View view, Seconds time) {
        SquareHistory& history = histories_[cell.index()];
        history.update(view, table_.discOn(squareOf(cell)), middleOf(squareOf(cell)), sets_, time,
                       table_.lastMotionOn(squareOf(cell)));
        SquareSighting& square = sighting().at(cell) = history.sighting();
        // A disc that is as dark as its square would be just as black.
        constexpr Likelihood mostlyEmpty{0.65F, 0, 0.35F};
        if (square.content.empty > mostlyEmpty.empty && table_.mayHideDarkDisc(squareOf(cell)) &&
            sets_.hasBlackSet()) {
            square.content = mostlyEmpty;
        }
        if (view == View::resting && square.content.empty < 0.5F) {
            const DiscReading& disc = table_.discOn(squareOf(cell));
            const cv::Point2f reach(disc.radius, disc.radius);
            seen_.pieces.push_back(
                {{disc.top - reach, disc.top + reach}, square.content.dark > square.content.light});
        }
    }

    void learnSets() {
        std::vector<DiscReading> discs;
        forEachSquare(boardWithMargin(0), [&](cv::Point square) {
            const DiscReading& disc = table_.discOn(square);
            if (table_.viewOf(square) == View::resting && disc.odds > 0 && disc.piledOdds <= 0) {
                discs.push_back(disc);
            }
        });
        sets_.learn(std::move(discs));
        seen_.looks = sets_.looks();
    }

    StageLog* log_;
    FrameIntake intake_;
    BoardTracker tracker_;
    TableMemory table_;
    DiscSets sets_;
    std::array<SquareHistory, GridCell::count> histories_;
    BesideDiscs beside_;
    BumpCounter<BoardPose> bumps_{watcherSettings.bumps};
    Seconds nextSetupCheck_{};
    Observation seen_;
};

}  // namespace

std::unique_ptr<Watcher> makeWatcherOfSets(SetsInUse sets, const WatcherOptions& options) {
    return std::make_unique<CheckerboardWatcher>(options, sets);
}

std::unique_ptr<Watcher> makeCheckerboardWatcher(const WatcherOptions& options) {
    return makeWatcherOfSets(SetsInUse::oneOrBoth, options);
}

}  // namespace bellwether
