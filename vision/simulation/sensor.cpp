#include <cmath>
#include <opencv2/imgproc.hpp>

#include "vision/simulation/painter.h"
#include "vision/sources/picture_codec.h"

namespace bellwether::simulation {
namespace {

constexpr int grainSlack = 48;

}  // namespace

void addBands(cv::Mat& picture, const Bands& bands) {
    for (int y = 0; y < picture.rows; ++y) {
        picture.row(y) *= 1 - bands.depth * (1 + std::sin(2 * CV_PI * (y / bands.rows + bands.phase))) / 2;
    }
}

cv::Mat develop(const Canvas& canvas, const Sensor& sensor) {
    const Colour gain = sensor.gain * (255 * (1 - sensor.haze));
    const float black = 255 * sensor.haze;
    cv::Mat exposed;
    cv::transform(canvas, exposed,
                  cv::Matx34f(gain[0], 0, 0, black, 0, gain[1], 0, black, 0, 0, gain[2], black));
    cv::Mat picture;
    exposed.convertTo(picture, CV_8U);
    cv::GaussianBlur(picture, picture, {}, sensor.blur);
    if (sensor.sharpening > 0) {
        cv::Mat soft;
        cv::GaussianBlur(picture, soft, {5, 5}, 0);
        cv::addWeighted(picture, 1 + sensor.sharpening, soft, -sensor.sharpening, 0, picture);
    }
    return picture;
}

Grain::Grain(Dice& dice, cv::Size size, const Sensor& sensor) : jpegQuality_(sensor.jpegQuality) {
    // Demosaicing and denoising leave grain that is coarser than a pixel.
    const cv::Size whole = size + cv::Size(grainSlack, grainSlack);
    const float coarseness = dice.between(1.2F, 2.2F);
    cv::Mat coarse(cvRound(whole.height / coarseness), cvRound(whole.width / coarseness), CV_16SC3);
    dice.generator().fill(coarse, cv::RNG::NORMAL, cv::Scalar::all(0), cv::Scalar::all(sensor.noise * 1.4));
    cv::Mat noise;
    cv::resize(coarse, noise, whole);
    noise.convertTo(brighter_, CV_8U);
    noise.convertTo(darker_, CV_8U, -1);
}

cv::Mat Grain::addTo(const cv::Mat& developed, Dice& dice) const {
    const cv::Point corner{dice.below(grainSlack), dice.below(grainSlack)};
    cv::Mat picture;
    const cv::Rect part(corner, developed.size());
    cv::add(developed, brighter_(part), picture);
    cv::subtract(picture, darker_(part), picture);
    return jpegQuality_ > 0 ? degradedByJpeg(picture, jpegQuality_) : picture;
}

}  // namespace bellwether::simulation
