#pragma once

#include "tests/support/table_photo.h"
#include "vision/checkerboard/position_log.h"
#include "vision/checkerboard/watcher.h"

namespace bellwether {

/// What `scan` makes of a photo whose corners are given.
inline Rows scanned(const TablePhoto& photo) {
    const auto watcher = makeCheckerboardWatcher({.corners = photo.pose.corners()});
    return rowsOf(checkerboardOf(watcher->observe(photo.frame)));
}

}  // namespace bellwether
