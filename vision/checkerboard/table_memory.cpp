#include "vision/checkerboard/table_memory.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <utility>

#include "vision/checkerboard/colour_split.h"
#include "vision/checkerboard/settings.h"

namespace bellwether {
namespace {

constexpr Seconds repeatInterval{0.12};
constexpr float furthestFading = 8;  ///< In log-odds, through blur and noise.
constexpr Seconds quickBeat{0.4};
constexpr Seconds slowBeat{2.4};
constexpr int overheadSquares = 10;  ///< What a reading costs apart from its area.

/// The likeliest piece. Of two side by side it is the one that came last, as it is in a pile.
DiscReading pieceOn(const Reading& reading, cv::Point square, const DiscReading& earlier) {
    const auto isHere = [&](const DiscReading& disc) { return squareAt(disc.foot) == square; };
    const auto first = std::ranges::find_if(reading.discs, isHere);
    if (first == reading.discs.end()) {
        return {};
    }
    const auto second = std::find_if(first + 1, reading.discs.end(), isHere);
    if (second == reading.discs.end()) {
        return *first;
    }
    // Pieces share a square far more rarely than the network has learnt, and a shadow can pass for the
    // second.
    const float sharedOdds = second->odds - 2;
    const bool secondIsWhereEarlierWas =
        cv::norm(second->foot - earlier.foot) < cv::norm(first->foot - earlier.foot);
    const bool secondCameLast = sharedOdds > 0 && secondIsWhereEarlierWas == (earlier.sharedOdds > 0);
    DiscReading piece = secondCameLast ? *second : *first;
    piece.sharedOdds = sharedOdds;
    return piece;
}

}  // namespace

bool TableMemory::update(const Frame& frame, const BoardTracker::Followed& board, bool unsteady) {
    {
        const StageTimer timer(log_, "look for change");
        cv::Mat patches;
        cv::resize(board.view.picture, patches, patchesOf(watchedSquares).size(), 0, 0, cv::INTER_AREA);
        changes_.update(patches, frame.time, unsteady);
    }
    if (log_ != nullptr && log_->onPicture) {
        log_->onPicture("change", changes_.picture());
    }
    unsteady_ = unsteady;
    const SquareColours colours = squareColoursOf(board.view);
    noteLight(colours, frame.time);
    lookForMissingDisc(frame.time);
    std::vector<cv::Rect> regions;
    forEachSquare(watchedSquares, [&](cv::Point at) {
        squares_[at].inPicture = board.pose.shows(middleOf(at), frame.picture.size());
        noteChange(at, frame);
    });
    forEachSquare(watchedSquares, [&](cv::Point at) {
        if (squares_[at].inPicture && (frame.photo || needsReading(at, frame.time))) {
            addRegion(regions, {at, cv::Size(1, 1)}, 1, overheadSquares);
        }
    });
    const BoardPicture picture{frame.picture, board.pose, colours};
    for (const cv::Rect region : regions) {
        absorb(reader_.read(picture, region, frame.photo ? ReadingEffort::twice : ReadingEffort::once),
               region, frame);
    }
    if (frame.time - lastMotion_ >= 2 * watcherSettings.besideStillTime) {
        cover_.dropScraps(2 * reader::patchesPerSquare * reader::patchesPerSquare);
    }
    markCurrent(frame);
    forEachSquare(boardWithMargin(0), [&](cv::Point at) {
        checkForPile(at, picture, frame);
        if (squares_[at].lastRead == frame.time && viewOf(at) == View::resting && !mayHideDarkDisc(at) &&
            (frame.photo || isCalmAround(at, frame.time))) {
            bare_.note(at, squares_[at].disc.odds, picture);
        }
    });
    return !regions.empty();
}

void TableMemory::noteLight(const SquareColours& colours, Seconds time) {
    if (time - lastMotion_ >= stillTime && light_.follow(colours)) {
        forEachSquare(boardWithMargin(0), [&](cv::Point at) {
            squares_[at].readings = squares_[at].disc.odds > 0 ? 0 : squares_[at].readings;
        });
    }
}

void TableMemory::lookForMissingDisc(Seconds time) {
    if (time - lastMotion_ < stillTime) {
        return;
    }
    int discs = 0;
    forEachSquare(boardWithMargin(0), [&](cv::Point at) { discs += squares_[at].disc.odds > 0 ? 1 : 0; });
    if (discs < std::exchange(discsWhenCalm_, discs)) {
        // A pale disc on a pale table changes too little to be read for that alone.
        forEachSquare(watchedSquares, [&](cv::Point at) {
            if (!isOnBoard(at) && squares_[at].lastMotion > squares_[at].lastRead) {
                squares_[at].readings = 0;
            }
        });
    }
}

bool TableMemory::mayHideDarkDisc(cv::Point square) const {
    return light_.crushes(square) || (squares_[square].darkDisc && squares_[square].disc.odds <= 0);
}

void TableMemory::markCurrent(const Frame& frame) {
    forEachSquare(watchedSquares, [&](cv::Point at) {
        squares_[at].current = squares_[at].readings > 0 && (frame.photo || isStill(at, frame.time));
    });
}

void TableMemory::checkForPile(cv::Point at, const BoardPicture& board, const Frame& frame) {
    Square& square = squares_[at];
    const bool justRead = square.lastRead == frame.time;
    if (!(justRead || (square.disturbed && square.single)) || viewOf(at) != View::resting) {
        return;
    }
    if (square.disc.odds <= 0) {
        square.single.reset();
        square.disc.piledOdds = DiscReading().piledOdds;
        return;
    }
    // The shadow of a hand spoils a look, above all as the one to compare later looks with.
    const bool calm = frame.photo || isCalmAround(at, frame.time);
    if (!justRead && !calm) {
        return;
    }
    const bool first = !square.single || square.singleInShadow;
    if (!first && (square.disturbed || square.disc.piledOdds > 0)) {
        square.disc.piledOdds = reader_.piledSince(*square.single, board);
    }
    if (first || (calm && square.disc.piledOdds < (square.disturbed ? -1 : -3))) {
        square.single = Reader::closeUpAt(board, square.disc.foot);
        square.singleInShadow = !calm;
    }
    square.disturbed = square.disturbed && !calm;
}

bool TableMemory::isCalmAround(cv::Point square, Seconds time) const {
    bool still = true;
    forEachSquare(widened(widened({square, cv::Size(1, 1)})),
                  [&](cv::Point at) { still = still && time - squares_[at].lastMotion >= stillTime; });
    return still && !isHandNear(square);
}

void TableMemory::interrupt(Seconds time) {
    forEachSquare(watchedSquares, [&](cv::Point at) {
        squares_[at].lastMotion = time;
        squares_[at].readings = 0;
        squares_[at].current = false;
        squares_[at].disturbed = true;
    });
}

bool TableMemory::isStill(cv::Point square, Seconds time) const {
    return time - squares_[square].lastMotion >=
           (boardWithMargin(1).contains(square) ? stillTime : watcherSettings.besideStillTime);
}

void TableMemory::noteChange(cv::Point at, const Frame& frame) {
    Square& square = squares_[at];
    if (!frame.photo && changes_.isMoving(patchesOf(at))) {
        square.lastMotion = frame.time;
        square.disturbed = true;
        lastMotion_ = boardWithMargin(1).contains(at) ? frame.time : lastMotion_;
    }
    // With no motion, a change is a creeping shadow or the drift of the camera.
    if (frame.photo || (square.lastMotion > square.lastRead && isStill(at, frame.time) && hasChanged(at))) {
        square.readings = 0;
        square.disturbed = true;
    }
}

bool TableMemory::needsReading(cv::Point at, Seconds time) const {
    const Square& square = squares_[at];
    if (!isStill(at, time)) {
        return false;
    }
    // Squares that fall due on the same beat are read together, which is cheaper.
    const auto every = [&](Seconds beat) {
        return std::floor(time / beat) > std::floor(square.lastRead / beat);
    };
    const bool armGone = time - lastMotion_ >= stillTime;
    // The table can wait while a move is being made, and most of what is on it then is arm and shadow.
    if (!isOnBoard(at)) {
        const bool nearby = boardWithMargin(1).contains(at);
        const bool mayBeFingers = nearby && square.readings == 0;
        // A dark sleeve leaves a dark table with no sign of it.
        const bool leftOver = coverAround(middleOf(at), 0.5F) > 0 &&
                              (lastMotion_ > square.lastRead ||
                               every(time - lastMotion_ < 3 * quickBeat ? quickBeat : slowBeat));
        return mayBeFingers || ((square.readings == 0 || leftOver) && (armGone || every(slowBeat))) ||
               (every(2 * slowBeat) && hasChanged(at));
    }
    if (square.readings == 0) {
        return true;
    }
    // A dark sleeve may leave a dark square with no sign of it.
    if (coverAround(middleOf(at), 0.6F) > 0) {
        return lastMotion_ > square.lastRead ? armGone || every(quickBeat) : every(slowBeat);
    }
    // So may a dark disc. A square that looks much as it did before an arm came by is read once that is gone.
    if (square.lastMotion > square.lastRead) {
        return armGone || (time - square.lastMotion >= quickBeat && every(2 * quickBeat));
    }
    // Readings are added up rather than frames, as compression repeats a frame's noise for up to a second.
    const bool doubtful = std::abs(square.disc.odds) < watcherSettings.doubtfulOdds &&
                          (square.readings < watcherSettings.mostRepeats
                               ? time - square.lastRead >= repeatInterval
                               : time - square.lastMotion < slowBeat && every(quickBeat));
    return doubtful || (every(armGone && !unsteady_ ? 2 * quickBeat : slowBeat) && isStale(at));
}

void TableMemory::absorb(const Reading& reading, cv::Rect squares, const Frame& frame) {
    forEachSquare(squares, [&](cv::Point at) {
        Square& square = squares_[at];
        cover_.absorb(reading.cover(patchesOf(at) - patchesOf(reading.squares).tl()), patchesOf(at).tl());
        if (!frame.photo && !isStill(at, frame.time)) {
            // Its cover tells on its neighbours meanwhile, but must not outlast the motion.
            square.readings = 0;
            return;
        }
        const DiscReading earlier = square.disc;
        square.disc = pieceOn(reading, at, earlier);
        square.disc.piledOdds = earlier.piledOdds;
        const bool sameLook = square.lastMotion <= square.lastRead && !isStale(at);
        square.readings = sameLook ? std::min(square.readings + 1, watcherSettings.mostRepeats) : 1;
        if (square.readings > 1) {
            const float odds = earlier.odds + (square.disc.odds - earlier.odds) / square.readings;
            square.disc = square.disc.radius > 0 ? square.disc : earlier;
            square.disc.odds = odds;
        }
        noteDarkDisc(at, !frame.photo && square.lastMotion > square.lastRead);
        square.lastRead = frame.time;
        changes_.markRead(patchesOf(at));
    });
}

void TableMemory::noteDarkDisc(cv::Point at, bool afterMotion) {
    const DiscReading& disc = squares_[at].disc;
    std::optional<DarkDisc>& last = squares_[at].darkDisc;
    if (disc.odds > 0) {
        last = brightnessOf(disc.colour) < 0.5F ? std::optional<DarkDisc>({light_.exposure(), disc.odds})
                                                : std::nullopt;
        if (disc.odds > watcherSettings.doubtfulOdds && isOnBoard(at) && isBlack(disc.colour)) {
            light_.notePlainDarkDisc(at);
        }
    } else if (last) {
        // With no motion it may only have faded: if the light changed, or if it was faint and leaves a trace.
        const bool faded = !light_.isLike(last->exposure) ||
                           (last->odds < Reader::plainOdds && last->odds - disc.odds < furthestFading);
        last = faded && !afterMotion ? last : std::nullopt;
    }
}

bool TableMemory::mayBeHeld(const DiscReading& disc) const {
    const float reach = disc.radius + watcherSettings.fingerReach;
    if (coverAround(disc.top, reach) > 0) {
        return true;
    }
    // A chessman is held by its head, which may be seen squares away. Fingers that move there are not read
    // yet.
    const cv::Point behind = squareAt(disc.head);
    return disc.isTall() && boardWithMargin(1).contains(behind) &&
           (coverAround(disc.head, reach) > 0 || (squares_[behind].inPicture && !squares_[behind].current));
}

View TableMemory::viewOf(cv::Point at) const {
    const Square& square = squares_[at];
    if (!square.inPicture) {
        return View::hidden;
    }
    if (!square.current) {
        return View::busy;
    }
    if (square.disc.odds > -watcherSettings.doubtfulOdds && mayBeHeld(square.disc)) {
        return square.disc.odds > 0 ? View::busy : View::hidden;
    }
    // A square is only known to be empty if no disc could be hiding on it.
    return square.disc.odds <= 0 && coverAround(middleOf(at), 0.5F) > 0.2F ? View::hidden : View::resting;
}

}  // namespace bellwether
