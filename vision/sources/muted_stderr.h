#pragma once

#include <mutex>

namespace bellwether {

/// While it lives, whatever the process writes to standard error is thrown away. Keep its life short.
/// For a damaged photo, libpng, libtiff and libde265 print lines of their own, and neither Qt nor libheif has
/// a switch for that.
class MutedStderr {
public:
    MutedStderr();
    MutedStderr(const MutedStderr&) = delete;
    MutedStderr& operator=(const MutedStderr&) = delete;
    ~MutedStderr();

private:
    std::scoped_lock<std::mutex> onlyOne_;
    int saved_;
};

}  // namespace bellwether
