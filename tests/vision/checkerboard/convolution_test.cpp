#include "vision/reading/convolution.h"

#include <gtest/gtest.h>

#include <opencv2/core.hpp>

namespace bellwether {
namespace {

std::vector<float> randomValues(cv::RNG& random, int count) {
    std::vector<float> values(count);
    random.fill(values, cv::RNG::UNIFORM, -1, 1);
    return values;
}

float plainSum(const ConvolutionShape& shape, const std::vector<float>& weights, const FeatureMap& input,
               cv::Point pixel, int output) {
    float sum = 0;
    for (int tap = 0; tap < shape.side * shape.side; ++tap) {
        const cv::Point at = pixel * shape.stride +
                             cv::Point(tap % shape.side, tap / shape.side) * shape.dilation -
                             cv::Point(shape.padding, shape.padding);
        for (int plane = 0; plane < shape.inputs && cv::Rect({}, input.size()).contains(at); ++plane) {
            sum += input.at(at)[plane] * weights[(tap * shape.inputs + plane) * shape.outputs + output];
        }
    }
    return sum;
}

class Convolutions : public testing::TestWithParam<ConvolutionShape> {};

TEST_P(Convolutions, GiveThePlainSumWithAllInstructionsOfThisProcessor) {
    const ConvolutionShape shape = GetParam();
    cv::RNG random(1);
    const auto weights = randomValues(random, shape.side * shape.side * shape.inputs * shape.outputs);
    const auto biases = randomValues(random, shape.outputs);
    FeatureMap input;
    // A map that was in use before has to clear its border.
    for (const cv::Size size : {cv::Size(14, 12), cv::Size(10, 8)}) {
        input.reshape(size, shape.inputs);
        for (int y = 0; y < size.height; ++y) {
            std::ranges::copy(randomValues(random, size.width * shape.inputs), input.at({0, y}));
        }
    }
    for (const auto instructions : {Instructions::portable, Instructions::avx2, Instructions::avx512}) {
        if (instructions > widestInstructions()) {
            break;
        }
        FeatureMap output;
        Convolution(shape, weights, biases).apply(input, output, instructions);
        ASSERT_EQ(output.size(), input.size() / shape.stride);
        for (int index = 0; index < output.size().area() * shape.outputs; ++index) {
            const int plane = index % shape.outputs;
            const cv::Point pixel(index / shape.outputs % output.size().width,
                                  index / shape.outputs / output.size().width);
            float wanted = biases[plane] + plainSum(shape, weights, input, pixel, plane);
            wanted = shape.rectified ? std::max(wanted, 0.F) : wanted;
            wanted += shape.addedToInput ? input.at(pixel)[plane] : 0;
            ASSERT_NEAR(output.at(pixel)[plane], wanted, 1e-4);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(OfEachShape, Convolutions,
                         testing::Values(ConvolutionShape{6, 16, 4, 2, 1, 1, true, false},
                                         ConvolutionShape{32, 32, 3, 1, 2, 2, true, true},
                                         ConvolutionShape{8, 128, 5, 1, 1, 2, true, false},
                                         ConvolutionShape{16, 7, 1, 1, 1, 0, false, false}),
                         [](const auto& row) { return "Side" + std::to_string(row.param.side); });

}  // namespace
}  // namespace bellwether
