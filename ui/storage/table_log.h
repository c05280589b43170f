#pragma once

#include <QString>
#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

namespace bellwether {

class Recorder;

/// A table's recorder, with its troubles put into words.
class TableLog {
public:
    struct Listener {
        /// Hears why the log cannot be opened, and play goes on without it. If unset, that is thrown.
        std::function<void(const QString&)> noLog{};
        /// Hears on any thread when the log fails and recovers.
        std::function<void(const QString&)> news{};
        /// Whether to wait longer at the end for a log that is locked, as a command may but a window may not.
        bool patient = false;
    };

    /// With no file, nothing is stored.
    TableLog(const std::optional<std::filesystem::path>& file, const Listener& listener);
    /// Says on standard error where the games are that the log has not taken.
    ~TableLog();

    /// Null if nothing is stored.
    [[nodiscard]] Recorder* recorder() const { return recorder_.get(); }
    /// Throws `Failure`, saying where the games are, if the log has still not taken them.
    void close();

private:
    [[nodiscard]] QString leftovers();

    std::chrono::milliseconds lastPatience_;
    std::unique_ptr<Recorder> recorder_;
};

}  // namespace bellwether
