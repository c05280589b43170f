#include "vision/checkerboard/reader_format.h"

#include <opencv2/core.hpp>

namespace bellwether::reader {

cv::Vec3f boardLevel(const SquareColours& colours) {
    return (logLevel(colours.ofParity[0]) + logLevel(colours.ofParity[1])) / 2;
}

cv::Vec3f firstCellLevel(const SquareColours& colours) {
    return logLevel(colours.ofParity[0]) - boardLevel(colours);
}

cv::Mat inputFor(const TopView& view, const SquareColours& colours, const Lean& lean) {
    const cv::Mat3f levels = logLevelsOf(view.picture);
    cv::Mat blob(std::vector{1, inputPlanes, levels.rows, levels.cols}, CV_32F);
    const cv::Vec3f middle = boardLevel(colours);
    const cv::Vec3f contrast = firstCellLevel(colours);
    const cv::Rect shown = view.squares & boardWithMargin(0);
    for (int channel = 0; channel < 3; ++channel) {
        std::transform(levels[0], levels[0] + levels.total(), blob.ptr<float>(0, channel),
                       [&](const cv::Vec3f& level) { return level[channel] - middle[channel]; });
        cv::Mat1f empty(levels.rows, levels.cols, blob.ptr<float>(0, 3 + channel));
        empty = 0;
        for (int row = shown.y; row < shown.br().y; ++row) {
            for (int column = shown.x; column < shown.br().x; ++column) {
                empty(view.pixelsOf({column, row})) =
                    (row + column) % 2 == 0 ? contrast[channel] : -contrast[channel];
            }
        }
    }
    cv::Mat1f leanX(levels.rows, levels.cols, blob.ptr<float>(0, leanXPlane));
    cv::Mat1f leanY(levels.rows, levels.cols, blob.ptr<float>(0, leanXPlane + 1));
    for (int y = 0; y < levels.rows; ++y) {
        for (int x = 0; x < levels.cols; ++x) {
            const cv::Point2f half =
                lean.at(cv::Point2f(view.squares.tl()) + cv::Point2f(x, y) / view.squarePixels) / 2;
            leanX(y, x) = half.x;
            leanY(y, x) = half.y;
        }
    }
    return blob;
}

}  // namespace bellwether::reader
