#pragma once

#include <string>
#include <vector>

#include <functional>
#include "referee/event.h"
#include "tests/support/scratch_folder.h"

namespace bellwether {

/// A recording of a game.
struct Clip {
    std::string game;
    std::string file;
    /// What `watch` makes of every frame of it: its starts, moves, fouls, restorations and ends.
    Events rulings{};
};

/// From arguments such as wolf=game.mp4. With none, the demo of each game is filmed, scaled up to 720p, at 15
/// frames a second. That is done in another process, so call it before any thread is started.
[[nodiscard]] std::vector<Clip> clipsFor(const std::vector<std::string>& arguments,
                                         const ScratchFolder& scratch);

[[nodiscard]] Events rulingsAmong(Events events);
/// Whatever their times and numbers.
[[nodiscard]] bool sameRulings(const Events& one, const Events& other);

/// A benchmark's whole `main`.
[[nodiscard]] int benchmarkOnClips(const std::vector<std::string>& arguments,
                                   const std::function<bool(const std::vector<Clip>&)>& passes);

}  // namespace bellwether
