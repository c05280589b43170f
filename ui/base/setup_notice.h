#pragma once

#include "referee/event.h"
#include "vision/setup_advice.h"

namespace bellwether {

[[nodiscard]] constexpr NoticeKind noticeKindOf(SetupFault fault) {
    using enum NoticeKind;
    return std::array{tooDark, glare, tooFar, tooSteep, cutOff, outOfFocus, alongBridge}.at(
        static_cast<std::size_t>(fault));
}

}  // namespace bellwether
