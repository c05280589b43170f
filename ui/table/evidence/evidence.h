#pragma once

#include <deque>
#include <opencv2/core/mat.hpp>
#include <optional>
#include <string>

#include "calibration/board_pose.h"
#include "db/record.h"
#include "ui/table/evidence/board_cutout.h"
#include "vision/frame.h"

namespace bellwether {

/// The pictures that are kept with a table's rulings. They show the playing area and a narrow rim, as the
/// camera saw them; all else is painted over, so that nobody at the table is stored.
class Evidence {
public:
    /// Call it for each frame before the referee rules on it.
    void see(const Frame& frame, const std::optional<BoardPose>& pose);
    /// None for a notice, and while the board is out of view. A foul also gets the picture of the last
    /// position that was in order, and a replay of the last seconds.
    [[nodiscard]] Pictures picturesFor(const Event& event);

private:
    cv::Mat picture_;
    Seconds now_{};
    std::deque<std::pair<Seconds, BoardCutout>> lastSeconds_;  ///< Compressed only once there is a foul.
    std::optional<BoardPose> pose_;
    std::string jpeg_;         ///< Of this frame, once an event has asked for it.
    bool inOrderNow_ = false;  ///< This frame shows a confirmed position, as far as the events say.
    std::string inOrder_;      ///< The last earlier frame that did.
};

/// The user's setting.
[[nodiscard]] bool picturesWanted();
void setPicturesWanted(bool wanted);

}  // namespace bellwether
