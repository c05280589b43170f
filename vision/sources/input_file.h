#pragma once

#include <filesystem>

namespace bellwether {

/// Throws `SourceError` if the file is missing or may not be read.
void requireReadable(const std::filesystem::path& path);

}  // namespace bellwether
