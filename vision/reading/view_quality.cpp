#include "vision/reading/view_quality.h"

namespace bellwether {

std::vector<SetupAdvice> adviceOn(const ViewQuality& quality) {
    constexpr float dimmest = 55;
    constexpr float flattest = 0.325F;  // 71 degrees from overhead.
    std::vector<SetupAdvice> advice;
    const auto adviseIf = [&](bool applies, SetupFault fault, const std::vector<Cell>& cells = {}) {
        if (applies) {
            advice.push_back({fault, cells});
        }
    };
    adviseIf(!quality.cutOff.empty(), SetupFault::cutOff, quality.cutOff);
    adviseIf(quality.brightest < dimmest, SetupFault::tooDark);
    adviseIf(!quality.glaring.empty(), SetupFault::glare, quality.glaring);
    adviseIf(quality.foreshortening < flattest, SetupFault::tooSteep);
    adviseIf(quality.tooSmall, SetupFault::tooFar);
    // A board that is too far is always soft as well, and focusing would not help it.
    adviseIf(quality.blurred && !quality.tooSmall, SetupFault::outOfFocus);
    return advice;
}

}  // namespace bellwether
