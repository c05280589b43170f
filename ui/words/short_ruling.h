#pragma once

#include <QString>

#include "referee/event.h"
#include "referee/opponents/seating.h"

namespace bellwether::wording {

/// Who, what to do, why, and who is next, in under five seconds: "Jonas: sheep back, only forward. Mia's
/// turn." The screen has the rest.
[[nodiscard]] QString foulAloud(const ViolationEvent& foul, const Seating& seating);

/// "Mia's turn."
[[nodiscard]] QString turnAloud(const std::string& side, const Seating& seating);

}  // namespace bellwether::wording
