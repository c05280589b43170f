// The one list of games. Each layer gathers its part of every game from it, so a part that is missing fails
// to link.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

// A game is named by its namespace. The first is the default.
// clang-format off
#define BELLWETHER_FOR_EACH_GAME(apply, ...) \
    apply(wolf, __VA_ARGS__)                 \
    apply(bridge, __VA_ARGS__)
// clang-format on

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names
#define BELLWETHER_DECLARE_PART(game, Part, make) \
    namespace game {                              \
    Part make();                                  \
    }
#define BELLWETHER_MAKE_PART(game, make) game::make(),

/// Defines the function `list`, which gives what every game's function `make` returns. A test may add a game
/// of its own to the list before any thread starts.
#define BELLWETHER_GATHER_GAMES(list, Part, make)                                             \
    BELLWETHER_FOR_EACH_GAME(BELLWETHER_DECLARE_PART, Part, make)                             \
    std::vector<Part>& list() {                                                               \
        static std::vector<Part> parts{BELLWETHER_FOR_EACH_GAME(BELLWETHER_MAKE_PART, make)}; \
        return parts;                                                                         \
    }
// NOLINTEND(bugprone-macro-parentheses)

namespace bellwether {

/// Null for a game that this version does not know.
template <typename Part>
[[nodiscard]] const Part* partOfGame(const std::vector<Part>& parts, std::string_view game) {
    const auto found = std::ranges::find(parts, game, &Part::name);
    return found == parts.end() ? nullptr : &*found;
}

}  // namespace bellwether
