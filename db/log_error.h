#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <utility>

namespace bellwether {

enum class OnDamage {
    refuse,
    salvage,  ///< The log is opened to read what can still be read.
};

/// Why the game log could not be used. `what()` is SQLite's own account, for the curious.
class LogError : public std::runtime_error {
public:
    enum class Kind { cannotOpen, notALog, newerVersion, damaged, locked, cannotWrite };

    LogError(Kind kind, std::filesystem::path file, const std::string& detail)
        : std::runtime_error(detail), kind_(kind), file_(std::move(file)) {}

    [[nodiscard]] Kind kind() const { return kind_; }
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }

private:
    Kind kind_;
    std::filesystem::path file_;
};

}  // namespace bellwether
