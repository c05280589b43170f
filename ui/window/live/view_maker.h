// From frames to what the window shows. It all runs on the source's thread.
#pragma once

#include <chrono>

#include "ui/window/live/live_view.h"
#include "vision/watcher.h"

namespace bellwether {

class BoardFeed;
class Table;

/// Scaled to fit that many pixels, and in the format that Qt paints without converting.
[[nodiscard]] QImage displayCopy(const cv::Mat& picture, QSize room);

[[nodiscard]] LiveView viewOf(const BoardFeed& feed, const Observation& seen, const Table& table, QSize room);

/// Showing a picture costs more than refereeing it, so one in which nothing moves is shown less often,
/// and so is a small one.
class DisplayPace {
public:
    [[nodiscard]] bool due(const Frame& frame, QSize room);

private:
    cv::Mat shown_;
    std::chrono::steady_clock::time_point shownAt_;
    std::chrono::steady_clock::time_point movedAt_;
};

}  // namespace bellwether
