#pragma once

#include <opencv2/core/mat.hpp>

#include "referee/sighting.h"

namespace bellwether {

/// How long a place must be still before it is read. Shorter is quicker, and reads more passing hands.
inline constexpr Seconds stillTime{0.12};

/// Tells, from a tiny picture of the table with a pixel for each patch, where something moves and what no
/// longer looks as it did when it was read. A still table costs nothing more than this.
class ChangeDetector {
public:
    /// The exposure and the noise are judged by the patches of `board`.
    explicit ChangeDetector(cv::Rect board) : board_(board) {}

    /// An `unsteady` camera is forgiven more at sharp edges. A second picture of the same time replaces the
    /// first.
    void update(const cv::Mat& patches, Seconds time, bool unsteady);

    [[nodiscard]] const cv::Mat1b& moving() const { return moving_; }
    /// What looks at all different from when it was read, if only by a shadow.
    [[nodiscard]] const cv::Mat1b& stale() const;
    /// What plainly does, soft shadows aside.
    [[nodiscard]] const cv::Mat1b& changed() const;
    /// Whether something moves on some patches or just beside them.
    [[nodiscard]] bool isMoving(cv::Rect patches) const;
    /// The patches, as they look now, have been read: all of them, or those in a mask of that size.
    void markRead(cv::Rect patches, const cv::Mat1b& mask = {});

    /// Motion in red and staleness in blue, for debugging.
    [[nodiscard]] cv::Mat picture() const;

private:
    void followExposure() const;
    void mark(const cv::Mat3f& difference, float step, float tremor, cv::Mat1b& marks) const;

    cv::Rect board_;
    float tremor_ = 0;
    cv::Mat3f now_;  ///< Logarithms.
    Seconds time_{};
    cv::Mat3f before_;
    Seconds beforeTime_{};
    cv::Mat1b moving_;
    // Most frames are never asked about anything but motion, so the rest is worked out on demand.
    mutable cv::Mat3f asRead_;
    mutable cv::Mat3f difference_;
    mutable cv::Mat1b stale_;
    mutable cv::Mat1b changed_;
    mutable bool exposureFollowed_ = false;
    mutable bool staleKnown_ = false;
    mutable bool changedKnown_ = false;
};

/// How many patches of an area are marked. The area may reach beyond the marks.
[[nodiscard]] int countIn(const cv::Mat1b& marks, cv::Rect area);

}  // namespace bellwether
