// What one hand can do at once, and which rules that breaks.
#pragma once

#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "referee/bridge/layout.h"
#include "referee/game.h"

namespace bellwether::bridge {

inline constexpr Foul offBoard{0};
inline constexpr Foul backward{1};
inline constexpr Foul badJump{2};
inline constexpr Foul badStack{3};
inline constexpr Foul splitStack{4};
inline constexpr Foul statusChanged{5};
inline constexpr Foul outOfTurn{6};
inline constexpr Foul severalPieces{7};

[[nodiscard]] std::string_view foulText(Foul foul);

/// Sheep that are taken from one place and put down on one place. Those that stay where they are were only
/// turned over.
struct Handful {
    Place from{};
    Place to{};
    Pile sheep;                     ///< As they were before.
    std::vector<PieceId> turned{};  ///< Those of them whose status changed.

    [[nodiscard]] std::vector<Shift> shifts() const;
};

struct Judgement {
    Side by{};
    std::set<Foul> fouls;
    PieceId leader{};  ///< The sheep whose status decides the move.
};

[[nodiscard]] Layout after(Layout layout, const Handful& handful);
[[nodiscard]] Side moverOf(const Handful& handful, Side toMove);
[[nodiscard]] Judgement judge(const Layout& before, const Handful& handful, Side toMove, const Rules& rules);

/// Every different pile that a hand can lift from a field: any sheep of a bank, or the top part of a stack.
[[nodiscard]] std::vector<Pile> liftable(const Layout& layout, Place from);
[[nodiscard]] std::vector<Handful> legalHandfuls(const Layout& layout, Side side, const Rules& rules);
/// The handful as a move, given that it is legal.
[[nodiscard]] Move asMove(const Layout& before, const Handful& handful, const Judgement& judgement);

}  // namespace bellwether::bridge
