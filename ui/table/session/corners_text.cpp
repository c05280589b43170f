#include "ui/table/session/corners_text.h"

#include <QRegularExpression>
#include <algorithm>
#include <cmath>

#include "ui/base/failure.h"
#include "ui/base/text.h"

namespace bellwether {

Corners parseCorners(const std::string& text) {
    // Brackets are passed over, so that the corners that `scan --json` prints can be pasted.
    const QStringList words = qt(text).split(QRegularExpression(R"([,;\s\[\]()]+)"), Qt::SkipEmptyParts);
    Corners corners;
    bool sound = words.size() == 2 * std::ssize(corners);
    for (int i = 0; sound && i < words.size(); ++i) {
        const float number = words[i].toFloat(&sound);
        sound = sound && std::isfinite(number);
        (i % 2 == 0 ? corners[i / 2].x : corners[i / 2].y) = number;
    }
    if (!sound) {
        throw Failure(
            Text::tr("The corners \"%1\" are not eight numbers. Give them in pixels, as x,y,x,y,x,y,x,y.")
                .arg(qt(text)));
    }
    if (!areClockwise(corners)) {
        throw Failure(
            Text::tr("The corners do not go clockwise round the board. Give them in the order top left, "
                     "top right, bottom right, bottom left."));
    }
    return corners;
}

void checkCornersFit(const Corners& corners, cv::Size picture) {
    // A board may be cut off a little by the picture's edge.
    const cv::Size2f size = picture;
    const cv::Rect2f allowed(-size.width / 4, -size.height / 4, size.width * 1.5F, size.height * 1.5F);
    constexpr float smallestSquare = 3;
    if (!std::ranges::all_of(corners, [&](cv::Point2f corner) { return allowed.contains(corner); }) ||
        BoardPose(corners).squarePixels() < smallestSquare) {
        throw Failure(
            Text::tr("The corners mark no board in a picture of %1. Give them in pixels of the upright "
                     "picture at its full size.")
                .arg(sizeText(picture.width, picture.height)));
    }
}

Corners mirrorImage(Corners corners, cv::Size picture) {
    for (cv::Point2f& corner : corners) {
        corner.x = static_cast<float>(picture.width - 1) - corner.x;
    }
    std::ranges::reverse(corners);
    return corners;
}

}  // namespace bellwether
