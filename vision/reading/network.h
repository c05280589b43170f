#pragma once

#include <array>
#include <opencv2/core/mat.hpp>
#include <span>
#include <vector>

#include "vision/reading/convolution.h"

namespace bellwether {

/// A chain of convolutions, from a compiled-in file. For each layer the file has seven 32-bit integers
/// (inputs, outputs, side, stride, dilation, padding, and flags: 1 rectified, 2 added to its input), then the
/// weights and the biases as floats, all little-endian.
class Network {
public:
    explicit Network(std::span<const unsigned char> file);

    /// From and to a float blob of 1 x planes x height x width.
    [[nodiscard]] cv::Mat forward(const cv::Mat& blob);

private:
    std::vector<Convolution> layers_;
    std::array<FeatureMap, 2> maps_;  ///< Kept to spare allocations.
};

/// A blob with left and right exchanged.
[[nodiscard]] cv::Mat mirrored(const cv::Mat& blob);

[[nodiscard]] float probabilityOf(float logOdds);

}  // namespace bellwether
