#include "vision/bridge/face.h"

#include <cmath>
#include <opencv2/imgproc.hpp>

#include "calibration/saddles.h"

namespace bellwether::bridge {
namespace {

constexpr int rings = 16;
constexpr int turns = 96;
constexpr float middle = (facePixels - 1) / 2.F;
constexpr float outermostRing = 0.84F * facePixels / 2;
constexpr std::array<float, 3> shares{0.22F, 0.26F, 0.52F};  ///< Of brightness, density and direction.

cv::Mat1b discMask(float share) {
    cv::Mat1b mask(facePixels, facePixels, uchar{0});
    constexpr int fractionBits = 1;
    cv::circle(mask, {facePixels - 1, facePixels - 1}, cvRound(share * facePixels), 255, cv::FILLED,
               cv::LINE_8, fractionBits);
    return mask;
}

/// A blur that the ground round the disc has no part in.
cv::Mat1f blurredWithin(const cv::Mat1f& values, double sigma) {
    const auto blurred = [sigma](const cv::Mat& sharp) {
        cv::Mat1f soft;
        if (const int width = cvRound(1.7 * sigma) * 2 + 1; sigma > 2) {
            cv::blur(sharp, soft, {width, width}, {-1, -1}, cv::BORDER_CONSTANT);
        } else {
            cv::GaussianBlur(sharp, soft, {7, 7}, sigma);
        }
        return soft;
    };
    static const cv::Mat1f weights = discMask(0.88F);
    return cv::Mat(blurred(values.mul(weights)) / (blurred(weights) + 1e-3));
}

float ringRadius(int ring) {
    return outermostRing * (ring + 1) / rings;
}

const cv::Mat2f& ringPoints() {
    static const cv::Mat2f points = [] {
        cv::Mat2f all(rings, turns);
        for (int ring = 0; ring < rings; ++ring) {
            for (int turn = 0; turn < turns; ++turn) {
                const double angle = 2 * CV_PI * turn / turns;
                all(ring, turn) = cv::Vec2d(middle + ringRadius(ring) * std::cos(angle),
                                            middle + ringRadius(ring) * std::sin(angle));
            }
        }
        return all;
    }();
    return points;
}

}  // namespace

cv::Mat3b facePicture(const Still& still, const Circle& circle, const cv::Vec3f& paper) {
    const Grid grid{circle.middle - cv::Point2f(circle.radius, circle.radius),
                    facePixels / (2 * circle.radius),
                    {facePixels, facePixels}};
    constexpr float white = 230;  // Leaves room for highlights.
    cv::Mat3b face;
    cv::multiply(planOf(still.picture, still.pose, grid),
                 cv::Scalar(white / paper[0], white / paper[1], white / paper[2]), face);
    return face;
}

Face::Face(const cv::Mat3b& picture) {
    const cv::Mat3f logarithm = logarithmOf(picture);
    const cv::Mat1b inner = discMask(0.4F);
    for (std::size_t part = 0; part < colours_.size(); ++part) {
        const cv::Scalar mean = cv::mean(logarithm, part == 0 ? inner : cv::Mat1b(discMask(0.82F) & ~inner));
        colours_[part] = cv::Vec3d(mean[0], mean[1], mean[2]);
    }
    cv::Mat1f grey;
    cv::cvtColor(logarithm, grey, cv::COLOR_BGR2GRAY);
    cv::GaussianBlur(grey, grey, {}, 0.5);
    cv::Mat1f across;
    cv::Mat1f down;
    cv::Sobel(grey, across, CV_32F, 1, 0);
    cv::Sobel(grey, down, CV_32F, 0, 1);
    cv::Mat1f slope;
    cv::magnitude(across, down, slope);
    // Edges are measured against those round them, or one glint would outweigh a whole worn portrait.
    const auto energyWith = [&](double reach) {
        const cv::Mat1f usual = blurredWithin(slope, reach);
        return cv::Mat1f(slope.mul(slope) + usual.mul(usual) + 1e-4);
    };
    constexpr double edgeSlack = 1.5;
    const cv::Mat1f energy = energyWith(6);
    const cv::Mat1f density = blurredWithin(slope.mul(slope) / energyWith(16), edgeSlack);
    cv::merge(std::vector<cv::Mat>{grey - blurredWithin(grey, 5), density - blurredWithin(density, 14),
                                   blurredWithin((across.mul(across) - down.mul(down)) / energy, edgeSlack),
                                   blurredWithin(2 * across.mul(down) / energy, edgeSlack)},
              layers_);
    sampleRings({});
}

void Face::sampleRings(cv::Point2f shift) {
    cv::Mat4f sampled;
    cv::Mat points;
    // With `+`, OpenCV would add a scalar whose other values are 0 to every channel.
    cv::add(ringPoints(), cv::Scalar(shift.x, shift.y), points);
    cv::remap(layers_, sampled, points, cv::noArray(), cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    cv::Mat1f samples(4 * rings, turns);
    for (int ring = 0; ring < rings; ++ring) {
        cv::Vec4f sum;
        for (int turn = 0; turn < turns; ++turn) {
            // Angles are taken against the radius, so that turning the face only shifts its rings.
            const cv::Vec2f twice =
                (ringPoints()(rings - 1, 2 * turn % turns) - cv::Vec2f(middle, middle)) / outermostRing;
            cv::Vec4f& at = sampled(ring, turn);
            at = {at[0], at[1], at[2] * twice[0] + at[3] * twice[1], at[3] * twice[0] - at[2] * twice[1]};
            sum += at;
        }
        // What is the same all round, like a raised rim, is much the same on both faces of a coin.
        const cv::Vec4f usual = sum.mul({0.5F, 0.5F, 0.8F, 0.8F}) / turns;
        const float weight = std::sqrt(ringRadius(ring));
        for (int layer = 0; layer < 4; ++layer) {
            for (int turn = 0; turn < turns; ++turn) {
                samples(layer * rings + ring, turn) = weight * (sampled(ring, turn)[layer] - usual[layer]);
            }
        }
    }
    for (int part = 0; part < 3; ++part) {
        cv::Mat1f own = samples.rowRange(part * rings, part == 2 ? samples.rows : (part + 1) * rings);
        own *= std::sqrt(shares[part]) / (cv::norm(own) + 1e-3);
    }
    spectra_ = cv::Mat1f();
    cv::dft(samples, spectra_, cv::DFT_ROWS);
}

Face Face::shifted(cv::Point2f by) const {
    Face other = *this;
    other.sampleRings(by);
    return other;
}

float Face::likenessTo(const Face& other) const {
    cv::Mat1f product;
    cv::mulSpectrums(spectra_, other.spectra_, product, cv::DFT_ROWS, true);
    cv::reduce(product, product, 0, cv::REDUCE_SUM);
    cv::dft(product, product, cv::DFT_INVERSE | cv::DFT_SCALE | cv::DFT_REAL_OUTPUT);
    const float pattern = *std::max_element(product[0], product[0] + turns);

    // Metal takes on the colour of what it mirrors, so only a plain difference counts: a sticker, or copper.
    float tint = 0;
    for (std::size_t part = 0; part < colours_.size(); ++part) {
        const cv::Vec3f rise = colours_[part] - other.colours_[part];
        tint = std::max(tint, std::max({rise[0], rise[1], rise[2]}) - std::min({rise[0], rise[1], rise[2]}));
    }
    const float spot = std::abs((colours_[0] - colours_[1] - other.colours_[0] + other.colours_[1])[1]);
    return pattern - std::clamp(0.6F * (tint - 0.15F), 0.F, 0.2F) -
           std::clamp(0.6F * (spot - 0.2F), 0.F, 0.15F);
}

float bestLikeness(const Face& face, std::span<const Face> others) {
    const auto likeness = [&](const Face& one) {
        float best = -1;
        for (const Face& other : others) {
            best = std::max(best, one.likenessTo(other));
        }
        return best;
    };
    cv::Point2f at;
    float best = likeness(face);
    for (const float step : {1.4F, 0.8F}) {
        const cv::Point2f from = at;
        for (const cv::Point2f way :
             {cv::Point2f(1, 0), cv::Point2f(-1, 0), cv::Point2f(0, 1), cv::Point2f(0, -1)}) {
            if (const float value = likeness(face.shifted(from + way * step)); value > best) {
                best = value;
                at = from + way * step;
            }
        }
    }
    return best;
}

}  // namespace bellwether::bridge
