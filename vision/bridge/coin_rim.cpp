#include "vision/bridge/coin_rim.h"

#include <algorithm>
#include <cmath>

namespace bellwether::bridge {
namespace {

constexpr int spokes = 48;

cv::Vec3f colourAt(const cv::Mat3b& plan, cv::Point2f at) {
    const int x = std::clamp(cvFloor(at.x), 0, plan.cols - 2);
    const int y = std::clamp(cvFloor(at.y), 0, plan.rows - 2);
    const auto along = [&](int row) {
        return cv::Vec3f(plan(row, x)) * (x + 1 - at.x) + cv::Vec3f(plan(row, x + 1)) * (at.x - x);
    };
    return along(y) * (y + 1 - at.y) + along(y + 1) * (at.y - y);
}

}  // namespace

Circle rimNear(const Still& still, const Circle& rough) {
    const Grid grid = Grid::over(grown({rough.middle, cv::Size2f()}, rough.radius + 3), 2);
    const cv::Mat3b plan = planOf(still.picture, still.pose, grid);
    std::array<cv::Point2f, spokes> ways;
    for (int index = 0; index < spokes; ++index) {
        ways[index] = cv::Point2d(std::cos(2 * CV_PI * index / spokes), std::sin(2 * CV_PI * index / spokes));
    }
    const auto sharpness = [&](const Circle& circle) {
        constexpr float halfStep = 0.35F;  // Millimetres.
        double sum = 0;
        for (const cv::Point2f way : ways) {
            const auto at = [&](float radius) {
                return colourAt(plan, grid.toPixel(circle.middle + way * radius));
            };
            sum += std::sqrt(cv::norm(at(circle.radius - halfStep) - at(circle.radius + halfStep)));
        }
        return sum;
    };
    Circle best = rough;
    double sharpest = sharpness(best);
    for (const float step : {0.3F, 0.3F, 0.15F, 0.15F}) {
        for (const cv::Vec3f& change : {cv::Vec3f(1, 0, 0), cv::Vec3f(-1, 0, 0), cv::Vec3f(0, 1, 0),
                                        cv::Vec3f(0, -1, 0), cv::Vec3f(0, 0, 0.7F), cv::Vec3f(0, 0, -0.7F)}) {
            const Circle tried{best.middle + cv::Point2f(change[0], change[1]) * step,
                               best.radius + change[2] * step};
            if (const double value = sharpness(tried); value > sharpest) {
                sharpest = value;
                best = tried;
            }
        }
    }
    return best;
}

}  // namespace bellwether::bridge
