#include "vision/bridge/view_check.h"

#include <cmath>
#include <opencv2/imgproc.hpp>

#include "calibration/bridge/plan.h"
#include "vision/reading/regions.h"

namespace bellwether::bridge {
namespace {

float steepestSlope(const cv::Mat1f& grey) {
    cv::Mat1f across;
    cv::Mat1f down;
    cv::Sobel(grey, across, CV_32F, 1, 0);
    cv::Sobel(grey, down, CV_32F, 0, 1);
    cv::magnitude(across, down, across);
    float* first = across[0];
    float* steep = first + across.total() / 1000;
    std::nth_element(first, steep, first + across.total(), std::greater());
    return *steep;
}

}  // namespace

cv::Vec3f paperColour(const Still& still) {
    constexpr int step = 5;  // Millimetres.
    const cv::Rect2f area = grown(still.pose.shape().area(), still.pose.shape().printed ? 4 : 0);
    std::vector<cv::Vec3b> colours;
    for (int y = 0; y < area.height; y += step) {
        for (int x = 0; x < area.width; x += step) {
            if (const cv::Point2f at = area.tl() + cv::Point2f(x, y); still.pose.shows(at)) {
                colours.push_back(still.picture.at<cv::Vec3b>(still.pose.toPicture(at)));
            }
        }
    }
    const auto brightest = colours.begin() + std::ssize(colours) / 25;
    std::ranges::nth_element(colours, brightest, std::greater(), [](const cv::Vec3b& colour) {
        return std::min({colour[0], colour[1], colour[2]});
    });
    cv::Vec3f sum = cv::Vec3f::all(1);
    for (auto colour = colours.begin(); colour != brightest; ++colour) {
        sum += cv::Vec3f(*colour);
    }
    return sum / std::max(1.F, static_cast<float>(brightest - colours.begin()));
}

float blurOf(const cv::Mat& picture) {
    // An edge's slope falls with its blur, and blurs add as squares. So the less a known blur does to the
    // slope, the more there was before.
    constexpr float added = 2;
    constexpr float ofSobel = 0.8F;
    cv::Mat grey;
    cv::cvtColor(picture, grey, cv::COLOR_BGR2GRAY);
    grey.convertTo(grey, CV_32F);
    cv::Mat1f softer;
    cv::GaussianBlur(grey, softer, {}, added);
    const float ratio = steepestSlope(grey) / std::max(steepestSlope(softer), 1e-3F);
    return std::sqrt(std::max(0.F, added * added / std::max(ratio * ratio - 1, 0.01F) - ofSobel * ofSobel));
}

bool isBlurred(const Still& still) {
    constexpr float scale = 3;
    constexpr float mostMillimetres = 0.6F;
    constexpr float mostPixels =
        1.6F;  // Less than this is the price of a small picture, not a fault of focus.
    const cv::Rect2f area = still.pose.shape().area();
    const float blur = blurOf(planOf(still.picture, still.pose, Grid::over(area, scale))) / scale;
    return blur > mostMillimetres && blur * still.pose.resolutionAt(middleOf(area)) > mostPixels;
}

ViewQuality qualityOf(const Still& still) {
    constexpr float leastResolution = 1;  // Pixels per millimetre.
    const MatShape& shape = still.pose.shape();
    const cv::Point2f middle = middleOf(shape.area());
    const cv::Point2f lean = still.pose.leanAt(middle);
    ViewQuality quality;
    for (int field = 0; field < shape.fieldCount(); ++field) {
        if (!std::ranges::all_of(cornersOf(grown(shape.field(field), -8)),
                                 [&](cv::Point2f corner) { return still.pose.shows(corner); })) {
            quality.cutOff.push_back(Cell::at(field));
        }
    }
    quality.brightest = static_cast<float>(cv::norm(paperColour(still), cv::NORM_INF));
    quality.foreshortening = squeezeOf(lean);
    quality.tooSmall = still.pose.resolutionAt(middle) < leastResolution;
    quality.blurred = isBlurred(still);
    return quality;
}

bool stacksHideSpaces(const MatPose& pose) {
    // In millimetres.
    constexpr float stackHeight = 45;
    constexpr float halfWidth = 12;
    const cv::Point2f foot = middleOf(pose.shape().area());
    const cv::Point2f top = pose.leanAt(foot) * stackHeight;
    return distanceFromSegment({}, top, {std::copysign(spaceWidth, top.x), 0}) < halfWidth;
}

}  // namespace bellwether::bridge
