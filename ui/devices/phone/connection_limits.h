#pragma once

#include <chrono>
#include <cstddef>

namespace bellwether::phone {

/// A browser opens up to six connections, and some of them before it has anything to ask.
struct ConnectionLimits {
    std::size_t mostStrangers = 16;  ///< Connections that have not shown the secret yet.
    std::size_t mostAdmitted = 16;
    std::chrono::milliseconds strangerTime{5000};
    std::chrono::milliseconds idleTime{10000};
};

}  // namespace bellwether::phone
