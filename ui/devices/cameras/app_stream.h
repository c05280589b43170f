// Camera apps show an address with no path, and each has its video somewhere else under it.
#pragma once

#include <string>
#include <vector>

#include "vision/sources/steady_source.h"

namespace bellwether {

/// Whether it is HOST:PORT alone, as in 192.168.0.12:8080, with or without USER:PASSWORD@ before it.
[[nodiscard]] bool isBareAddress(const std::string& name);

/// Where the video may be, the likeliest first. An address with a path means just that.
[[nodiscard]] std::vector<std::string> addressesToTry(const std::string& name);

/// Opens the first of those that gives a picture, and from then on that one alone.
[[nodiscard]] SourceOpener appStreamOpener(const std::string& name);

}  // namespace bellwether
