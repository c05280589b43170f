#include "vision/bridge/debug_picture.h"

#include <opencv2/imgproc.hpp>

namespace bellwether::bridge {

cv::Mat debugPicture(const Still& still, const MatSurface& surface, const std::vector<Pile>& piles,
                     cv::Rect read) {
    constexpr int scale = SlantView::patchPixels;
    const SlantView& view = surface.view();
    cv::Mat picture = view.pictureOf(still, view.all());
    cv::Mat covered;
    cv::resize(surface.cover().covered(), covered, picture.size(), 0, 0, cv::INTER_NEAREST);
    cv::add(picture, cv::Scalar(0, 0, 80), picture, covered);
    cv::rectangle(picture, read.tl() * scale, read.br() * scale, cv::Scalar(0, 255, 0));
    for (const Pile& pile : piles) {
        const cv::Scalar colour =
            pile.shows() && !pile.screened ? cv::Scalar(255, 0, 255) : cv::Scalar(255, 128, 0);
        const cv::Point2f top = pile.reading.top * scale;
        cv::line(picture, view.toView(pile.foot) * scale, top, colour, 2);
        const std::string label =
            cv::format("%c%d @%d #%d", "WwBb"[pile.reading.topKind()], pile.reading.pieceCount(),
                       pile.field.value_or(-1), static_cast<int>(pile.id));
        cv::putText(picture, label, top + cv::Point2f(-24, -16), cv::FONT_HERSHEY_SIMPLEX, 0.35, colour);
    }
    return picture;
}

}  // namespace bellwether::bridge
