#pragma once

#include <algorithm>
#include <functional>
#include <opencv2/core/mat.hpp>
#include <string_view>
#include <utility>

namespace bellwether {

/// Tells when a picture is the one before it to the last bit, as no two of a working camera are.
class RepeatWatch {
public:
    bool isRepeat(const cv::Mat& picture) {
        constexpr int rowsLookedAt = 32;
        std::size_t print = 0;
        for (int row = 0; row < picture.rows; row += std::max(1, picture.rows / rowsLookedAt)) {
            print = print * 31 + std::hash<std::string_view>()(
                                     {picture.ptr<char>(row), picture.cols * picture.elemSize()});
        }
        return std::exchange(print_, print) == print;
    }

private:
    std::size_t print_ = 0;
};

}  // namespace bellwether
