#include "vision/bridge/mat_surface.h"

#include <utility>

#include <opencv2/imgproc.hpp>

namespace bellwether::bridge {
namespace {

constexpr double longAgo = -1e9;

}  // namespace

int Zone::count(const cv::Mat1b& marks) const {
    return box.empty() ? 0 : cv::countNonZero(marks(box) & mask);
}

MatSurface::MatSurface(const MatPose& pose)
    : view_(pose),
      mat_(view_.boxRound(pose.shape().area())),
      changes_(cv::Rect(mat_.tl() + cv::Point(mat_.size() / 6), mat_.size() * 2 / 3) |
               cv::Rect(mat_.tl() + cv::Point(mat_.size() / 2), cv::Size(1, 1))),
      cover_(view_.all().size(), mat_),
      lastMotion_(view_.all().size(), longAgo),
      lastRead_(view_.all().size(), longAgo),
      bodies_(view_.all().size(), 0),
      offMat_(view_.all().size(), 255) {
    std::vector<cv::Point> outline;
    for (const cv::Point2f corner : cornersOf(pose.shape().area())) {
        outline.emplace_back(view_.toView(corner));
    }
    cv::fillConvexPoly(offMat_, outline, 0);
}

void MatSurface::look(const Still& still, Seconds time, bool unsteady) {
    time_ = time;
    changes_.update(sampler_.sample(still, view_), time, unsteady);
}

void MatSurface::noteMotion() {
    // Patches are smaller than a fingertip, so one or two that flicker are noise.
    constexpr int leastToMove = 3;
    const cv::Mat1b& moving = changes_.moving();
    for (int y = 0; y < moving.rows; ++y) {
        for (const uchar *row = moving[y], *end = row + moving.cols, *at = std::find(row, end, 255);
             at != end; at = std::find(at + 1, end, 255)) {
            const cv::Rect around = cv::Rect(static_cast<int>(at - row) - 1, y - 1, 3, 3) & view_.all();
            if (countIn(moving, around) >= leastToMove) {
                for (int line = around.y; line < around.br().y; ++line) {
                    std::fill_n(&lastMotion_(line, around.x), around.width, time_.count());
                }
            }
        }
    }
}

void MatSurface::absorb(const MatReading& reading, cv::Rect settled) {
    constexpr int smallestHand = 30;
    const cv::Rect own = settled - reading.patches.tl();
    // A table top can look like skin or cloth, but no hand lies where nothing has changed.
    cv::Mat1f cover = reading.cover(own).clone();
    cover.setTo(0, offMat_(settled) & ~changes_.stale()(settled));
    cover_.absorb(cover, settled.tl());
    cv::Mat(reading.body(own) > 0.6F).copyTo(bodies_(settled));
    const cv::Mat1b restless = movedSince(time_ - stillTime);
    // A piece with fingers at it is not taken in, so its place has to count as changed until they have gone.
    cv::Mat1b handled;
    cv::dilate(restless(settled) | cover_.covered()(settled), handled, {}, {-1, -1}, 2);
    const cv::Mat1b free = ~handled;
    changes_.markRead(settled, free);
    lastRead_(settled).setTo(time_.count(), free);
    if (countIn(cover_.covered(), mat_) > 0) {
        cover_.dropScraps(smallestHand, restless | (changes_.stale() & unread()));
    }
}

Seconds MatSurface::lastMotionIn(const Zone& zone) const {
    double latest = longAgo;
    for (int y = 0; y < zone.box.height; ++y) {
        const double* times = &lastMotion_(zone.box.y + y, zone.box.x);
        for (int x = 0; x < zone.box.width; ++x) {
            latest = zone.mask(y, x) != 0 ? std::max(latest, times[x]) : latest;
        }
    }
    return Seconds(latest);
}

Zone MatSurface::zoneRound(const std::vector<cv::Point2f>& places, float reach) const {
    std::vector<cv::Point2f> outline;
    cv::convexHull(places, outline);
    const float patches = reach / SlantView::patchMillimetres;
    const int border = cvCeil(patches);
    Zone zone{(cv::boundingRect(outline) - cv::Point(border, border) + cv::Size(2, 2) * border) & view_.all(),
              {}};
    zone.mask.create(zone.box.size());
    for (int y = 0; y < zone.box.height; ++y) {
        for (int x = 0; x < zone.box.width; ++x) {
            const cv::Point2f at = cv::Point2f(zone.box.tl()) + cv::Point2f(x + 0.5F, y + 0.5F);
            zone.mask(y, x) = cv::pointPolygonTest(outline, at, true) >= -patches ? 255 : 0;
        }
    }
    return zone;
}

}  // namespace bellwether::bridge
