#include "ui/storage/table_log.h"

#include <iostream>

#include "db/recorder.h"
#include "ui/base/failure.h"
#include "ui/words/explain.h"
#include "ui/words/records.h"

namespace bellwether {

TableLog::TableLog(const std::optional<std::filesystem::path>& file, const Listener& listener)
    : lastPatience_(listener.patient ? std::chrono::seconds(10) : usualPatience) {
    const auto tell = [news = listener.news](const std::optional<LogError>& trouble) {
        if (news) {
            news(trouble ? records::describeTrouble(*trouble) : records::describeRecovery());
        }
    };
    try {
        recorder_ = file ? std::make_unique<Recorder>(*file, tell) : nullptr;
    } catch (const std::exception& error) {
        if (!listener.noLog) {
            throw;
        }
        listener.noLog(explain(error));
    }
}

TableLog::~TableLog() {
    try {
        if (const QString left = leftovers(); !left.isEmpty()) {
            std::cerr << left.toStdString() + '\n';
        }
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
    }
}

void TableLog::close() {
    if (const QString left = leftovers(); !left.isEmpty()) {
        throw Failure(left);
    }
}

QString TableLog::leftovers() {
    return recorder_ ? records::describe(recorder_->close(lastPatience_)) : QString();
}

}  // namespace bellwether
