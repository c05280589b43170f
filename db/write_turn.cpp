#include "db/write_turn.h"

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

namespace bellwether {

struct WriteTurn::Queue {
    std::mutex mutex;
    std::condition_variable freed;
    std::thread::id writer;
    int depth = 0;
};

std::shared_ptr<WriteTurn::Queue> WriteTurn::queueFor(const std::filesystem::path& file) {
    static std::mutex mutex;
    static std::map<std::filesystem::path, std::weak_ptr<Queue>> queues;
    std::error_code ignored;
    const std::filesystem::path name = std::filesystem::weakly_canonical(file, ignored);
    const std::scoped_lock lock(mutex);
    std::erase_if(queues, [](const auto& entry) { return entry.second.expired(); });
    std::shared_ptr<Queue> queue = queues[name].lock();
    if (!queue) {
        queues[name] = queue = std::make_shared<Queue>();
    }
    return queue;
}

WriteTurn::WriteTurn(Queue& queue, std::chrono::milliseconds patience) : queue_(queue) {
    const std::thread::id self = std::this_thread::get_id();
    std::unique_lock lock(queue.mutex);
    held_ = queue.freed.wait_for(lock, patience, [&] { return queue.depth == 0 || queue.writer == self; });
    if (held_) {
        queue.writer = self;
        ++queue.depth;
    }
}

WriteTurn::~WriteTurn() {
    const std::scoped_lock lock(queue_.mutex);
    if (held_ && --queue_.depth == 0) {
        queue_.freed.notify_all();
    }
}

}  // namespace bellwether
