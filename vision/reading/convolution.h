// The one kind of layer that the networks have. It is written out here because OpenCV's dnn module is
// slower on small pictures of changing size, where it made reading most of what watching cost.
#pragma once

#include <opencv2/core/mat.hpp>
#include <span>
#include <vector>

namespace bellwether {

/// Features pixel by pixel, within a border of zeros.
class FeatureMap {
public:
    static constexpr int border = 4;

    /// Only the border is cleared.
    void reshape(cv::Size size, int planes);

    [[nodiscard]] cv::Size size() const { return size_; }
    [[nodiscard]] int planes() const { return planes_; }
    /// How many floats lie between two pixels that are `way` apart.
    [[nodiscard]] std::ptrdiff_t step(cv::Point way) const {
        return (std::ptrdiff_t{way.y} * (size_.width + 2 * border) + way.x) * planes_;
    }
    [[nodiscard]] float* at(cv::Point pixel) { return values_.data() + step(pixel) + step({border, border}); }
    [[nodiscard]] const float* at(cv::Point pixel) const {
        return values_.data() + step(pixel) + step({border, border});
    }

private:
    cv::Size size_;
    int planes_ = 0;
    std::vector<float> values_;
};

struct ConvolutionShape {
    int inputs = 0;
    int outputs = 0;
    int side = 1;
    int stride = 1;
    int dilation = 1;
    int padding = 0;  ///< At most `FeatureMap::border`.
    bool rectified = false;
    bool addedToInput = false;  ///< After rectifying.
};

/// The vector instructions that the sums are made with.
enum class Instructions { portable, avx2, avx512 };
[[nodiscard]] Instructions widestInstructions();

class Convolution {
public:
    /// Output planes are worked out, and stored, in whole blocks of this many.
    static constexpr int block = 16;

    /// `weights` run by row, column, input and output.
    Convolution(const ConvolutionShape& shape, std::span<const float> weights, std::span<const float> biases);

    [[nodiscard]] const ConvolutionShape& shape() const { return shape_; }
    void apply(const FeatureMap& input, FeatureMap& output, Instructions instructions) const;

private:
    ConvolutionShape shape_;
    /// For each block its biases, then its weights by row, column and input. OpenCV aligns them with the
    /// cache's lines.
    cv::Mat1f blocks_;
};

}  // namespace bellwether
