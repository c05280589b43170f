#include "vision/simulation/film_camera.h"

#include <utility>

#include <opencv2/imgproc.hpp>

namespace bellwether::simulation {
namespace {

bool sameGround(const Moment& one, const Moment& other) {
    return one.camera.lookAt == other.camera.lookAt && one.camera.turn == other.camera.turn &&
           one.placement.shift == other.placement.shift && one.placement.turn == other.placement.turn &&
           one.lampSwitched == other.lampSwitched;
}

bool sameHands(const Moment& one, const Moment& other) {
    return std::ranges::equal(one.hands, other.hands,
                              [](const Moment::Hand& first, const Moment::Hand& second) {
                                  return first.limbs.front().from == second.limbs.front().from;
                              });
}

/// A slow drift with a quicker tremor on it, from about -1 to 1.
double wobble(Seconds time, double phase) {
    return 0.85 * std::sin(0.9 * time.count() + phase) + 0.15 * std::sin(7.3 * time.count() + 3 * phase);
}

class Recording final : public FrameSource {
public:
    Recording(std::function<Frame(Seconds)> frameAt, Seconds length, double framesPerSecond)
        : frameAt_(std::move(frameAt)), length_(length), interval_(1 / framesPerSecond) {}

    bool read(Frame& frame) override {
        if (interval_ * frames_ > length_) {
            return false;
        }
        frame = frameAt_(interval_ * frames_++);
        return true;
    }

    [[nodiscard]] std::optional<double> progress() const override {
        return std::min(interval_ * frames_ / (length_ + interval_ / 2), 1.0);
    }

private:
    std::function<Frame(Seconds)> frameAt_;
    Seconds length_;
    Seconds interval_;
    int frames_ = 0;
};

}  // namespace

std::unique_ptr<FrameSource> recordingOf(std::function<Frame(Seconds)> frameAt, Seconds length,
                                         double framesPerSecond) {
    return std::make_unique<Recording>(std::move(frameAt), length, framesPerSecond);
}

FilmCamera::FilmCamera(const TableSetup& setup, std::uint64_t seed)
    : setup_(setup), dice_(seed), grain_(dice_, setup.camera.size, setup.sensor) {}

void FilmCamera::paint(const Moment& moment, const PiecePainter& paintPieces) {
    const Lighting& lighting = moment.lampSwitched ? setup_.otherLighting : setup_.lighting;
    const Projection view(moment.camera);
    bool changed = !painted_ || !sameGround(moment, *painted_);
    if (changed) {
        ground_ = paintGround(setup_.surfaces, moment.placement, moment.camera, lighting);
        paintDiscs(ground_, setup_.mugs, view, lighting);
        paintLimbs(ground_, setup_.pens, view, lighting);
    }
    changed = std::exchange(piecesAreStale_, false) || changed;
    if (changed) {
        ground_.copyTo(withPieces_);
        paintPieces(withPieces_, view, lighting);
    }
    if (changed || !sameHands(moment, *painted_)) {
        withPieces_.copyTo(withHands_);
        for (const Moment::Hand& hand : moment.hands) {
            paintLimbs(withHands_, hand.limbs, view, lighting, {.shadowOnly = hand.shadowOnly});
        }
        // Like a webcam, it makes up for most of what a sleeve does to the picture's brightness and colour.
        const cv::Rect middleRows(0, withHands_.rows * 3 / 8, withHands_.cols, withHands_.rows / 4);
        const cv::Scalar without = cv::mean(withPieces_(middleRows));
        const cv::Scalar with = cv::mean(withHands_(middleRows));
        Sensor sensor = setup_.sensor;
        // And it turns up its gain in a dim room, as far as it can.
        const double level = (without[0] + without[1] + without[2]) / 3 * sensor.gain[1];
        sensor.gain *= std::clamp(0.25 / level, 1., 3.);
        for (int channel = 0; channel < 3; ++channel) {
            sensor.gain[channel] *=
                static_cast<float>(std::sqrt((without[channel] + 0.1) / (with[channel] + 0.1)));
        }
        developed_ = develop(withHands_, sensor);
    }
    painted_ = moment;
}

Frame FilmCamera::take(const Moment& moment, Seconds time, bool piecesMoved,
                       const PiecePainter& paintPieces) {
    piecesAreStale_ = piecesAreStale_ || piecesMoved;
    cv::Mat picture;
    if (moment.lensCovered) {
        picture = cv::Mat(setup_.camera.size, CV_8UC3, cv::Scalar(9, 10, 18));
    } else {
        paint(moment, paintPieces);
        if (setup_.cameraShake > 0) {
            const cv::Point2f middle = cv::Point2f(developed_.cols, developed_.rows) / 2;
            cv::Matx23d shake =
                cv::getRotationMatrix2D_(middle, 6 * setup_.cameraShake * wobble(time * 0.7, 1), 1);
            shake(0, 2) += setup_.cameraShake * setup_.camera.squarePixels * wobble(time, 0);
            shake(1, 2) += setup_.cameraShake * setup_.camera.squarePixels * wobble(time * 1.3, 2);
            cv::warpAffine(developed_, picture, shake, developed_.size(), cv::INTER_LINEAR,
                           cv::BORDER_REPLICATE);
        } else {
            picture = developed_;
        }
    }
    return {grain_.addTo(picture, dice_), time};
}

}  // namespace bellwether::simulation
