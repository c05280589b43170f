// The steps that can follow a history, each with its price.
#pragma once

#include <vector>

#include "referee/follower/history.h"
#include "referee/referee.h"

namespace bellwether::tracking {

/// A thorough search also looks for whole series of moves that the camera may have missed.
enum class Search { quick, thorough };

/// The histories that account for more of the sighting than this one does, and cost at most `limit`.
[[nodiscard]] std::vector<History> successorsOf(const History& history, const Scene& scene,
                                                const Referee& referee, Misfit limit, Search search);

/// The same history, but the players have passed the turn as a penalty of their own.
[[nodiscard]] History withTurnPassed(History history, const Scene& scene, const Referee& referee);

/// The same history with the step that ends its being astray, for a board that already shows the position.
[[nodiscard]] History withAllPutBack(const History& history, const Scene& scene);

}  // namespace bellwether::tracking
