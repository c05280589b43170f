#include "referee/coach/expertise.h"
#include "referee/opponents/levels.h"
#include "referee/solver/bridge/bridge_solver.h"

namespace bellwether::bridge {

Expertise expertise() {
    return {"bridge", makeSolver, levels()};
}

}  // namespace bellwether::bridge
