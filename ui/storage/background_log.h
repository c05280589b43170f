#pragma once

#include <QString>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include "db/game_log.h"
#include "ui/base/worker.h"

namespace bellwether {

/// The log behind a `Worker`, so that the window never waits for the disk. Use it from the window's thread.
class BackgroundLog {
public:
    /// Hears each failure as a line for the user, on the window's thread.
    using OnFailure = std::function<void(const QString&)>;

    explicit BackgroundLog(std::filesystem::path log, OnFailure onFailure = {});

    /// Calls `job(GameLog&)` on the worker's thread, then `done` with its result, if any, on the window's.
    template <typename Job, typename Done>
    void run(Job job, Done done) {
        enqueue(
            [job = std::move(job), done = std::move(done)](GameLog& log) mutable -> std::function<void()> {
                if constexpr (std::is_void_v<decltype(job(log))>) {
                    job(log);
                    return done;
                } else {
                    return [done, result = std::make_shared<decltype(job(log))>(job(log))]() mutable {
                        done(std::move(*result));
                    };
                }
            });
    }

    /// Whether any job has yet to report.
    [[nodiscard]] bool busy() const { return unreported_ > 0; }

private:
    using Task = std::function<std::function<void()>(GameLog&)>;

    void enqueue(Task task);
    /// Returns what is to be reported.
    std::function<void()> attempt(const Task& task);

    std::filesystem::path file_;
    OnFailure onFailure_;
    int unreported_ = 0;
    std::optional<GameLog> log_;  ///< Of the worker's thread.
    Worker worker_;
};

}  // namespace bellwether
