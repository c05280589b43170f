#include "ui/devices/phone/screen.h"

#include "ui/base/text.h"
#include "ui/table/session/board_feed.h"
#include "ui/table/session/overlay.h"
#include "ui/table/table.h"
#include "ui/words/ruling.h"
#include "ui/words/wording.h"

namespace bellwether::phone {
namespace {

Screen boardScreen(const BoardFeed& feed, const Observation& seen, const std::vector<CellArea>& cells) {
    Screen screen{.advice = adviceOn(seen)};
    if (seen.pose) {
        // The phone shows its own picture, in which the lens is not corrected.
        screen.cells =
            cellOutlines(cells, BoardPose(feed.originalCorners(*seen.pose)), feed.frame().picture.size());
    }
    return screen;
}

}  // namespace

Screen screenFor(const BoardFeed& feed, const Observation& seen, const Table& table) {
    Screen screen = boardScreen(feed, seen, kitFor(table.game()).cells(table.game()));
    const TableSnapshot now = table.snapshot();
    const bool inPlay = now.phase == Phase::playing && !now.paused;
    screen.turn = inPlay ? wording::whoseTurn(now.toMove, now.seating) : qt(wording::status(now));
    if (!now.question && (now.end || table.history().empty())) {
        return screen;
    }
    const Fact latest = now.question ? Fact(*now.question) : table.history().back().fact;
    if (!now.question && std::holds_alternative<QuestionEvent>(latest)) {
        return screen;  // The board has answered it.
    }
    const wording::Ruling ruling = wording::rulingOn(latest, now.seating);
    screen.ruling = ruling.headline;
    screen.details = ruling.details == screen.turn ? QString() : ruling.details;
    screen.tone = now.question                                     ? Screen::Tone::question
                  : std::holds_alternative<ViolationEvent>(latest) ? Screen::Tone::foul
                                                                   : Screen::Tone::plain;
    return screen;
}

Screen screenFor(const BoardFeed& feed, const Observation& seen) {
    std::vector<CellArea> squares;
    for (int index = 0; index < Cell::count; ++index) {
        const Cell cell = Cell::at(index);
        squares.push_back({cell, cv::Rect(cell.column, cell.row, 1, 1)});
    }
    return boardScreen(feed, seen, squares);
}

}  // namespace bellwether::phone
