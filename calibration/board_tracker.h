#pragma once

#include <chrono>
#include <optional>

#include "calibration/board_finder.h"
#include "calibration/checker_pattern.h"
#include "calibration/rectify.h"

namespace bellwether {

/// Finds the board once, follows it cheaply from frame to frame, and searches again when it is lost.
/// The first corner stays the same corner of the board throughout.
class BoardTracker {
public:
    /// Squares of table round the board in `Followed::view`.
    static constexpr int margin = 4;

    struct Followed {
        BoardPose pose;
        TopView view;        ///< Small and quickly sampled.
        float movement = 0;  ///< Since the board was last in view, in squares.
    };

    /// Marked corners are trusted for the size of the board, which may be part of a larger one.
    explicit BoardTracker(const std::optional<Corners>& marked);

    /// Searches are slow, so in a film they are spaced out by `time`; a `photo` always gets one.
    [[nodiscard]] std::optional<Followed> follow(const cv::Mat& picture, std::chrono::duration<double> time,
                                                 bool photo);

    /// What the last search found, while the board is not in view.
    [[nodiscard]] const BoardSearch& lastSearch() const { return lastSearch_; }

private:
    [[nodiscard]] std::optional<Followed> followFrom(const cv::Mat& picture, const BoardPose& last,
                                                     bool checkEdges);
    [[nodiscard]] std::optional<Followed> search(const cv::Mat& picture, bool photo);
    Followed adopt(const cv::Mat& picture, const BoardPose& pose);

    std::optional<BoardPose> pose_;
    Contrast contrast_;
    std::optional<StillRectifier> whileStill_;  ///< For `pose_`.
    cv::Mat measured_;                          ///< The board when it was last found to lie there.
    cv::Size pictureSize_;
    float relativeSquare_ = 0;  ///< A square's side over the picture's width.
    bool marked_;
    bool inView_ = false;
    std::chrono::duration<double> nextSearch_{};
    int framesLeftToSettle_ = 0;
    int failedSearches_ = 0;
    BoardSearch lastSearch_;
};

}  // namespace bellwether
