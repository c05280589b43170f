// How badly what a camera saw on one field fits some sheep. Kinds are numbered as by `Sheep::kind`.
#pragma once

#include <span>

#include "referee/weighing_settings.h"

namespace bellwether::bridge {

using KindCounts = std::array<int, sheepKinds>;

/// Gives each seen piece one of the sheep, or none, in the best way. `perUnseen` is for each sheep left over.
[[nodiscard]] Misfit misfitOfSingles(std::span<const PieceSighting> seen, const KindCounts& sheep,
                                     Misfit perUnseen);

/// Lines up the pieces that show with a stack's kinds, bottom to top. Any but the top one may be hidden.
[[nodiscard]] Misfit misfitOfStack(const PileSighting& seen, std::span<const int> stack,
                                   const WeighingSettings& settings);

}  // namespace bellwether::bridge
