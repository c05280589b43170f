#include "ui/base/worker.h"

#include <QCoreApplication>
#include <QThread>
#include <future>
#include <thread>
#include <utility>

namespace bellwether {
namespace {

/// Qt's queue orders the two threads with a lock that the thread sanitizer cannot see, so this one does it
/// again. QtConcurrent and QFuture leave no place for that, and the sanitizer reports races in their correct
/// use.
void postTo(QObject& receiver, std::function<void()> deed) {
    static constinit std::mutex handingOver;
    const std::scoped_lock posting(handingOver);
    QMetaObject::invokeMethod(
        &receiver,
        [deed = std::move(deed)] {
            std::unique_lock(handingOver).unlock();
            deed();
        },
        Qt::QueuedConnection);
}

}  // namespace

void WindowLink::post(std::function<void()> news) {
    postTo(*QCoreApplication::instance(), [link = shared_from_this(), news = std::move(news)] {
        if (!link->calledOff) {
            news();
        }
    });
}

void WindowLink::postNewest(std::function<void()> news) {
    const std::scoped_lock lock(mutex_);
    if (!std::exchange(newest_, std::move(news))) {
        post([this] {
            std::unique_lock taking(mutex_);
            const std::function<void()> newest = std::exchange(newest_, nullptr);
            taking.unlock();
            newest();
        });
    }
}

bool WindowLink::sleep(std::chrono::milliseconds time) const {
    const auto end = std::chrono::steady_clock::now() + time;
    while (!calledOff && std::chrono::steady_clock::now() < end) {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    return !calledOff;
}

class Worker::Thread {
public:
    explicit Thread(const QString& name) {
        thread_.setObjectName(name);
        mailbox_.moveToThread(&thread_);
        thread_.start();
    }
    ~Thread() {
        ending_.wait();
        thread_.wait();
    }

    void post(std::function<void()> deed) { postTo(mailbox_, std::move(deed)); }
    /// Once all that was posted is done.
    void end() {
        post([this] {
            thread_.quit();
            ended_.set_value();
        });
    }
    [[nodiscard]] bool hasEnded() const { return thread_.isFinished(); }

private:
    QThread thread_;
    QObject mailbox_;
    std::promise<void> ended_;  ///< Unlike `QThread::wait` alone, the thread sanitizer sees this.
    std::future<void> ending_ = ended_.get_future();
};

Worker::Worker(Ending ending, const QString& name)
    : ending_(ending), thread_(std::make_unique<Thread>(name)) {}

Worker::Worker(Job job) : Worker(Ending::unawaited) {
    start(std::move(job));
}

Worker::~Worker() {
    startOver();
    thread_->end();
    if (ending_ == Ending::unawaited) {
        std::erase_if(stragglers(), [](const auto& thread) { return thread->hasEnded(); });
        stragglers().push_back(std::move(thread_));
    }
}

void Worker::start(Job job) {
    thread_->post([job = std::move(job), link = link_] { job(*link); });
}

void Worker::startOver() {
    std::exchange(link_, std::make_shared<WindowLink>())->calledOff = true;
    std::exchange(stop_, {}).request_stop();
}

void Worker::awaitStragglers() {
    stragglers().clear();
}

std::vector<std::unique_ptr<Worker::Thread>>& Worker::stragglers() {
    static std::vector<std::unique_ptr<Thread>> threads;
    return threads;
}

}  // namespace bellwether
