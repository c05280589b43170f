#include "ui/table/session/overlay.h"

#include <cmath>
#include <numbers>

#include "ui/base/text.h"
#include "ui/table/setup_adviser.h"
#include "ui/words/wording.h"

namespace bellwether {
namespace {

QPointF shareAt(const BoardPose& pose, cv::Size picture, cv::Point2f onBoard) {
    const cv::Point2f pixel = pose.toPicture(onBoard);
    return {(pixel.x + 0.5) / picture.width, (pixel.y + 0.5) / picture.height};
}

}  // namespace

QList<QPolygonF> cellOutlines(const std::vector<CellArea>& cells, const BoardPose& pose, cv::Size picture) {
    QList<QPolygonF> outlines;
    for (const CellArea& cell : cells) {
        const cv::Rect2f& area = cell.area;
        QPolygonF& outline = outlines.emplace_back();
        for (const cv::Point2f corner :
             {area.tl(), {area.br().x, area.y}, area.br(), {area.x, area.br().y}}) {
            outline << shareAt(pose, picture, corner);
        }
    }
    return outlines;
}

QPolygonF ringIn(const cv::Rect2f& box, const BoardPose& pose, cv::Size picture) {
    constexpr int points = 24;
    QPolygonF outline;
    for (int i = 0; i < points; ++i) {
        const double angle = 2 * std::numbers::pi * i / points;
        outline << shareAt(pose, picture,
                           cv::Point2d(box.x + box.width * (1 + std::cos(angle)) / 2,
                                       box.y + box.height * (1 + std::sin(angle)) / 2));
    }
    return outline;
}

QStringList adviceOn(const Observation& seen) {
    QStringList lines;
    if (!seen.pose) {
        lines << qt(wording::describe(Event{.fact = whyNoBoardIn(seen)}));
    }
    for (const SetupAdvice& advice : seen.advice) {
        lines << qt(wording::describe(advice));
    }
    return lines;
}

}  // namespace bellwether
