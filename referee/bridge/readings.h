// The layouts that a mat may show, whatever went before. All is in the camera's terms: the first field is
// taken for white's bank, and a piece's first face for the standing one.
#pragma once

#include "referee/bridge/field_evidence.h"
#include "referee/bridge/layout.h"

namespace bellwether::bridge {

/// The kinds of the sheep on each field, as `FieldEvidence::fit` takes them.
using Arrangement = std::vector<std::vector<int>>;

/// The likeliest start position, if it fits, and those that come near it. Either bank may be white's.
[[nodiscard]] std::vector<Arrangement> startsOn(std::span<const FieldEvidence> fields,
                                                const WeighingSettings& settings);

/// The pieces that show, with up to two more hidden in the stacks, or one with the other status.
[[nodiscard]] std::vector<Arrangement> arrangementsOn(std::span<const FieldEvidence> fields,
                                                      const WeighingSettings& settings);

}  // namespace bellwether::bridge
