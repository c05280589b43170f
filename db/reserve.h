// Deleting takes room before it gives any, for the journal. So a file beside the log holds some back.
#pragma once

#include <filesystem>

namespace bellwether {

/// Makes the reserve, or brings it up to the size that the log needs. It takes a quarter of the free room at
/// most.
void keepReserve(const std::filesystem::path& log);
/// Gives up as much as it takes to open the log. False if there is none.
bool spendFromReserve(const std::filesystem::path& log);
/// Gives up all of it. False if there is none.
bool releaseReserve(const std::filesystem::path& log);

}  // namespace bellwether
