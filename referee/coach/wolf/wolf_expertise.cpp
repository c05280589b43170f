#include <algorithm>
#include <iterator>
#include "referee/coach/expertise.h"
#include "referee/coach/wolf/wolf_tactics.h"
#include "referee/opponents/levels.h"
#include "referee/opponents/wolf_styles.h"
#include "referee/solver/wolf/wolf_solver.h"
#include "referee/wolf/board.h"

namespace bellwether::wolf {

Expertise expertise() {
    std::vector<Opponent> opponents = levels();
    std::ranges::copy(styles(), std::back_inserter(opponents));
    return {"wolf", makeSolver, opponents, findTactics, {{{}, {theSheep.begin(), theSheep.end()}}}};
}

}  // namespace bellwether::wolf
