#include "vision/reading/convolution.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <opencv2/core/utility.hpp>

namespace bellwether {
namespace {

constexpr int block = Convolution::block;

using Floats4 = float __attribute__((vector_size(16)));
using Floats8 = float __attribute__((vector_size(32)));
using Floats16 = float __attribute__((vector_size(64)));

struct Job {
    const ConvolutionShape& shape;
    const float* blocks;
    const FeatureMap& input;
    FeatureMap& output;
};

// The functions below are inlined into one caller for each kind of instructions, which compiles them anew.

/// Some blocks of planes for a few pixels, whose sums stay in registers.
template <typename Floats, std::size_t Blocks, std::size_t Pixels>
[[gnu::always_inline]] inline void sumBlocks(const Job& job, int firstPlane,
                                             const std::array<const float*, Pixels>& corners,
                                             const std::array<float*, Pixels>& targets) {
    constexpr std::size_t lanes = sizeof(Floats) / sizeof(float);
    constexpr std::size_t parts = Blocks * block / lanes;
    const ConvolutionShape& shape = job.shape;
    const std::size_t blockLength = std::size_t{block} * (1 + shape.side * shape.side * shape.inputs);
    const float* weights = job.blocks + firstPlane / block * blockLength;
    std::array<std::size_t, parts> offsets{};
    for (std::size_t part = 0; part < parts; ++part) {
        offsets[part] = part * lanes / block * blockLength + part * lanes % block;
    }
    std::array<Floats, Pixels * parts> sums{};
#pragma GCC unroll 32
    for (std::size_t index = 0; index < sums.size(); ++index) {
        std::memcpy(&sums[index], weights + offsets[index % parts], sizeof(Floats));
    }
    weights += block;
    for (int row = 0; row < shape.side; ++row) {
        for (int column = 0; column < shape.side; ++column) {
            const std::ptrdiff_t tap = job.input.step(cv::Point(column, row) * shape.dilation);
            for (std::ptrdiff_t at = tap; at < tap + shape.inputs; ++at, weights += block) {
#pragma GCC unroll 32
                for (std::size_t index = 0; index < sums.size(); ++index) {
                    Floats weight;
                    std::memcpy(&weight, weights + offsets[index % parts], sizeof weight);
                    sums[index] += weight * corners[index / parts][at];
                }
            }
        }
    }
    const std::ptrdiff_t middle = job.input.step({shape.padding, shape.padding});
#pragma GCC unroll 32
    for (std::size_t index = 0; index < sums.size(); ++index) {
        const std::size_t plane = firstPlane + index % parts * lanes;
        Floats result = shape.rectified ? (sums[index] > 0 ? sums[index] : 0) : sums[index];
        if (shape.addedToInput) {
            Floats given;
            std::memcpy(&given, corners[index / parts] + middle + plane, sizeof given);
            result += given;
        }
        std::memcpy(targets[index / parts] + plane, &result, sizeof result);
    }
}

template <typename Floats, std::size_t Blocks, std::size_t Pixels>
[[gnu::always_inline]] inline void convolve(const Job& job) {
    const cv::Size size = job.output.size();
    const cv::Point padding(job.shape.padding, job.shape.padding);
    for (cv::Point next; next.y < size.height;) {
        std::array<const float*, Pixels> corners{};
        std::array<float*, Pixels> targets{};
        for (std::size_t index = 0; index < Pixels; ++index) {
            // Past the end, the first pixel is worked out once more.
            const cv::Point pixel = next.y < size.height ? next : cv::Point();
            corners[index] = job.input.at(pixel * job.shape.stride - padding);
            targets[index] = job.output.at(pixel);
            next = next.x + 1 < size.width ? next + cv::Point(1, 0) : cv::Point(0, next.y + 1);
        }
        for (int plane = 0; plane < job.output.planes(); plane += Blocks * block) {
            sumBlocks<Floats, Blocks, Pixels>(job, plane, corners, targets);
        }
    }
}

#ifdef __x86_64__
[[gnu::target("avx2,fma")]] void convolveWithAvx2(const Job& job) {
    convolve<Floats8, 1, 6>(job);
}

[[gnu::target("avx512f")]] void convolveWithAvx512(const Job& job) {
    // With more blocks at once, each value that is loaded serves more sums.
    if (job.output.planes() % (4 * block) == 0) {
        convolve<Floats16, 4, 6>(job);
    } else if (job.output.planes() % (2 * block) == 0) {
        convolve<Floats16, 2, 9>(job);
    } else {
        convolve<Floats16, 1, 9>(job);
    }
}
#endif

int wholeBlocks(int planes) {
    return (planes + block - 1) / block * block;
}

}  // namespace

void FeatureMap::reshape(cv::Size size, int planes) {
    size_ = size;
    planes_ = planes;
    values_.resize(std::max<std::size_t>(values_.size(), step({0, size.height + 2 * border})));
    std::fill(values_.data(), at({0, 0}), 0.F);
    for (int y = 0; y < size.height; ++y) {
        std::fill(at({size.width, y}), at({0, y + 1}), 0.F);
    }
    std::fill(at({0, size.height}), at({-border, size.height + border}), 0.F);
}

Instructions widestInstructions() {
    if (!cv::checkHardwareSupport(CV_CPU_AVX2) || !cv::checkHardwareSupport(CV_CPU_FMA3)) {
        return Instructions::portable;
    }
    return cv::checkHardwareSupport(CV_CPU_AVX_512F) ? Instructions::avx512 : Instructions::avx2;
}

Convolution::Convolution(const ConvolutionShape& shape, std::span<const float> weights,
                         std::span<const float> biases)
    : shape_(shape) {
    std::vector<float> blocks;
    for (int first = 0; first < shape.outputs; first += block) {
        const auto append = [&](std::span<const float> outputs) {
            const auto part = outputs.subspan(first, std::min(block, shape.outputs - first));
            blocks.insert(blocks.end(), part.begin(), part.end());
            blocks.insert(blocks.end(), block - part.size(), 0);
        };
        append(biases);
        for (std::size_t at = 0; at < weights.size(); at += shape.outputs) {
            append(weights.subspan(at));
        }
    }
    blocks_ = cv::Mat1f(blocks, true);
}

void Convolution::apply(const FeatureMap& input, FeatureMap& output,
                        [[maybe_unused]] Instructions instructions) const {
    const auto shrunk = [&](int length) {
        return (length + 2 * shape_.padding - shape_.dilation * (shape_.side - 1) - 1) / shape_.stride + 1;
    };
    output.reshape({shrunk(input.size().width), shrunk(input.size().height)}, wholeBlocks(shape_.outputs));
    const Job job{shape_, blocks_[0], input, output};
#ifdef __x86_64__
    if (instructions != Instructions::portable) {
        instructions == Instructions::avx512 ? convolveWithAvx512(job) : convolveWithAvx2(job);
        return;
    }
#endif
    convolve<Floats4, 1, 3>(job);
}

}  // namespace bellwether
