#include "ui/table/games/game_kit.h"
#include "ui/table/games/wolf/wolf_demo.h"
#include "vision/checkerboard/sets_in_use.h"

namespace bellwether::wolf {
namespace {

std::unique_ptr<Watcher> makeWatcher(const Game& /*game*/, const WatcherOptions& options) {
    return makeWatcherOfSets(SetsInUse::oneAndFour, options);
}

std::vector<CellArea> squares(const Game& /*game*/) {
    std::vector<CellArea> all;
    for (int index = 0; index < GridCell::count; ++index) {
        const GridCell cell = GridCell::at(index);
        all.push_back({cell, cv::Rect2f(cell.column, cell.row, 1, 1)});
    }
    return all;
}

}  // namespace

GameKit kit() {
    return {"wolf", makeWatcher, squares, makeDemo};
}

}  // namespace bellwether::wolf
