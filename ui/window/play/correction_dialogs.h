// The corrections that need more than one click. Each dialog opens without blocking, and deletes itself.
#pragma once

#include "ui/window/feature.h"

namespace bellwether {

struct DialogSetting {
    QWidget* parent;  ///< It must not outlive the table.
    TableAccess& table;
    int quarterTurns = 0;
};

void askForMove(const DialogSetting& setting);
void askForPosition(const DialogSetting& setting);
void askForStart(const DialogSetting& setting);
void askHowGameEnds(const DialogSetting& setting);

}  // namespace bellwether
