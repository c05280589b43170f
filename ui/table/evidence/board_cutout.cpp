#include "ui/table/evidence/board_cutout.h"

#include <opencv2/imgproc.hpp>

#include "vision/sources/picture_codec.h"

namespace bellwether {
namespace {

/// In eighths of the playing area. Enough for a piece on the edge that leans away from the camera.
constexpr float rim = 0.45F;
constexpr int jpegQuality = 72;

}  // namespace

std::string BoardCutout::jpeg() const {
    return picture.empty() ? std::string() : encodeJpeg(picture, jpegQuality);
}

BoardCutout cutOutBoard(const cv::Mat& picture, const BoardPose& pose, double mostPixels, Scaling scaling) {
    constexpr float far = boardSquares + rim;
    std::vector<cv::Point2f> outline;
    for (const cv::Point2f corner : {cv::Point2f(-rim, -rim), {far, -rim}, {far, far}, {-rim, far}}) {
        outline.push_back(pose.toPicture(corner));
    }
    const cv::Rect box = cv::boundingRect(outline) & cv::Rect({}, picture.size());
    if (box.width < 2 || box.height < 2 || !cv::isContourConvex(outline)) {
        return {};
    }
    const double scale = std::min(1.0, std::sqrt(mostPixels / box.area()));
    cv::Mat small;
    cv::resize(picture(box), small, {cvCeil(box.width * scale), cvCeil(box.height * scale)}, 0, 0,
               scaling == Scaling::quickest || (scaling == Scaling::quick && scale > 0.4) ? cv::INTER_LINEAR
                                                                                          : cv::INTER_AREA);

    std::vector<cv::Point> kept;
    kept.reserve(outline.size());
    for (const cv::Point2f corner : outline) {
        kept.emplace_back((corner - cv::Point2f(box.tl())) * scale);
    }
    cv::Mat outside(small.size(), CV_8U, cv::Scalar(255));
    cv::fillConvexPoly(outside, kept, cv::Scalar(0));
    small.setTo(cv::Scalar::all(BoardCutout::blank), outside);

    return {box, small};
}

}  // namespace bellwether
