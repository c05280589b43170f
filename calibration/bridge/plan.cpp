#include "calibration/bridge/plan.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

namespace bellwether::bridge {

Grid Grid::over(cv::Rect2f box, float scale) {
    const cv::Point first(cvFloor(box.x * scale), cvFloor(box.y * scale));
    const cv::Point last(cvCeil(box.br().x * scale), cvCeil(box.br().y * scale));
    return {cv::Point2f(first) / scale, scale, cv::Size(last - first)};
}

cv::Rect Grid::pixelsOf(cv::Rect2f onMat) const {
    return cv::Rect(cv::Point((onMat.tl() - origin) * scale), cv::Point((onMat.br() - origin) * scale)) &
           cv::Rect({}, size);
}

cv::Matx33d Grid::pixelToMat() const {
    const cv::Point2f first = toMat({0, 0});
    return {1 / scale, 0, first.x, 0, 1 / scale, first.y, 0, 0, 1};
}

cv::Mat planOf(const cv::Mat& picture, const MatPose& pose, const Grid& grid) {
    // Skipping pixels would turn fine relief into noise, so a sharp picture is sampled closely and averaged.
    const int fineness =
        std::clamp(cvCeil(pose.resolutionAt(middleOf(grid.box())) / grid.scale / 1.6F), 1, 4);
    const Grid fine{grid.origin, grid.scale * fineness, grid.size * fineness};
    cv::Mat plan;
    cv::warpPerspective(picture, plan, pose.homography() * fine.pixelToMat(), fine.size,
                        cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
    if (fineness > 1) {
        cv::resize(plan, plan, grid.size, 0, 0, cv::INTER_AREA);
    }
    return plan;
}

}  // namespace bellwether::bridge
