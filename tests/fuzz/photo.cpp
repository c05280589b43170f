// The pictures within profiles and reports. The limit on pixels rests on the decoder's agreeing with the
// header.
#include "vision/sources/photo.h"

#include "tests/fuzz/fuzz_target.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace bellwether;
    constexpr int quickToDecode = 64 * 64;
    const cv::Mat picture = decodePhoto(fuzz::textOf(data, size), quickToDecode);
    fuzz::require(picture.total() <= quickToDecode, "a picture is within the limit");
    fuzz::require(picture.empty() || picture.type() == CV_8UC3, "a picture is 8-bit BGR");
    return 0;
}
