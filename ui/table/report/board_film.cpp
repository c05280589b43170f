#include "ui/table/report/board_film.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "ui/table/evidence/board_cutout.h"
#include "vision/sources/photo.h"

namespace bellwether {
namespace {

constexpr double filmPixels = 720 * 540;
constexpr std::size_t mostBytes = 3 << 20;
constexpr std::size_t mostPictures = 200;
constexpr Seconds whileStirring{0.19};
constexpr Seconds whileStill{0.75};  ///< A weigher takes a gap of a second for a loss of sight.
constexpr Seconds leadUp{8};

}  // namespace

void BoardFilm::see(const Frame& frame, const BoardPose& pose, bool stirs) {
    if (latest_.empty() || frame.time - latest_.back().time >= (stirs ? whileStirring : whileStill)) {
        take(frame, pose);
    }
}

void BoardFilm::take(const Frame& frame, const BoardPose& pose) {
    if (!latest_.empty() && latest_.back().time == frame.time) {
        return;
    }
    const BoardCutout cutout = cutOutBoard(frame.picture, pose, filmPixels, Scaling::quick);
    std::string jpeg = cutout.jpeg();
    if (jpeg.empty()) {
        return;
    }
    bytes_ += jpeg.size();
    const auto [a, b, c, d] = pose.corners();
    latest_.push_back({frame.time,
                       {frame.picture.cols, frame.picture.rows},
                       {cutout.box.x, cutout.box.y, cutout.box.width, cutout.box.height},
                       {a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y},
                       std::move(jpeg)});
    for (; latest_.size() > 1 && (bytes_ > mostBytes || latest_.size() > mostPictures); latest_.pop_front()) {
        bytes_ -= latest_.front().jpeg.size();
    }
}

void BoardFilm::holdOn() {
    if (!latest_.empty()) {
        held_.assign(
            std::ranges::lower_bound(latest_, latest_.back().time - leadUp, {}, &ReportPicture::time),
            latest_.end());
    }
}

std::vector<ReportPicture> BoardFilm::pictures() const {
    std::vector<ReportPicture> all;
    std::ranges::set_union(held_, latest_, std::back_inserter(all), {}, &ReportPicture::time,
                           &ReportPicture::time);
    return all;
}

cv::Mat frameOf(const ReportPicture& picture) {
    const auto [width, height] = picture.frame;
    requireOfReport(static_cast<double>(width) * height <= mostMegapixels * 1e6);
    const cv::Mat cutout = decodePhoto(picture.jpeg);
    requireOfReport(!cutout.empty());
    cv::Mat frame(height, width, CV_8UC3, cv::Scalar::all(BoardCutout::blank));
    cv::Mat place = frame(cv::Rect(picture.box[0], picture.box[1], picture.box[2], picture.box[3]));
    cv::resize(cutout, place, place.size());
    return frame;
}

Corners cornersOf(const ReportPicture& picture) {
    const auto [ax, ay, bx, by, cx, cy, dx, dy] = picture.corners;
    const Corners corners{{{ax, ay}, {bx, by}, {cx, cy}, {dx, dy}}};
    requireOfReport(areClockwise(corners));
    return corners;
}

}  // namespace bellwether
