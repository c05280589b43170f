// Which games the tables of this program are at.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>

namespace bellwether {

/// Marks a game as being at a table for as long as the result is kept. Null if it is at one already.
[[nodiscard]] inline std::shared_ptr<const void> claimGame(const std::string& uuid) {
    static std::mutex mutex;
    static std::map<std::string, std::weak_ptr<const void>> claims;
    const std::scoped_lock lock(mutex);
    std::erase_if(claims, [](const auto& entry) { return entry.second.expired(); });
    std::shared_ptr<const void> fresh = std::make_shared<bool>();
    return claims.try_emplace(uuid, fresh).second ? fresh : nullptr;
}

[[nodiscard]] inline bool isAtTable(const std::string& uuid) {
    return claimGame(uuid) == nullptr;
}

}  // namespace bellwether
