#pragma once

#include "referee/event.h"
#include "vision/setup_advice.h"

namespace bellwether {

[[nodiscard]] constexpr NoticeKind noticeKindOf(SetupFault fault) {
    switch (fault) {
        case SetupFault::tooDark:
            return NoticeKind::tooDark;
        case SetupFault::glare:
            return NoticeKind::glare;
        case SetupFault::tooFar:
            return NoticeKind::tooFar;
        case SetupFault::tooSteep:
            return NoticeKind::tooSteep;
        case SetupFault::cutOff:
            return NoticeKind::cutOff;
        case SetupFault::outOfFocus:
            break;
    }
    return NoticeKind::outOfFocus;
}

}  // namespace bellwether
