// Pictures of the table as if seen from straight above.
#pragma once

#include <opencv2/core/mat.hpp>

#include "calibration/bridge/mat.h"

namespace bellwether::bridge {

/// Pixels laid over a part of the table.
struct Grid {
    cv::Point2f origin;  ///< The outer corner of the first pixel, in mat coordinates.
    float scale = 1;     ///< Pixels per millimetre.
    cv::Size size;

    /// Grids of one scale share their pixels' edges, so that pictures on them can be laid over each other.
    [[nodiscard]] static Grid over(cv::Rect2f box, float scale);

    [[nodiscard]] cv::Point2f toPixel(cv::Point2f onMat) const {
        return (onMat - origin) * scale - cv::Point2f(0.5F, 0.5F);
    }
    [[nodiscard]] cv::Point2f toMat(cv::Point2f pixel) const {
        return origin + (pixel + cv::Point2f(0.5F, 0.5F)) / scale;
    }
    [[nodiscard]] cv::Rect2f box() const { return {origin, cv::Size2f(size) / scale}; }
    /// The pixels of a box that are on the grid.
    [[nodiscard]] cv::Rect pixelsOf(cv::Rect2f onMat) const;
    [[nodiscard]] cv::Rect2f boxOf(cv::Rect pixels) const {
        return {origin + cv::Point2f(pixels.tl()) / scale, cv::Size2f(pixels.size()) / scale};
    }
    [[nodiscard]] cv::Matx33d pixelToMat() const;
};

/// The part of the table that `grid` covers. Beyond the picture's edge its last pixels are drawn out.
[[nodiscard]] cv::Mat planOf(const cv::Mat& picture, const MatPose& pose, const Grid& grid);

}  // namespace bellwether::bridge
