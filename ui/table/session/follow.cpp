#include "ui/table/session/follow.h"

#include "ui/base/failure.h"
#include "ui/base/platform.h"
#include "ui/base/text.h"
#include "ui/table/games/game_kit.h"
#include "ui/table/table_camera.h"
#include "ui/words/phrases.h"
#include "ui/words/wording.h"

namespace bellwether {
namespace {

/// Whether a feed has shown a board yet, and what stood in the way until then.
class BoardSearch {
public:
    [[nodiscard]] bool found() const { return found_; }

    void note(const Observation& observation) {
        found_ = found_ || observation.pose.has_value();
        if (!found_) {
            otherBoard_ = observation.otherBoard.empty() ? otherBoard_ : observation.otherBoard;
            lastAdvice_ = observation.advice;
            otherGame_ = observation.otherGame.empty() ? otherGame_ : observation.otherGame;
        }
    }

    void requireBoard(const BoardFeed& feed, std::string_view game) const {
        if (found_) {
            return;
        }
        if (!otherGame_.empty()) {
            throw Failure(wording::phrase(wording::Topic::notFound, game).arg(qt(feed.name())) + " " +
                          Text::tr("It shows the board for %1. Choose that game (--game %2).")
                              .arg(wording::phrase(wording::Topic::title, otherGame_), qt(otherGame_)));
        }
        if (!otherBoard_.empty()) {
            throw Failure(wording::phrase(wording::Topic::notFound, game, "size")
                              .arg(qt(feed.name()), sizeText(otherBoard_.width, otherBoard_.height)));
        }
        const QString remedy = lastAdvice_.empty() ? wording::phrase(wording::Topic::notFound, game, "remedy")
                                                   : qt(wording::describe(lastAdvice_.front()));
        throw Failure(wording::phrase(wording::Topic::notFound, game).arg(qt(feed.name())) + " " + remedy);
    }

private:
    bool found_ = false;
    cv::Size otherBoard_;
    std::string otherGame_;
    std::vector<SetupAdvice> lastAdvice_;
};

/// A camera's first pictures are too dark or too bright to tell whether saved corners are needed.
bool advanceToFirstFrame(BoardFeed& feed) {
    constexpr Seconds settling{1};
    bool more = feed.advance();
    while (more && feed.source().live() && feed.markedCorners() && feed.frame().time < settling) {
        more = feed.advance();
    }
    return more;
}

}  // namespace

void followGame(BoardFeed& feed, Table& table, const StopFlag& stop, const AfterFrame& afterFrame) {
    constexpr Seconds tryMirrorEvery{2};
    constexpr Seconds tidyEvery{30};
    const GameKit& kit = kitFor(table.game());
    const WatcherMaker makeWatcher = [&](const WatcherOptions& options) {
        return kit.makeWatcher(table.game(), options);
    };
    const bool hasMarkers = kit.printMat != nullptr;  // Those on a printed mat cannot be read in a mirror.
    std::optional<TableCamera> camera;
    BoardSearch search;
    Seconds tryMirrorAt{};
    Seconds tidyAt = tidyEvery;
    for (bool more = advanceToFirstFrame(feed); more; more = !stop && feed.advance()) {
        const bool mayBeMirrored =
            hasMarkers && !search.found() && (feed.frame().photo || feed.frame().time >= tryMirrorAt);
        if (mayBeMirrored) {
            tryMirrorAt = feed.frame().time + tryMirrorEvery;
        }
        if ((mayBeMirrored && feed.mirrorIfThatShowsBoard(makeWatcher)) || !camera) {
            camera.emplace(table, feed.watcherOptions(makeWatcher));
        }
        const Observation& observation = camera->observe(feed.frame());
        search.note(observation);
        afterFrame(observation);
        // Freed pictures leave holes in the heap, which would stay with the program for the evening.
        if (feed.frame().time >= tidyAt) {
            tidyAt = feed.frame().time + tidyEvery;
            returnFreeMemory();
        }
    }
    if (!stop) {
        search.requireBoard(feed, table.game().name());
    }
}

void followDiscs(BoardFeed& feed, const StopFlag& stop, const AfterFrame& afterFrame) {
    std::unique_ptr<Watcher> watcher;
    BoardSearch search;
    for (bool more = advanceToFirstFrame(feed); more; more = !stop && feed.advance()) {
        if (!watcher) {
            watcher = makeCheckerboardWatcher(feed.watcherOptions());
        }
        const Observation& observation = watcher->observe(feed.frame());
        search.note(observation);
        afterFrame(observation);
    }
    if (!stop) {
        search.requireBoard(feed, "wolf");
    }
}

}  // namespace bellwether
