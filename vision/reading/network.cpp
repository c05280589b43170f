#include "vision/reading/network.h"

#include <bit>
#include <cstdint>
#include <cstring>
#include <opencv2/core.hpp>

namespace bellwether {
namespace {

static_assert(std::endian::native == std::endian::little);

template <typename Value>
std::vector<Value> take(std::span<const unsigned char>& file, int count) {
    std::vector<Value> values(count);
    const std::size_t bytes = values.size() * sizeof(Value);
    CV_Assert(bytes <= file.size());
    std::memcpy(values.data(), file.data(), bytes);
    file = file.subspan(bytes);
    return values;
}

/// Calls `visit` with each value of a blob, and the same value of a map.
template <typename Visit>
void pairUp(cv::Mat blob, FeatureMap& map, Visit visit) {
    const int planes = map.planes();
    for (int y = 0; y < blob.size[2]; ++y) {
        for (int plane = 0; plane < blob.size[1]; ++plane) {
            float* inMap = map.at({0, y}) + plane;
            for (float& inBlob : std::span(blob.ptr<float>(0, plane, y), blob.size[3])) {
                visit(inBlob, *inMap);
                inMap += planes;
            }
        }
    }
}

}  // namespace

Network::Network(std::span<const unsigned char> file) {
    while (!file.empty()) {
        const auto head = take<std::int32_t>(file, 7);
        const ConvolutionShape shape{.inputs = head[0],
                                     .outputs = head[1],
                                     .side = head[2],
                                     .stride = head[3],
                                     .dilation = head[4],
                                     .padding = head[5],
                                     .rectified = (head[6] & 1) != 0,
                                     .addedToInput = (head[6] & 2) != 0};
        const auto weights = take<float>(file, shape.side * shape.side * shape.inputs * shape.outputs);
        layers_.emplace_back(shape, weights, take<float>(file, shape.outputs));
    }
}

cv::Mat Network::forward(const cv::Mat& blob) {
    maps_[0].reshape({blob.size[3], blob.size[2]}, blob.size[1]);
    pairUp(blob, maps_[0], [](float inBlob, float& inMap) { inMap = inBlob; });
    for (const Convolution& layer : layers_) {
        layer.apply(maps_[0], maps_[1], widestInstructions());
        std::swap(maps_[0], maps_[1]);
    }
    const cv::Size size = maps_[0].size();
    cv::Mat answer(std::vector{1, layers_.back().shape().outputs, size.height, size.width}, CV_32F);
    pairUp(answer, maps_[0], [](float& inBlob, float inMap) { inBlob = inMap; });
    return answer;
}

cv::Mat mirrored(const cv::Mat& blob) {
    cv::Mat result = blob.clone();
    const int lines = blob.size[1] * blob.size[2];
    cv::Mat flat = result.reshape(1, lines);
    cv::flip(blob.reshape(1, lines), flat, 1);
    return result;
}

float probabilityOf(float logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

}  // namespace bellwether
