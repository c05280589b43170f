// A hint, or the computer's move, in words.
#pragma once

#include <QString>

#include "referee/event.h"
#include "referee/opponents/seating.h"
#include "ui/words/ruling.h"

namespace bellwether::coaching {

// For the record, in notation.
[[nodiscard]] QString describe(const HintEvent& hint);
[[nodiscard]] QString describe(const CallEvent& call);

// For the table, where squares have no names.
[[nodiscard]] wording::Ruling rulingOn(const HintEvent& hint, const Seating& seating);
[[nodiscard]] wording::Ruling rulingOn(const CallEvent& call, const Seating& seating);

/// The idea behind a hint, without its move.
[[nodiscard]] QString reasonFor(const HintEvent& hint);
/// Empty where the places of the move say it already.
[[nodiscard]] QString whichPiece(const HintEvent& hint);

}  // namespace bellwether::coaching
