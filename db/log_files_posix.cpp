#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <mutex>

#include "db/identity.h"
#include "db/log_files.h"

namespace bellwether {

namespace {

namespace fs = std::filesystem;

constexpr std::array partsOfLog{"", "-wal", "-shm", "-journal"};
constexpr std::string_view waitingInfix = "-waiting-";

}  // namespace

std::string utf8Name(const fs::path& file) {
    const std::u8string name = file.u8string();
    return {name.begin(), name.end()};
}

std::vector<fs::path> filesNamed(const fs::path& folder, std::string_view prefix, std::string_view suffix) {
    std::vector<fs::path> files;
    std::error_code failure;
    for (fs::directory_iterator entry(folder, failure); !failure && entry != fs::directory_iterator();
         entry.increment(failure)) {
        const std::string name = utf8Name(entry->path().filename());
        if (name.starts_with(prefix) && name.ends_with(suffix)) {
            files.push_back(entry->path());
        }
    }
    return files;
}

fs::path newWaitingLog(const fs::path& log) {
    return fs::path(log) += std::string(waitingInfix) + randomUuid().substr(0, 8) + ".db";
}

std::vector<fs::path> waitingLogs(const fs::path& log) {
    return filesNamed(fs::absolute(log).parent_path(), utf8Name(log.filename()).append(waitingInfix), ".db");
}

void removeLog(const fs::path& log) {
    std::error_code ignored;
    for (const char* part : partsOfLog) {
        fs::remove(fs::path(log) += part, ignored);
    }
}

bool createPrivately(const fs::path& file) {
    // Closing a file drops all of the program's locks on it, so no thread may get ahead and take one.
    static std::mutex creating;
    const std::scoped_lock lock(creating);
    const int made = open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    return made >= 0 && close(made) == 0;
}

void makePrivate(const fs::path& file) {
    constexpr fs::perms ofOthers = fs::perms::group_all | fs::perms::others_all;
    std::error_code ignored;
    if (const fs::file_status status = fs::symlink_status(file, ignored);
        fs::is_regular_file(status) && (status.permissions() & ofOthers) != fs::perms::none) {
        fs::permissions(file, ofOthers, fs::perm_options::remove, ignored);
    }
}

void makeLogPrivate(const fs::path& log) {
    std::error_code ignored;
    const fs::path behindLinks = fs::canonical(log, ignored);
    std::vector<fs::path> logs = waitingLogs(log);
    logs.push_back(ignored ? log : behindLinks);
    for (const fs::path& one : logs) {
        for (const char* part : partsOfLog) {
            makePrivate(fs::path(one) += part);
        }
    }
}

bool mayWriteLog(const fs::path& log) {
    std::error_code ignored;
    const fs::path file = fs::canonical(log, ignored);
    return faccessat(AT_FDCWD, file.c_str(), W_OK, AT_EACCESS) == 0 &&
           faccessat(AT_FDCWD, file.parent_path().c_str(), W_OK, AT_EACCESS) == 0;
}

}  // namespace bellwether
