// The two ways to go through a feed: with a referee, and without. Both call `afterFrame` for each frame, end
// early once `stop` is set, and throw `Failure` if the feed ends without ever having shown a board.
#pragma once

#include <functional>

#include "ui/table/session/board_feed.h"

namespace bellwether {

class Table;

using AfterFrame = std::function<void(const Observation&)>;

void followGame(BoardFeed& feed, Table& table, const StopFlag& stop, const AfterFrame& afterFrame);
void followDiscs(BoardFeed& feed, const StopFlag& stop, const AfterFrame& afterFrame);

}  // namespace bellwether
