// Sprint, a game that lives in the tests alone. A hare on a1 and a tortoise on b1 take turns to go one step
// up their lanes, and the first on 4 wins. A position reads "a2/b1". A camera sees the lanes in rows 0 and 1.
#pragma once

#include "referee/catalogue.h"
#include "referee/coach/expertise.h"
#include "ui/words/game_words.h"

namespace bellwether::sprint {

[[nodiscard]] GameEntry catalogueEntry();
[[nodiscard]] Expertise expertise();
[[nodiscard]] GameWords words();

}  // namespace bellwether::sprint
