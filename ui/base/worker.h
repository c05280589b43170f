// The one way in which work goes to another thread, and its results come back to the window's.
#pragma once

#include <QString>
#include <atomic>
#include <chrono>
#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>
#include <vector>

namespace bellwether {

/// A job's way back to the window. Nothing that is posted runs once the job has been called off.
class WindowLink : public std::enable_shared_from_this<WindowLink> {
public:
    /// Runs it on the window's thread, in the order of posting.
    void post(std::function<void()> news);
    /// The same, but in place of an earlier one that has not run yet, so that no queue can grow.
    void postNewest(std::function<void()> news);
    /// False if the job was called off meanwhile.
    bool sleep(std::chrono::milliseconds time) const;

    std::atomic<bool> calledOff = false;

private:
    std::mutex mutex_;
    std::function<void()> newest_;
};

/// Does jobs one after another, on a thread with a Qt event loop. When it is destroyed its jobs are called
/// off: they are still done, but report nothing. A job must not throw.
class Worker {
public:
    using Job = std::function<void(WindowLink&)>;

    enum class Ending {
        awaited,    ///< The destructor waits for the jobs.
        unawaited,  ///< They may outlive it, so they must own all that they use outside of what they post.
    };

    /// The name is the thread's.
    explicit Worker(Ending ending = Ending::awaited, const QString& name = {});
    /// For one long job, which nobody waits for.
    explicit Worker(Job job);
    ~Worker();

    /// Any thread may call it, unless `startOver` is in use.
    void start(Job job);
    /// Calls `job` on the worker's thread, and then `done` with its result on the window's.
    template <typename Work, typename Done>
    void run(Work job, Done done) {
        start([job = std::move(job), done = std::move(done)](WindowLink& window) mutable {
            window.post([result = job(), done = std::move(done)] { done(result); });
        });
    }

    /// Calls off the jobs given so far.
    void startOver();
    /// Tells a solver in one of these jobs that it has been called off.
    [[nodiscard]] std::stop_token stopToken() const { return stop_.get_token(); }

    /// Waits for the jobs that have outlived their workers. Call it before the application goes.
    static void awaitStragglers();

private:
    class Thread;
    /// Of the window's thread.
    static std::vector<std::unique_ptr<Thread>>& stragglers();

    Ending ending_;
    std::unique_ptr<Thread> thread_;
    std::shared_ptr<WindowLink> link_ = std::make_shared<WindowLink>();
    std::stop_source stop_;
};

}  // namespace bellwether
