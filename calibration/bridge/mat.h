// The bridge game's playing area. Mat coordinates are millimetres from its top left corner, with white's
// bank on the left. A home-made bridge is measured as if its spaces were as wide as the printed ones.
#pragma once

#include <array>
#include <optional>

#include "calibration/board_pose.h"

namespace bellwether::bridge {

inline constexpr int printedSpaces = 4;
inline constexpr float bankWidth = 62;
inline constexpr float spaceWidth = 34;
inline constexpr float printedDepth = 180;
inline constexpr float printedBridgeDepth = 44;
inline constexpr float markerSide = 24;
/// The top left corner of each marker, by its id.
inline const std::array<cv::Point2f, 4> markerPlaces{{{68, 4}, {168, 4}, {168, 152}, {68, 152}}};

struct MatShape {
    int spaces = printedSpaces;
    float depth = printedDepth;
    bool printed = true;  ///< It has the markers, and its bridge is where the rule book says.

    [[nodiscard]] int fieldCount() const { return spaces + 2; }
    [[nodiscard]] bool isBank(int field) const { return field == 0 || field == spaces + 1; }
    [[nodiscard]] cv::Rect2f area() const { return {0, 0, 2 * bankWidth + spaces * spaceWidth, depth}; }
    [[nodiscard]] cv::Rect2f field(int number) const;
    /// White's start bank is 0, and black's 1.
    [[nodiscard]] cv::Rect2f bank(int side) const { return field(side == 0 ? 0 : spaces + 1); }
    /// The field that a point is on, or at most `slack` away from.
    [[nodiscard]] std::optional<int> fieldAt(cv::Point2f at, float slack = 0) const;
    /// A rectangle of the mat in the coordinates of `BoardPose`.
    [[nodiscard]] cv::Rect2f toBoard(cv::Rect2f onMat) const;
};

[[nodiscard]] inline cv::Rect2f grown(cv::Rect2f box, float by) {
    return {box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by};
}

[[nodiscard]] inline cv::Point2f middleOf(cv::Rect2f box) {
    return (box.tl() + box.br()) / 2;
}

[[nodiscard]] inline Corners cornersOf(cv::Rect2f box) {
    return {{box.tl(), {box.br().x, box.y}, box.br(), {box.x, box.br().y}}};
}

/// Where a mat lies in a picture, and from where the camera looks at it.
class MatPose {
public:
    MatPose(const MatShape& shape, const cv::Matx33d& matToPicture, cv::Size picture);

    /// A home-made bridge from its outer corners. They may begin at any corner: the bridge is taken to run
    /// along the longer side.
    [[nodiscard]] static MatPose fromCorners(const Corners& corners, int spaces, cv::Size picture);

    [[nodiscard]] const MatShape& shape() const { return shape_; }
    [[nodiscard]] const cv::Matx33d& homography() const { return matToPicture_; }
    [[nodiscard]] cv::Size picture() const { return picture_; }
    [[nodiscard]] cv::Point2f toPicture(cv::Point2f onMat) const { return project(matToPicture_, onMat); }
    [[nodiscard]] bool shows(cv::Point2f onMat) const;
    [[nodiscard]] BoardPose boardPose() const;
    /// Pixels per millimetre at a point.
    [[nodiscard]] float resolutionAt(cv::Point2f onMat) const;
    /// How far the corner that moved most lies from its place in `other`, in millimetres.
    [[nodiscard]] float distanceTo(const MatPose& other) const;

    /// How far a thing that is seen over `onMat` seems to shift for each millimetre of its height.
    [[nodiscard]] cv::Point2f leanAt(cv::Point2f onMat) const { return (onMat - underEye_) / eyeHeight_; }
    /// How much larger a thing seems for being that high above the mat.
    [[nodiscard]] float enlargementAt(float height) const {
        return 1 / std::max(1 - height / eyeHeight_, 0.6F);
    }
    [[nodiscard]] cv::Point2f underEye() const { return underEye_; }

private:
    MatShape shape_;
    cv::Matx33d matToPicture_;
    cv::Size picture_;
    cv::Point2f underEye_;
    float eyeHeight_ = 1;
};

}  // namespace bellwether::bridge
