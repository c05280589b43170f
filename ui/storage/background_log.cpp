#include "ui/storage/background_log.h"

#include "db/database.h"
#include "db/rescue.h"
#include "ui/words/explain.h"

namespace bellwether {

BackgroundLog::BackgroundLog(std::filesystem::path log, OnFailure onFailure)
    : file_(std::move(log)), onFailure_(std::move(onFailure)) {}

void BackgroundLog::enqueue(Task task) {
    ++unreported_;
    worker_.run([this, task = std::move(task)] { return attempt(task); },
                [this](const std::function<void()>& report) {
                    --unreported_;
                    report();
                });
}

std::function<void()> BackgroundLog::attempt(const Task& task) {
    try {
        if (!log_) {
            takeInWaitingGames(log_.emplace(GameLog::atLeastToRead(file_)));
        }
        std::function<void()> report = task(*log_);
        log_->database().checkpoint();
        if (log_->database().access() == Database::Access::read) {
            log_.reset();  // It would never see a change, nor that the disk has room again.
        }
        return report;
    } catch (const std::exception& error) {
        log_.reset();  // The user may put a backup in its place.
        return [this, line = explain(error)] {
            if (onFailure_) {
                onFailure_(line);
            }
        };
    }
}

}  // namespace bellwether
