// How a step of a review looks, wherever it is shown.
#pragma once

#include <QString>

#include "db/exchange/export.h"
#include "db/replay.h"
#include "ui/window/board/board_marks.h"
#include "ui/window/look/icons.h"

namespace bellwether {

struct StepLook {
    Icon icon = Icon::none;  ///< None for what needs no mark on the timeline.
    Meaning meaning = Meaning::plain;
    QString symbol{};  ///< The coach's, for a move.
    QString brief{};   ///< For a list.
};

/// `remark` may be null.
[[nodiscard]] StepLook lookOf(const Step& step, const MoveRemark* remark);
[[nodiscard]] BoardMarks marksOf(const Step& step, const MoveRemark* remark);

}  // namespace bellwether
