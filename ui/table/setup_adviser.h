#pragma once

#include <map>
#include <set>

#include "referee/event.h"

namespace bellwether {

class Table;
struct Frame;
struct Observation;

/// Turns the advice that comes with every frame into notices: each is said once, and only if it lasts.
class SetupAdviser {
public:
    void consider(const Frame& frame, const Observation& seen, Table& table);

private:
    std::map<NoticeKind, Seconds> lastingSince_;
    std::set<NoticeKind> settled_;  ///< Said already, or no longer worth saying.
};

/// That there is none, or one of another size.
[[nodiscard]] NoticeEvent whyNoBoardIn(const Observation& seen);

}  // namespace bellwether
