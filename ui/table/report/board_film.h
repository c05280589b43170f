#pragma once

#include <deque>
#include <vector>

#include "calibration/board_pose.h"
#include "ui/table/report/report.h"
#include "vision/frame.h"

namespace bellwether {

/// The latest pictures of the board, and those that led up to one moment that is worth keeping for longer.
class BoardFilm {
public:
    /// Takes a few pictures a second while the board `stirs`, and fewer while it does not.
    void see(const Frame& frame, const BoardPose& pose, bool stirs);
    /// Takes one now, unless it just has.
    void take(const Frame& frame, const BoardPose& pose);
    /// Keeps the last seconds, until the next call.
    void holdOn();

    /// In the order of time.
    [[nodiscard]] std::vector<ReportPicture> pictures() const;

private:
    std::deque<ReportPicture> latest_;
    std::size_t bytes_ = 0;  ///< Of the latest.
    std::vector<ReportPicture> held_;
};

/// The frame that a picture was cut from, grey wherever the picture is not. Throws `ReportError`.
[[nodiscard]] cv::Mat frameOf(const ReportPicture& picture);
[[nodiscard]] Corners cornersOf(const ReportPicture& picture);

}  // namespace bellwether
