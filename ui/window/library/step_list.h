#pragma once

#include <QTreeWidget>
#include <vector>

#include "ui/window/library/step_look.h"

namespace bellwether {

/// The steps of a game, one a line, with the time that each move took.
class StepList final : public QTreeWidget {
public:
    StepList();

    /// There is a look for each step.
    void setSteps(const std::vector<Step>& steps, const std::vector<StepLook>& looks, Timing timing);
    /// Emits no signal.
    void showStep(int index);
};

}  // namespace bellwether
