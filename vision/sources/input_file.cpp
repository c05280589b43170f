#include "vision/sources/input_file.h"

#include <fstream>

#include "vision/sources/source_error.h"

namespace bellwether {

void requireReadable(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(path, error);
    if (error) {
        throw SourceError(
            error == std::errc::permission_denied ? SourceFault::forbidden : SourceFault::missing,
            path.string());
    }
    // To open a pipe would disturb its real reader.
    if (std::filesystem::is_regular_file(status) && !std::ifstream(path)) {
        throw SourceError(SourceFault::forbidden, path.string());
    }
}

}  // namespace bellwether
