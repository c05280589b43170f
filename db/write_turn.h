#pragma once

#include <chrono>
#include <filesystem>
#include <memory>

namespace bellwether {

/// The right to write to a file, which one thread of the program has at a time. SQLite's own locks are not
/// enough: up to version 3.51.2, a commit that meets another connection's checkpoint can damage the file.
class WriteTurn {
public:
    struct Queue;
    /// The same for every name of one file.
    [[nodiscard]] static std::shared_ptr<Queue> queueFor(const std::filesystem::path& file);

    /// A thread that has the turn gets it again at once.
    WriteTurn(Queue& queue, std::chrono::milliseconds patience);
    WriteTurn(const WriteTurn&) = delete;
    WriteTurn& operator=(const WriteTurn&) = delete;
    ~WriteTurn();

    /// False if the patience ran out.
    [[nodiscard]] bool held() const { return held_; }

private:
    Queue& queue_;
    bool held_;
};

}  // namespace bellwether
