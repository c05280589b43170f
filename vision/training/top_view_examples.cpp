#include <opencv2/imgproc.hpp>

#include "vision/checkerboard/reader_format.h"
#include "vision/training/example_scene.h"
#include "vision/training/examples.h"

namespace bellwether::simulation {
namespace {

using reader::Plane;

const cv::Rect shown = boardWithMargin(2);

class Labels {
public:
    explicit Labels(const cv::Mat1f& coverFromAbove) : cover_(coverFromAbove) {
        for (cv::Mat1f& plane : planes_) {
            plane = cv::Mat1f::zeros(shown.size() * reader::patchesPerSquare);
        }
        cv::resize(cover_, plane(Plane::cover), plane(Plane::disc).size(), 0, 0, cv::INTER_AREA);
    }

    /// Everything is in the top view's board coordinates.
    void addDisc(cv::Point2f foot, cv::Point2f top, cv::Point2f head, float radius, bool visible) {
        const float hidden = coverOf(top, radius);
        if (hidden > 0.9F) {
            return;
        }
        for (int y = 0; y < planes_[0].rows; ++y) {
            for (int x = 0; x < planes_[0].cols; ++x) {
                const cv::Point2f way = foot - cv::Point2f(shown.tl()) -
                                        cv::Point2f(x + 0.5F, y + 0.5F) / reader::patchesPerSquare;
                const double distance = cv::norm(way);
                const bool nearest =
                    plane(Plane::disc)(y, x) < 1 ||
                    distance < std::hypot(plane(Plane::footX)(y, x), plane(Plane::footY)(y, x));
                if (distance < 0.26 && nearest && hidden < 0.55F && visible) {
                    const std::array<float, reader::outputPlanes> wanted{1,
                                                                         plane(Plane::cover)(y, x),
                                                                         way.x,
                                                                         way.y,
                                                                         top.x - foot.x,
                                                                         top.y - foot.y,
                                                                         radius,
                                                                         head.x - top.x,
                                                                         head.y - top.y};
                    for (int index = 0; index < reader::outputPlanes; ++index) {
                        planes_[index](y, x) = wanted[index];
                    }
                } else if (distance < 0.42 && plane(Plane::disc)(y, x) == 0) {
                    plane(Plane::disc)(y, x) = unlabelled;
                }
            }
        }
    }

    void write(std::ostream& file) const {
        for (const cv::Mat1f& plane : planes_) {
            file.write(plane.ptr<char>(), static_cast<std::streamsize>(plane.total() * sizeof(float)));
        }
    }

private:
    cv::Mat1f& plane(Plane which) { return planes_[static_cast<int>(which)]; }

    [[nodiscard]] float coverOf(cv::Point2f top, float radius) const {
        const cv::Point2f reach(radius * 0.8F, radius * 0.8F);
        const cv::Point2f middle = top - cv::Point2f(shown.tl());
        const cv::Rect area = cv::Rect(cv::Point((middle - reach) * reader::squarePixels),
                                       cv::Point((middle + reach) * reader::squarePixels)) &
                              cv::Rect({}, cover_.size());
        return area.empty() ? 0 : static_cast<float>(cv::mean(cover_(area))[0]);
    }

    cv::Mat1f cover_;
    std::array<cv::Mat1f, reader::outputPlanes> planes_;
};

/// The lean as it would be judged from a pose: off by more than a little, as the lens is not known.
Lean roughLean(Dice& dice, const Projection& view) {
    Lean lean = Lean::seenFrom(view.eye());
    lean.atMiddle *= std::exp(dice.around(0.1F));
    lean.atMiddle += dice.offset(0.07F);
    lean.perSquare *= std::exp(dice.around(0.25F));
    return lean;
}

void writeExample(Dice& dice, const ExampleTable& table, std::ostream& file) {
    const Example example = randomExample(dice, table);
    const Projection projection(table.camera);
    const BoardPose pose = roughPose(dice, table.camera);
    const TopView view = rectify(example.picture, pose, shown, reader::squarePixels, Sampling::careful);
    const SquareColours colours = squareColoursOf(view);

    writeInput(reader::inputFor(view, colours, roughLean(dice, projection)), file);

    Labels labels(rectify(example.cover, pose, shown, reader::squarePixels, Sampling::quick).picture);
    const cv::Matx33d toBoard = pose.homography().inv();
    for (const auto& [foot, top, visible] : example.pieces) {
        const cv::Point2f footPixel = projection.toPicture({foot.x, foot.y, 0});
        const auto pixelAt = [&, &disc = top](float height) {
            return projection.toPicture({disc.at.x, disc.at.y, disc.lift + height});
        };
        const cv::Point2f topPixel =
            pixelAt(top.look.figure ? top.look.figure->plinthHeight : top.look.height);
        const cv::Rect2f picture({}, table.camera.size);
        if (picture.contains(footPixel) || picture.contains(topPixel)) {
            labels.addDisc(project(toBoard, footPixel), project(toBoard, topPixel),
                           project(toBoard, pixelAt(top.look.height)), top.look.radius,
                           visible && picture.contains(footPixel));
        }
    }
    labels.write(file);
}

}  // namespace

void writeTopViews(Dice& dice, std::ostream& file) {
    const ExampleTable table = randomExampleTable(dice, {16, 42});
    // Painting the ground is the slow part, so it serves twice.
    writeExample(dice, table, file);
    writeExample(dice, table, file);
}

}  // namespace bellwether::simulation
